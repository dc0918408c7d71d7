#include "ui/document/flow_watch.h"

#include "ui/document/document.h"
#include "ui/document/easel.h"

namespace workaday {
namespace {

/// Null if the record has no edit of the city up to the moment.
std::shared_ptr<const World> worldBeforeEdit(const Record& record, const Moment& moment) {
    const std::size_t first = record.markOf(record.firstCheckpoint()).inputCount;
    for (std::size_t count = record.endMark().inputCount; count > first; --count)
        if (record.input(count - 1).time <= moment.time() &&
            &record.worldAfter(count - 1)->city() != &moment.world().city())
            return record.worldAfter(count - 1);
    return nullptr;
}

} // namespace

FlowWatch::FlowWatch(Document& document)
    : document_(document), worker_([this](FlowWorker::Handover handover) {
          QMetaObject::invokeMethod(
              this, [this, made = std::move(handover)] { adopt(made); }, Qt::QueuedConnection);
      }) {
    connect(&document.playback(), &Playback::advanced, this, &FlowWatch::follow);
    connect(&document.playback(), &Playback::jumped, this, &FlowWatch::follow);
    connect(&document, &Document::runStarted, this, [this] { ++run_; });
    connect(&document, &Document::runAdopted, this, &FlowWatch::follow);
}

void FlowWatch::choose(const FlowChoice& choice) {
    choice_ = choice;
    follow();
}

void FlowWatch::setWatched(bool isWatched) {
    isWatched_ = isWatched;
    follow();
}

bool FlowWatch::isSteady() const {
    return estimate() && estimate()->isSteady && latest_.orders == orders_;
}

void FlowWatch::follow() {
    const bool hasOverlay = choice_.overlay != FlowChoice::Overlay::None;
    FlowWorker::Orders orders{.run = run_, .choice = choice_};
    if (isWatched_ || hasOverlay) {
        orders.world = document_.moment().sharedWorld();
        orders.former = orders.world == orders_.world && run_ == orders_.run
                            ? orders_.former
                            : worldBeforeEdit(document_.record(), document_.moment());
    }
    if (orders == orders_)
        return;
    orders_ = orders;
    worker_.order(std::move(orders));
    if (!orders_.world || latest_.orders.run != run_)
        adopt({.orders = orders_});
    else if (!hasOverlay)
        adopt({latest_.orders, latest_.estimate});
}

void FlowWatch::adopt(FlowWorker::Handover handover) {
    if (handover.orders.run != run_ || (handover.estimate && !orders_.world))
        return;
    if (choice_.overlay == FlowChoice::Overlay::None)
        handover.sketch = nullptr;
    const bool isRedrawn = handover.sketch != latest_.sketch;
    latest_ = std::move(handover);
    if (isRedrawn)
        document_.easel().show(Easel::Layer::Overlay, latest_.sketch);
    emit changed();
}

} // namespace workaday
