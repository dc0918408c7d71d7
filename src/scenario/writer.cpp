#include "scenario/writer.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/structure.h"
#include "scenario/toml_text.h"

#include <algorithm>

namespace workaday {
namespace {

/// A text, and the scenario that it reads as.
struct Draft {
    TomlText text;
    Scenario meant;
};

bool contains(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

/// Whether the entry shares more of its values with the inherited one than with a blank one.
bool resembles(const Scenario& scenario, const Key& entry, const std::string& inherited) {
    int balance = 0;
    for (const Key& key : keysOf(scenario)) {
        if (!isWithin(key, entry))
            continue;
        Key inheritedKey = key;
        inheritedKey[1] = inherited;
        const Value value = valueAt(scenario, key);
        balance += (value == defaultAt(inheritedKey) ? 1 : 0) - (value == defaultAt(key) ? 1 : 0);
    }
    return balance > 0;
}

/// Reading keeps inherited entries in their order and puts new ones after them. So a new name that comes
/// before an inherited one must be written as the renaming of an entry that has gone.
void dropAndRename(const Scenario& scenario, const Collection& collection, Draft& draft) {
    const std::string list(collection.key);
    const std::vector<std::string> wanted = collection.names(scenario);
    const std::vector<std::string> inherited = collection.names(draft.meant);
    const auto isInherited = [&](const std::string& name) { return contains(inherited, name); };
    const auto isWanted = [&](const std::string& name) { return contains(wanted, name); };

    auto next = wanted.begin();
    for (auto name = inherited.begin(); name != inherited.end(); ++name) {
        if (isWanted(*name)) {
            next += next == wanted.end() ? 0 : 1;
            continue;
        }
        const auto nextKept = std::find_if(next, wanted.end(), isInherited);
        const bool mustRename = nextKept != wanted.end() &&
                                nextKept - next >= std::find_if(name, inherited.end(), isWanted) - name;
        if (next != nextKept && (mustRename || resembles(scenario, {list, *next}, *name))) {
            renameEntry(draft.meant, {list, *name}, *next);
            draft.text.set({list, *next++, "renames"}, *name);
        } else {
            removeEntry(draft.meant, {list, *name});
            draft.text.set({list, *name, "removed"}, true);
        }
    }
}

/// False if the lists still differ, as they do unless the scenario's only go on where the draft's end.
bool addNewEntries(const Scenario& scenario, Draft& draft) {
    for (const Collection& collection : collections()) {
        for (const std::string& name : collection.names(scenario)) {
            if (collection.has(draft.meant, name))
                continue;
            const Key entry{std::string(collection.key), name};
            collection.add(draft.meant, name);
            draft.text.addTable(entry);
            for (const Parameter& parameter : parameters())
                if (parameter.isRequired && parameter.parts[0] == entry[0])
                    draft.text.set({entry[0], name, parameter.parts[2]}, std::string());
        }
    }
    return haveSameEntries(scenario, draft.meant);
}

/// The text with the scenario's entries and values, if it can take them.
std::optional<std::string> complete(const Scenario& scenario, Draft draft) {
    if (!addNewEntries(scenario, draft))
        return std::nullopt;
    const bool inherits = draft.text.valueAt({"base"}) != Value(std::string("empty"));
    for (const Key& key : keysOf(scenario)) {
        const Value value = valueAt(scenario, key);
        if (value == valueAt(draft.meant, key))
            continue;
        const bool goesWithoutSaying =
            value == defaultAt(key) && !parameterOf(key).isRequired &&
            (!collectionOf(key) || (inherits && !draft.text.valueAt({key[0], key[1], "renames"})));
        if (!goesWithoutSaying || !draft.text.removeIfBare(key))
            draft.text.set(key, value);
    }
    return readScenario(draft.text.text(), {}) == scenario ? std::optional(draft.text.text()) : std::nullopt;
}

Draft newDraft(const std::string& former) {
    Draft draft{TomlText(commentsOf(former)), baseScenario()};
    draft.text.set({"format"}, double{kScenarioFormat});
    return draft;
}

Draft formerDraft(const Scenario& /*scenario*/, const std::string& former) {
    return former.empty() ? newDraft(former) : Draft{TomlText(former), readScenario(former, {})};
}

Draft inheritingDraft(const Scenario& scenario, const std::string& former) {
    Draft draft = newDraft(former);
    for (const Collection& collection : collections())
        dropAndRename(scenario, collection, draft);
    return draft;
}

Draft emptyDraft(const Scenario& /*scenario*/, const std::string& former) {
    Draft draft = newDraft(former);
    draft.text.set({"base"}, std::string("empty"));
    for (const Collection& collection : collections())
        while (!collection.names(draft.meant).empty())
            collection.remove(draft.meant, 0);
    return draft;
}

} // namespace

std::string writeScenario(const Scenario& scenario, const std::string& former) {
    for (const auto start : {formerDraft, inheritingDraft, emptyDraft}) {
        try {
            if (std::optional<std::string> text = complete(scenario, start(scenario, former)))
                return *text;
        } catch (const InputError&) {
            continue; // it is laid out in a way that cannot take the change
        }
    }
    throw std::runtime_error(say("the text to be saved would not read back as this scenario"));
}

} // namespace workaday
