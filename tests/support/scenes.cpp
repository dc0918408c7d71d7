#include "support/scenes.h"

#include "scenario/reader.h"
#include "sim/engine.h"

namespace workaday {

Scenario town(const std::vector<std::string>& settings) {
    std::vector<Setting> wrapped;
    for (const std::string& setting : settings)
        wrapped.push_back({setting});
    return loadScenario("town", wrapped);
}

std::shared_ptr<const World> townWorld(const std::vector<std::string>& settings) {
    return std::make_shared<const World>(town(settings));
}

std::vector<Event> eventsUntil(const std::shared_ptr<const World>& world, Time end) {
    std::vector<Event> events;
    for (Engine engine(world); engine.now() < end;)
        std::ranges::copy(engine.step(), std::back_inserter(events));
    return events;
}

} // namespace workaday
