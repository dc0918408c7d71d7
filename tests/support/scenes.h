// Named scenarios that tests and benchmarks share.
#pragma once

#include "record/event.h"
#include "scenario/scenario.h"

namespace workaday {

/// `town` with some "KEY=VALUE" settings.
Scenario town(const std::vector<std::string>& settings = {});

std::shared_ptr<const World> townWorld(const std::vector<std::string>& settings = {});

/// Every event of a run before a time.
std::vector<Event> eventsUntil(const std::shared_ptr<const World>& world, Time end);

constexpr Time at(int day, int hour, int minute = 0) {
    return startOfDay(day) + hour * kHour + minute * kMinute;
}

} // namespace workaday
