#include "scenario/entry_writer.h"

#include "scenario/edit.h"
#include "scenario/reader.h"

#include <algorithm>

namespace workaday {
namespace {

bool contains(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

/// Whether the entry shares more of its values with the one of the former name than with a blank one.
bool resembles(const Scenario& scenario, const Key& entry, const Scenario& former, const std::string& name) {
    Scenario blank;
    collectionOf(entry)->add(blank, name);
    const std::size_t index = entryOf(former, {entry[0], name});
    int balance = 0;
    for (const Key& key : keysOf(scenario)) {
        if (!isWithin(key, entry))
            continue;
        const Value value = valueAt(scenario, key);
        balance += value == parameterOf(key).field.get(former, {index, key.back()}) ? 1 : 0;
        balance -= value == parameterOf(key).field.get(blank, {0, key.back()}) ? 1 : 0;
    }
    return balance > 0;
}

/// The entry's name in `town`, or "" if the text itself adds it.
std::string inheritedName(const TomlText& text, const Key& entry) {
    if (const std::optional<Value> former = text.valueAt({entry[0], entry[1], "renames"}))
        return std::get<std::string>(*former);
    const bool isRenamedAway = std::ranges::any_of(text.statements(), [&](const Statement& statement) {
        return statement.key[0] == entry[0] && statement.key.back() == "renames" &&
               statement.value == Value(entry[1]);
    });
    const bool inherits = text.valueAt({"base"}) != Value(std::string("empty"));
    return inherits && !isRenamedAway && collectionOf(entry)->has(baseScenario(), entry[1]) ? entry[1] : "";
}

/// The stated keys that end in the entry's name, as `groups.students.growth.hunger` does.
std::vector<Key> columnsOf(const TomlText& text, const Key& entry) {
    std::vector<Key> keys;
    for (const Statement& statement : text.statements())
        if (statement.key.size() == 4 && statement.key.back() == entry[1] &&
            parameterOf(statement.key).refersTo == entry[0])
            keys.push_back(statement.key);
    return keys;
}

void writeRenaming(TomlText& text, const Key& entry, const std::string& name) {
    const std::string inherited = inheritedName(text, entry);
    for (const Key& column : columnsOf(text, entry))
        text.rename(column, name);
    text.rename(entry, name);
    if (inherited == name)
        text.remove({entry[0], name, "renames"});
    else if (!inherited.empty())
        text.set({entry[0], name, "renames"}, inherited);
}

void writeRemoval(TomlText& text, const Key& entry) {
    const std::string inherited = inheritedName(text, entry);
    for (const Key& column : columnsOf(text, entry))
        text.remove(column);
    if (inherited.empty())
        return text.remove(entry);
    const Key directive{entry[0], inherited, "removed"};
    text.rename(entry, inherited);
    text.set(directive, true);
    text.remove(tableOf(directive), directive);
}

/// Reading keeps entries in their order and puts new ones after them. So a new name that comes before one
/// that the text has must be written as the renaming of an entry that has gone.
void dropAndRename(const Scenario& scenario, const Collection& collection, TomlText& text) {
    const std::string list(collection.key);
    const std::vector<std::string> wanted = collection.names(scenario);
    for (const std::string& name : wanted)
        if (text.valueAt({list, name, "removed"}) == Value(true))
            text.remove({list, name});

    const Scenario former = readUnchecked(text.statements());
    const std::vector<std::string> had = collection.names(former);
    const auto isHad = [&](const std::string& name) { return contains(had, name); };
    const auto isWanted = [&](const std::string& name) { return contains(wanted, name); };

    auto next = wanted.begin();
    for (auto name = had.begin(); name != had.end(); ++name) {
        if (isWanted(*name)) {
            next += next == wanted.end() ? 0 : 1;
            continue;
        }
        const auto nextKept = std::find_if(next, wanted.end(), isHad);
        const bool mustRename =
            nextKept != wanted.end() && nextKept - next >= std::find_if(name, had.end(), isWanted) - name;
        if (next != nextKept && (mustRename || *next == inheritedName(text, {list, *name}) ||
                                 resembles(scenario, {list, *next}, former, *name)))
            writeRenaming(text, {list, *name}, *next++);
        else
            writeRemoval(text, {list, *name});
    }
}

void addNewEntries(const Scenario& scenario, const Collection& collection, TomlText& text) {
    const Scenario former = readUnchecked(text.statements());
    for (const std::string& name : collection.names(scenario)) {
        if (collection.has(former, name))
            continue;
        const Key entry{std::string(collection.key), name};
        text.addTable(entry);
        for (const Parameter& parameter : parameters())
            if (parameter.isRequired && parameter.parts[0] == entry[0])
                text.set({entry[0], name, parameter.parts[2]}, std::string());
    }
}

} // namespace

bool writeEntries(const Scenario& scenario, TomlText& text) {
    for (const Collection& collection : collections())
        dropAndRename(scenario, collection, text);
    for (const Collection& collection : collections())
        addNewEntries(scenario, collection, text);
    return haveSameEntries(scenario, readUnchecked(text.statements()));
}

} // namespace workaday
