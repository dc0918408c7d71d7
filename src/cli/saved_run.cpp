#include "cli/saved_run.h"

#include "sim/footprint.h"

namespace workaday {

OpenedRun openForCommand(const std::string& path, const Console& console, bool willGoOn) {
    OpenedRun opened =
        openRun(path, {}, [&](const Scenario& scenario) { checkFitsMachine(scenario, willGoOn); });
    if (!opened.shortfall.empty())
        warn(console, opened.shortfall);
    return opened;
}

} // namespace workaday
