// Named scenarios that tests and benchmarks share.
#pragma once

#include "base/dice.h"
#include "record/event.h"
#include "scenario/key.h"

namespace workaday {

// Activities of `town`.
inline constexpr ActivityId kSleep{0};
inline constexpr ActivityId kEat{1};
inline constexpr ActivityId kWork{3};

/// `town` with some "KEY=VALUE" settings.
Scenario town(const std::vector<std::string>& settings = {});

std::shared_ptr<const World> townWorld(const std::vector<std::string>& settings = {});

/// `highrise`, likewise.
Scenario highrise(const std::vector<std::string>& settings = {});
Scenario island(const std::vector<std::string>& settings = {});
/// The world of a scenario file with that text.
std::shared_ptr<const World> worldOf(std::string_view toml, const std::vector<std::string>& settings = {});

/// Every event of a run before a time.
std::vector<Event> eventsUntil(const std::shared_ptr<const World>& world, Time end);

/// A value that the parameter accepts by itself, with awkward texts among them.
Value anyValueFor(const Key& key, const Scenario& scenario, Dice& dice);

/// Changes a value, or adds, duplicates, renames or deletes an entry. It may throw InputError, or leave a
/// scenario that cannot run.
void changeAnyhow(Scenario& scenario, Dice& dice);

constexpr Time at(int day, int hour, int minute = 0) {
    return startOfDay(day) + hour * kHour + minute * kMinute;
}

} // namespace workaday
