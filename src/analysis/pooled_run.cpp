#include "analysis/pooled_run.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"
#include "sim/footprint.h"

namespace workaday {
namespace {

/// A map's size is not known until it is read, so this goes by its file, and errs high.
std::uint64_t bytesOfMap(const Scenario& scenario) {
    constexpr std::uint64_t kPerPlainByte = 8;
    constexpr std::uint64_t kPerPackedByte = 100;
    constexpr std::uint64_t kOfRoutes = 200 << 20;
    std::error_code missing;
    const std::uint64_t size = std::filesystem::file_size(pathOf(scenario.city.map), missing);
    if (missing || scenario.city.kind != CityKind::Map)
        return 0;
    return size * (scenario.city.map.ends_with(".osm") ? kPerPlainByte : kPerPackedByte) +
           (hasRoads(scenario) ? kOfRoutes : 0);
}

} // namespace

std::uint64_t bytesOfRun(const Scenario& scenario) {
    const Footprint footprint = footprintOf(scenario, false);
    return footprint.cityBytes + footprint.peopleBytes + bytesOfMap(scenario);
}

RunListener listenerTelling(const Progress& progress, int lastDay) {
    return [&progress, lastDay](std::span<const Event>, Time until) {
        if (until == floorTo(until, kMinute))
            progress(countOf(until.time_since_epoch(), lastDay * kDay));
    };
}

void refuseFault(const std::optional<rules::Fault>& fault) {
    if (fault)
        throw InputError(say("rules.text: the rules stopped: {}", fault->describe()));
}

} // namespace workaday
