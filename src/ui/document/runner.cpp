#include "ui/document/runner.h"

#include "base/cpu_time.h"
#include "sim/run.h"

#include <utility>

namespace workaday {
namespace {

/// The longest that the worker goes without handing over a record and looking for new orders.
constexpr std::chrono::milliseconds kSlice(12);

} // namespace

Runner::Runner(Scenario scenario)
    : run_(std::make_unique<Run>(std::move(scenario))), ready_(run_->record()), thread_([this] { work(); }) {}

Runner::Runner(const Record& record, Plan plan)
    : dormant_(Resumption{record, record.end(), std::move(plan)}), ready_(record),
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

void Runner::restart(Scenario scenario) {
    order([&] {
        orders_ = {.restart = std::move(scenario), .runNumber = orders_.runNumber + 1};
        ready_.reset();
    });
}

void Runner::resume(Resumption resumption) {
    order([&] {
        orders_ = {.resumption = std::move(resumption), .runNumber = orders_.runNumber + 1};
        ready_.reset();
    });
}

void Runner::change(const std::vector<Edit>& edits) {
    order([&] { orders_.edits.insert(orders_.edits.end(), edits.begin(), edits.end()); });
}

void Runner::runUntil(Time horizon) {
    order([&] { orders_.horizon = horizon; });
}

std::optional<Record> Runner::takeRecord() {
    const std::lock_guard lock(mutex_);
    return std::exchange(ready_, std::nullopt);
}

void Runner::work() {
    while (std::optional<Orders> orders = awaitOrders()) {
        const int runNumber = orders->runNumber;
        try {
            carryOut(std::move(*orders));
        } catch (const std::exception& error) {
            run_.reset();
            dormant_.reset();
            reportFailure(runNumber, QString::fromUtf8(error.what()));
        }
        cpuSeconds_ = threadCpuSeconds();
    }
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
    ordersChanged_.wait(lock, [&] {
        return isClosing_ || orders_.restart || orders_.resumption ||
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
    if (orders.restart || orders.resumption) {
        run_.reset(); // first, to make room
        dormant_ = std::move(orders.resumption);
    }
    if (orders.restart)
        run_ = std::make_unique<Run>(std::move(*orders.restart));
    if (dormant_ &&
        (dormant_->time < dormant_->past.end() || dormant_->time < orders.horizon || !orders.edits.empty())) {
        run_ = std::make_unique<Run>(dormant_->past, dormant_->time, dormant_->plan);
        if (run_->hasStrayed())
            emit strayed();
        dormant_.reset();
    }
    if (!orders.edits.empty())
        run_->change(orders.edits);
    const auto deadline = std::chrono::steady_clock::now() + kSlice;
    while (run_ && run_->record().end() < orders.horizon && std::chrono::steady_clock::now() < deadline)
        run_->step();

    std::optional<Record> record = *this->record();
    {
        const std::lock_guard lock(mutex_);
        if (orders.runNumber != orders_.runNumber)
            return;
        ready_.swap(record);
    }
    const bool wasAnnounced = record.has_value();
    if (!wasAnnounced)
        emit recordReady();
}

} // namespace workaday
