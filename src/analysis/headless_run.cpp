#include "analysis/headless_run.h"

#include "record/outsiders.h"
#include "sim/rules/director.h"
#include "sim/run.h"

namespace workaday {
namespace {

/// What the figures of one day are made from.
class DayTally {
public:
    void add(const Event& event) {
        if (event.kind == EventKind::Departed)
            trips_.emplace_back(event.walk.duration);
    }
    void add(std::span<const Event> events, const Bin* bin) {
        for (const Event& event : events)
            add(event);
        if (bin)
            bins_.push_back(*bin);
    }
    RunOutcome outcomeOf(const Engine& engine) {
        return {engine.hash(), figuresOfDay(bins_, std::move(trips_), engine.world().population().size()),
                bins_, engine.people().commons() ? std::optional(*engine.people().commons()) : std::nullopt,
                engine.director() ? engine.director()->machine().fault() : std::nullopt};
    }

private:
    std::vector<Bin> bins_;
    TripTimes trips_;
};

} // namespace

RunOutcome runHeadless(std::shared_ptr<const World> world, int days, const RunListener& listener,
                       const InputListener& inputListener) {
    Engine engine(std::move(world));
    Census census = censusOf(engine.people(), engine.now());
    DayTally lastDay;
    const Engine::Listener hear = [&](std::span<const Event> events, Time until) {
        const std::optional<Bin> bin = census.count(events, until);
        if (until > startOfDay(days))
            lastDay.add(events, bin ? &*bin : nullptr);
        if (listener)
            listener(events, until);
    };
    for (const Time end = startOfDay(days + 1); engine.now() < end;) {
        engine.runUntil(std::min(end, engine.world().nextScheduledAfter(engine.now())), hear);
        if (const std::optional<Input> input = engine.followSchedule(); input && inputListener)
            inputListener(*input);
    }
    return lastDay.outcomeOf(engine);
}

RunOutcome runRecorded(Run& run, int days, const RunListener& listener, const InputListener& inputListener) {
    const Record& record = run.record();
    DayTally lastDay;
    for (std::size_t index = record.momentAt(startOfDay(days)).eventCount(); index < record.events().end();
         ++index)
        lastDay.add(record.events()[index]);
    for (const Bin& bin : record.binsBetween(startOfDay(days), record.end()))
        lastDay.add({}, &bin);

    while (dayOf(record.end()) <= days) {
        const Time from = record.end();
        std::size_t input = record.endMark().inputCount;
        const std::span events = run.step();
        if (dayOf(from) == days)
            lastDay.add(events, record.binAt(from));
        if (listener)
            listener(events, record.end());
        for (; inputListener && input < record.endMark().inputCount; ++input)
            inputListener(record.input(input));
    }
    return lastDay.outcomeOf(run.engine());
}

} // namespace workaday
