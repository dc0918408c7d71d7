#include "ui/document/runner.h"

#include "base/cpu_time.h"
#include "base/threads.h"
#include "sim/run.h"

namespace workaday {
namespace {

/// The longest that the worker goes without handing over a record and looking for new orders.
constexpr std::chrono::milliseconds kSlice(12);

/// Ends the building of a run that is no longer wanted.
struct Superseded {};

std::unique_ptr<Run> firstRunOf(const Scenario& scenario) {
    std::unique_ptr<Run> run;
    withThreads(coreCount(), [&] { run = std::make_unique<Run>(scenario); });
    return run;
}

} // namespace

Runner::Runner(const Scenario& scenario)
    : run_(firstRunOf(scenario)), ready_({run_->record(), {}}), thread_([this] { work(); }) {}

Runner::Runner(const Record& record, Plan plan)
    : dormant_(Resumption{record, record.end(), std::move(plan)}), ready_({record, {}}),
      thread_([this] { work(); }) {}

Runner::~Runner() {
    order([&] { isClosing_ = true; });
    thread_.join();
}

template <typename Amend>
void Runner::order(Amend amend) {
    const std::lock_guard lock(mutex_);
    amend();
    ordersChanged_.notify_one();
}

void Runner::orderRun(Orders orders) {
    order([&] {
        stage_ = orders.resumption ? BuildStage::Engine : BuildStage::Streets;
        orders.runNumber = orders_.runNumber + 1;
        orders_ = std::move(orders);
        ready_.reset();
    });
}

void Runner::restart(Scenario scenario) {
    orderRun({.restart = std::move(scenario)});
}

void Runner::resume(Resumption resumption, Time playhead) {
    orderRun({.resumption = std::move(resumption), .playhead = playhead});
}

void Runner::abandon() {
    orderRun({});
}

void Runner::change(const std::vector<Edit>& edits) {
    order([&] { orders_.edits.insert(orders_.edits.end(), edits.begin(), edits.end()); });
}

void Runner::runUntil(Time horizon) {
    order([&] { orders_.horizon = horizon; });
}

std::optional<Runner::Handover> Runner::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(ready_, std::nullopt);
}

Runner::Tally Runner::tally() const {
    const std::lock_guard lock(mutex_);
    return tally_;
}

void Runner::work() {
    withThreads(coreCount(), [this] {
        while (std::optional<Orders> orders = awaitOrders()) {
            try {
                carryOut(std::move(*orders));
            } catch (const Superseded&) {
                continue;
            } catch (const std::exception& error) {
                run_.reset();
                dormant_.reset();
                reportFailure(runNumber_, QString::fromUtf8(error.what()));
            }
        }
    });
}

/// Signals on the thread that gives the orders, where it can tell whether the run has been cancelled
/// meanwhile.
void Runner::reportFailure(int runNumber, const QString& reason) {
    QMetaObject::invokeMethod(this, [=, this] {
        std::unique_lock lock(mutex_);
        const bool isCurrent = runNumber == orders_.runNumber;
        lock.unlock();
        if (isCurrent)
            emit failed(reason);
    });
}

std::optional<Runner::Orders> Runner::awaitOrders() {
    std::unique_lock lock(mutex_);
    tally_.cpuSeconds = threadCpuSeconds();
    ordersChanged_.wait(lock, [&] {
        return isClosing_ || orders_.runNumber != runNumber_ ||
               (record() && (!orders_.edits.empty() || record()->end() < orders_.horizon));
    });
    if (isClosing_)
        return std::nullopt;
    return std::exchange(orders_, {.horizon = orders_.horizon, .runNumber = orders_.runNumber});
}

const Record* Runner::record() const {
    return run_ ? &run_->record() : dormant_ ? &dormant_->past : nullptr;
}

void Runner::carryOut(Orders orders) {
    const bool isNewRun = std::exchange(runNumber_, orders.runNumber) != orders.runNumber;
    if (isNewRun) {
        run_.reset(); // first, to make room
        dormant_ = std::move(orders.resumption);
    }
    if (orders.restart)
        build(std::move(*orders.restart));
    if (!record())
        return;
    if (dormant_ &&
        (dormant_->time < dormant_->past.end() || dormant_->time < orders.horizon || !orders.edits.empty())) {
        run_ = std::make_unique<Run>(dormant_->past, dormant_->time, dormant_->plan);
        if (run_->hasStrayed())
            emit strayed();
        dormant_.reset();
    }
    if (!orders.edits.empty())
        run_->change(orders.edits);
    if (run_)
        simulateSlice(orders.horizon);

    Handover handover{*record(), {}};
    if (isNewRun) {
        enter(BuildStage::Moment);
        handover.opening.emplace(handover.record, handover.record.momentAt(orders.playhead));
    }
    handOver(std::move(handover));
}

void Runner::enter(BuildStage stage) {
    const std::lock_guard lock(mutex_);
    if (isClosing_ || orders_.runNumber != runNumber_)
        throw Superseded();
    stage_ = stage;
}

void Runner::build(Scenario scenario) {
    Cities cities = buildCities(scenario);
    enter(BuildStage::People);
    Population population(scenario, cities);
    enter(BuildStage::Routes);
    auto world = std::make_shared<const World>(std::move(scenario), std::move(cities), std::move(population));
    enter(BuildStage::Engine);
    run_ = std::make_unique<Run>(std::move(world));
}

void Runner::simulateSlice(Time horizon) {
    const Effort before = run_->engine().effort();
    const auto deadline = std::chrono::steady_clock::now() + kSlice;
    while (run_->record().end() < horizon && std::chrono::steady_clock::now() < deadline)
        run_->step();
    const Effort after = run_->engine().effort();
    const std::lock_guard lock(mutex_);
    tally_.decisions += after.decisions - before.decisions;
    tally_.trips += after.trips - before.trips;
}

void Runner::handOver(Handover handover) {
    std::optional<Handover> exchanged = std::move(handover);
    {
        const std::lock_guard lock(mutex_);
        if (runNumber_ != orders_.runNumber)
            return;
        if (ready_ && ready_->opening)
            exchanged->opening = std::move(ready_->opening);
        ready_.swap(exchanged);
    }
    const bool wasAnnounced = exchanged.has_value();
    if (!wasAnnounced)
        emit recordReady();
}

} // namespace workaday
