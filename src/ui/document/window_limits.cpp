#include "ui/document/window_limits.h"

#include "sim/footprint.h"

namespace workaday {
namespace {

// See docs/performance.md.
/// Qt, the graphics driver and the city's meshes.
constexpr std::uint64_t kViewBytes = 650 << 20;
/// The one shown, one being sought, and one that the overseer sorts.
constexpr std::uint64_t kMoments = 3;
/// Attendances, the crowd, and the overseer's rows.
constexpr std::uint64_t kIndexBytesPerPerson = 120;

} // namespace

void checkFitsWindow(const Scenario& scenario) {
    const std::uint64_t person = kMoments * stateBytesOf(scenario) + kIndexBytesPerPerson;
    checkFitsMachine(scenario, true,
                     {kViewBytes, person * static_cast<std::uint64_t>(scenario.people.count)});
}

} // namespace workaday
