#include "scenario/writer.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/edit.h"
#include "scenario/entry_writer.h"
#include "scenario/map_tags.h"
#include "scenario/reader.h"
#include "scenario/table_files.h"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace workaday {
namespace {

/// Removes the key's line if the scenario's value then goes without saying, and no entry depends on the line.
bool removeIfNeedless(const Scenario& scenario, const Key& key, TomlText& text) {
    const Value value = valueAt(scenario, key);
    if (!text.isBare(key) || (parameterOf(key).isRequired && value == Value(std::string())))
        return false;
    TomlText shorter = text;
    shorter.remove(key);
    const Scenario meant = readUnchecked(shorter.statements());
    if (!haveSameEntries(scenario, meant) || valueAt(meant, key) != value)
        return false;
    text = std::move(shorter);
    return true;
}

/// The text with the scenario's entries and values, if it can take them.
std::optional<std::string> complete(const Scenario& scenario, TomlText text) {
    if (!writeEntries(scenario, text))
        return std::nullopt;
    const Scenario meant = readUnchecked(text.statements());
    for (const Key& key : keysOf(scenario))
        if (valueAt(scenario, key) != valueAt(meant, key) && !removeIfNeedless(scenario, key, text))
            text.set(key, valueAt(scenario, key));
    const bool readsFiles =
        !scenario.city.map.empty() ||
        std::ranges::any_of(scenario.tables, [](const RuleTable& table) { return !table.file.empty(); });
    return (readsFiles ? readUnchecked(text.statements()) : readScenario(text.text(), {})) == scenario
               ? std::optional(text.text())
               : std::nullopt;
}

TomlText inheritingDraft(const std::string& former) {
    TomlText text(commentsOf(former));
    text.set({"format"}, double{kScenarioFormat});
    return text;
}

TomlText formerDraft(const std::string& former) {
    return former.empty() ? inheritingDraft(former) : TomlText(former);
}

TomlText emptyDraft(const std::string& former) {
    TomlText text = inheritingDraft(former);
    text.set({"base"}, std::string("empty"));
    return text;
}

} // namespace

std::string writeScenario(const Scenario& scenario, const std::string& former, const std::string& path) {
    Scenario saved = withTablesAsSavedAt(scenario, path);
    saved.city.map = mapPathAsSavedAt(saved.city.map, path);
    for (const auto start : {formerDraft, inheritingDraft, emptyDraft}) {
        try {
            if (std::optional<std::string> text = complete(saved, start(former)))
                return *text;
        } catch (const InputError&) {
            continue; // it cannot take the change
        }
    }
    throw std::runtime_error(say("the text to be saved would not read back as this scenario"));
}

std::string writeWholeScenario(const Scenario& scenario) {
    std::vector<Edit> values;
    for (const Key& key : keysOf(scenario))
        values.push_back({key, valueAt(scenario, key)});
    return fmt::format("format = {}\nbase = \"empty\"\n{}", kScenarioFormat, writeEdits(values));
}

std::string writeEdits(const std::vector<Edit>& edits) {
    std::set<Key> written;
    std::vector<std::string> lines;
    for (const Edit& edit : std::views::reverse(edits))
        if (written.insert(edit.key).second)
            lines.push_back(spellKey(edit.key) + " = " + formatValueInLines(edit.value) + '\n');
    return fmt::format("{}", fmt::join(lines.rbegin(), lines.rend(), ""));
}

} // namespace workaday
