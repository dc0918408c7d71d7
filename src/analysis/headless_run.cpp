#include "analysis/headless_run.h"

#include "sim/engine.h"

namespace workaday {

RunOutcome runHeadless(std::shared_ptr<const World> world, int days, const RunListener& listener) {
    Engine engine(std::move(world));
    const std::size_t people = engine.world().population().size();
    Census census(people, engine.now());
    std::vector<Bin> bins;
    std::vector<Duration> trips;

    while (dayOf(engine.now()) <= days) {
        const bool isLastDay = dayOf(engine.now()) == days;
        const std::span events = engine.step();
        const std::optional<Bin> bin = census.count(events, engine.now());
        if (isLastDay) {
            for (const Event& event : events)
                if (event.kind == EventKind::Departed)
                    trips.emplace_back(event.walk.duration);
            if (bin)
                bins.push_back(*bin);
        }
        if (listener)
            listener(events, engine.now());
    }
    return {engine.hash(), figuresOfDay(bins, std::move(trips), people)};
}

} // namespace workaday
