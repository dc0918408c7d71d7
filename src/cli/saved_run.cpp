#include "cli/saved_run.h"

#include "sim/footprint.h"

#include <ostream>

namespace workaday {

OpenedRun openForCommand(const std::string& path, const Console& console, bool willGoOn) {
    OpenedRun opened =
        openRun(path, {}, [&](const Scenario& scenario) { checkFitsMachine(scenario, willGoOn); });
    if (!opened.shortfall.empty())
        warn(console, opened.shortfall);
    return opened;
}

void warn(const Console& console, const std::string& message) {
    console.errors << "workaday-cli: warning: " << message << '\n';
}

} // namespace workaday
