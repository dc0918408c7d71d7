#include "cli/scenario_out.h"

#include "analysis/sweep/sweep_folder.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"
#include "scenario/reader.h"
#include "scenario/statements.h"

namespace workaday {

void checkScenarioOut(const std::string& utf8Path) {
    std::error_code missing;
    std::filesystem::path path = pathOf(utf8Path);
    if (!std::filesystem::is_regular_file(path, missing))
        return;
    if (path.filename() == kExperimentName &&
        std::filesystem::exists(path.replace_filename(kJournalName), missing))
        throw InputError(
            say("--out: {} is a sweep's experiment, and would be lost; name another file", utf8Path));
    try {
        readUnchecked(statementsOfToml(readScenarioText(utf8Path), utf8Path));
    } catch (const InputError&) {
        throw InputError(say(
            "--out: {} is not a scenario, and would be lost; name another file, ending in .toml", utf8Path));
    }
}

} // namespace workaday
