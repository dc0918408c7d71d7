#include "scenario/table_files.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/text_file.h"
#include "base/utf8_path.h"

#include <algorithm>
#include <filesystem>

namespace workaday {

std::string readTableFile(const RuleTable& table, const std::string& scenarioPath) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(pathOf(scenarioPath), ignored).parent_path(), ignored);
    const fs::path file = fs::weakly_canonical(folder / pathOf(table.file), ignored);
    if (folder.empty() ||
        std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first != folder.end())
        throw InputError(
            say("{} is outside the scenario's folder; put it beside the scenario, or in a folder below",
                table.file));
    std::string rows = readTextFile(utf8Of(file), kMostTableBytes);
    if (rows.find('\n') == std::string::npos)
        std::ranges::replace(rows, '\r', '\n');
    std::erase(rows, '\r');
    return rows;
}

Scenario withTablesAsSavedAt(Scenario scenario, const std::string& scenarioPath) {
    const auto isInItsFile = [&](const RuleTable& table) {
        try {
            return !scenarioPath.empty() && !table.file.empty() &&
                   readTableFile(table, scenarioPath) == table.rows;
        } catch (const InputError&) {
            return false;
        }
    };
    for (RuleTable& table : scenario.tables)
        (isInItsFile(table) ? table.rows : table.file).clear();
    return scenario;
}

} // namespace workaday
