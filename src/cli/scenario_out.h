// Guards the file that a command writes a scenario to.
#pragma once

#include <string>

namespace workaday {

/// Throws InputError if something else is there. One slip in completing a name would cost a survey or a run.
void checkScenarioOut(const std::string& utf8Path);

} // namespace workaday
