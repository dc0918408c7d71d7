#include "ui/document/window_limits.h"

#include "base/error.h"
#include "base/phrase.h"

namespace workaday {
namespace {

// Every frame places everyone, and the city is one mesh.
constexpr int kMostPeople = 100'000;
constexpr int kMostBlocks = 32;

} // namespace

Range rangeInWindow(const Parameter& parameter) {
    const double most = parameter.key == "people.count"  ? kMostPeople
                        : parameter.key == "city.blocks" ? kMostBlocks
                                                         : parameter.range.most;
    return {parameter.range.least, most};
}

bool fitsWindow(const Scenario& scenario) {
    return scenario.people.count <= kMostPeople && scenario.city.blocks <= kMostBlocks;
}

void checkFitsWindow(const Scenario& scenario) {
    if (!fitsWindow(scenario))
        throw InputError(say(
            "the window shows at most {0} people on {1} × {1} blocks, not {2} on {3} × {3}; workaday-cli runs larger cities",
            kMostPeople, kMostBlocks, scenario.people.count, scenario.city.blocks));
}

} // namespace workaday
