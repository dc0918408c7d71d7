#include "analysis/rules/rerun.h"

namespace workaday {

bool Rerun::canGoOn(const Record& record, Time time) const {
    const Mark& mark = record.markOf(record.checkpointBefore(time));
    const std::size_t inputs = record.endMark().inputCount;
    // Just past a checkpoint, going on is still cheaper than starting afresh.
    return engine_ && engine_->now() <= time && engine_->now() + kMinute >= mark.time &&
           engine_->now() >= record.start() &&
           inputs_ >= record.markOf(record.firstCheckpoint()).inputCount && inputs_ <= inputs &&
           record.worldAfter(inputs_) == engine_->people().sharedWorld() &&
           (inputs_ == inputs || record.input(inputs_).time >= engine_->now());
}

Engine& Rerun::advanceTo(const Record& record, Time time, const Progress& progress, Duration runUp) {
    if (!canGoOn(record, time)) {
        const std::size_t checkpoint = record.checkpointBefore(time - runUp);
        const Mark& mark = record.markOf(checkpoint);
        engine_.emplace(*record.checkpoint(checkpoint), mark.time, mark.hash);
        inputs_ = mark.inputCount;
        events_ = mark.eventCount;
        hasStrayed_ = false;
    }
    Engine& engine = *engine_;
    for (const Time from = engine.now();;) {
        for (; inputs_ < record.endMark().inputCount && record.input(inputs_).time <= engine.now(); ++inputs_)
            engine.change(record.input(inputs_).world);
        if (engine.now() >= time)
            return engine;
        if (progress)
            progress(countOf(engine.now() - from, time - from));
        for (const Event& event : engine.director() ? engine.tick() : engine.step()) {
            hasStrayed_ =
                hasStrayed_ || events_ >= record.events().end() || record.events()[events_] != event;
            ++events_;
        }
    }
}

} // namespace workaday
