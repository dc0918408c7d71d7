#include "cli/saved_run.h"

#include "record/file/run_reader.h"

#include <ostream>

namespace workaday {

Record openForCommand(const std::string& path, const Console& console) {
    OpenedRun opened = openRun(path);
    if (!opened.shortfall.empty())
        warn(console, opened.shortfall);
    return std::move(opened.record);
}

void warn(const Console& console, const std::string& message) {
    console.errors << "workaday-cli: warning: " << message << '\n';
}

} // namespace workaday
