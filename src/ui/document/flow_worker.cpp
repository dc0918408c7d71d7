#include "ui/document/flow_worker.h"

#include "ui/document/flow_chase.h"

#include <QElapsedTimer>

namespace workaday {
namespace {

// In milliseconds. The end of a round is waited for if it comes soon, since everyone has then had a turn.
constexpr qint64 kShortestWait = 100;
constexpr qint64 kLongestWait = 400;

} // namespace

/// The work for one run.
class FlowWorker::Job {
public:
    explicit Job(const Orders& orders) : orders_(orders), chase_(orders.world) { sinceHandover_.start(); }

    int run() const { return orders_.run; }
    bool isDone() const { return chase_.isSteady() && !isOwing_; }

    void take(const Orders& orders) {
        orders_ = orders;
        chase_.follow(orders.world, orders.former);
        if (orders.choice.overlay == FlowChoice::Overlay::Change)
            chase_.seekBefore();
        isOwing_ = true;
    }

    std::optional<Handover> advance() {
        if (!chase_.isSteady())
            chase_.step();
        const bool isDue = chase_.hasEndedRound()
                               ? isOwing_ || chase_.isSteady() || sinceHandover_.hasExpired(kShortestWait)
                               : sinceHandover_.hasExpired(kLongestWait);
        if (!isDue)
            return std::nullopt;
        const auto estimate = std::make_shared<const FlowEstimate>(chase_.estimate());
        Handover handover{orders_, estimate,
                          sketcher_.draw(orders_.choice, *estimate, chase_.before(), chase_.hasFormer())};
        isOwing_ = false;
        sinceHandover_.start();
        return handover;
    }

private:
    Orders orders_;
    FlowChase chase_;
    FlowSketcher sketcher_;
    /// Whether nothing has been handed over under these orders.
    bool isOwing_ = true;
    QElapsedTimer sinceHandover_;
};

FlowWorker::FlowWorker(std::function<void(Handover)> deliver)
    : deliver_(std::move(deliver)), thread_([this] { work(); }) {}

FlowWorker::~FlowWorker() {
    {
        const std::scoped_lock lock(mutex_);
        isClosing_ = true;
    }
    ordered_.notify_one();
    thread_.join();
}

void FlowWorker::order(Orders orders) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(orders);
    }
    ordered_.notify_one();
}

void FlowWorker::work() {
    std::unique_ptr<Job> job;
    Orders orders;
    while (true) {
        std::unique_lock lock(mutex_);
        ordered_.wait(lock, [&] { return isClosing_ || waiting_ || (job && !job->isDone()); });
        if (isClosing_)
            return;
        const std::optional<Orders> fresh = std::exchange(waiting_, std::nullopt);
        lock.unlock();
        try {
            if (fresh) {
                orders = *fresh;
                if (!orders.world || !job || job->run() != orders.run)
                    job = orders.world ? std::make_unique<Job>(orders) : nullptr;
                if (job)
                    job->take(orders);
            }
            if (std::optional<Handover> handover = job ? job->advance() : std::nullopt)
                deliver_(std::move(*handover));
        } catch (const std::exception& error) {
            job.reset();
            deliver_({.orders = orders, .failure = QString::fromUtf8(error.what())});
        }
    }
}

} // namespace workaday
