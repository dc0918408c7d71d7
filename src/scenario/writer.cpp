#include "scenario/writer.h"

#include "base/error.h"
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/toml_text.h"

#include <algorithm>

namespace workaday {
namespace {

bool contains(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

/// Reading keeps inherited entries in `town`'s order and puts new ones after them.
bool canInheritLists(const Scenario& scenario) {
    return std::ranges::all_of(collections(), [&](const Collection& collection) {
        const std::vector<std::string> names = collection.names(scenario);
        std::vector<std::string> kept = collection.names(baseScenario());
        std::erase_if(kept, [&](const std::string& name) { return !contains(names, name); });
        return std::equal(kept.begin(), kept.end(), names.begin());
    });
}

/// A text with the scenario's lists of entries, and the scenario that it means so far.
std::pair<TomlText, Scenario> outline(const Scenario& scenario, const std::string& heading) {
    TomlText text(heading);
    text.set({"format"}, double{kScenarioFormat});
    const bool inherits = canInheritLists(scenario);
    if (!inherits)
        text.set({"base"}, std::string("empty"));

    Scenario meant = baseScenario();
    for (const Collection& collection : collections()) {
        const std::string list(collection.key);
        const std::vector<std::string> wanted = collection.names(scenario);
        for (const std::string& name : collection.names(baseScenario())) {
            if (inherits && contains(wanted, name))
                continue;
            collection.remove(meant, entryOf(meant, {list, name}));
            if (inherits)
                text.set({list, name, "removed"}, true);
        }
        for (const std::string& name : wanted) {
            if (!contains(collection.names(meant), name)) {
                collection.add(meant, name);
                text.addTable({list, name});
            }
        }
    }
    return {text, meant};
}

/// `meant` is what the text reads as, and has the same entries as the scenario.
std::string withValuesOf(const Scenario& scenario, TomlText text, const Scenario& meant) {
    const bool inherits = text.valueAt({"base"}) != Value(std::string("empty"));
    for (const Key& key : keysOf(scenario)) {
        const Value value = valueAt(scenario, key);
        const bool goesWithoutSaying = (inherits || !collectionOf(key)) && value == defaultAt(key);
        if (value != valueAt(meant, key) && !(goesWithoutSaying && text.removeIfBare(key)))
            text.set(key, value);
    }
    return text.text();
}

std::optional<std::string> amend(const Scenario& scenario, const std::string& former) {
    try {
        const Scenario meant = readScenario(former, {});
        if (keysOf(meant) != keysOf(scenario))
            return std::nullopt;
        std::string amended = withValuesOf(scenario, TomlText(former), meant);
        return readScenario(amended, {}) == scenario ? std::optional(amended) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // it is laid out in a way that cannot take the change
    }
}

} // namespace

std::string writeScenario(const Scenario& scenario, const std::string& former) {
    if (const std::optional<std::string> amended = former.empty() ? std::nullopt : amend(scenario, former))
        return *amended;
    auto [text, meant] = outline(scenario, commentsOf(former));
    std::string written = withValuesOf(scenario, std::move(text), meant);
    if (readScenario(written, "the text to be saved") != scenario)
        throw std::runtime_error("the text to be saved would not read back as this scenario");
    return written;
}

} // namespace workaday
