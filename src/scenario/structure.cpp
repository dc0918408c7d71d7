#include "scenario/structure.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/edit.h"

namespace workaday {
namespace {

constexpr std::size_t kMostNameBytes = 60;

void checkName(const Scenario& scenario, const Collection& list, const std::string& name) {
    if (name.empty() || name.size() > kMostNameBytes)
        throw InputError(say("use a name of 1 to {} bytes", kMostNameBytes));
    if (list.has(scenario, name))
        throw InputError(say("the name \"{}\" is taken; use another", name));
}

void checkRoom(const Scenario& scenario, const Collection& list) {
    if (list.names(scenario).size() == list.most)
        throw InputError(say("one too many; the limit is {}", list.most));
}

/// What a value that refers to another entry is while it says nothing. No entry has an empty name.
Value blankOf(const Scenario& scenario, const Key& key) {
    const Parameter& parameter = parameterOf(key);
    return parameter.hasColumns() ? parameter.field.get(scenario, {entryOf(scenario, key), {}})
                                  : std::string();
}

/// States for another name what is stated in the key's column.
void copyColumn(Scenario& scenario, const Key& key, const std::string& name) {
    parameterOf(key).field.set(scenario, {entryOf(scenario, key), name}, valueAt(scenario, key));
}

void clear(Scenario& scenario, const Key& key) {
    applyEdit(scenario, {key, blankOf(scenario, key)});
}

} // namespace

void addBlankEntry(Scenario& scenario, const Key& entry) {
    const Collection& list = *collectionOf(entry);
    checkName(scenario, list, entry[1]);
    checkRoom(scenario, list);
    list.add(scenario, entry[1]);
}

void duplicateEntry(Scenario& scenario, const Key& entry, const std::string& name) {
    const Collection& list = *collectionOf(entry);
    checkName(scenario, list, name);
    checkRoom(scenario, list);
    list.addCopy(scenario, entryOf(scenario, entry), name);
    for (const Dependent& dependent : dependentsOf(scenario, entry))
        if (parameterOf(dependent.key).hasColumns())
            copyColumn(scenario, dependent.key, name);
}

void renameEntry(Scenario& scenario, const Key& entry, const std::string& name) {
    const std::size_t index = entryOf(scenario, entry);
    if (name == entry[1])
        return;
    checkName(scenario, *collectionOf(entry), name);
    for (const Dependent& dependent : dependentsOf(scenario, entry)) {
        if (parameterOf(dependent.key).hasColumns()) {
            copyColumn(scenario, dependent.key, name);
            clear(scenario, dependent.key);
        } else {
            applyEdit(scenario, {dependent.key, name});
        }
    }
    collectionOf(entry)->rename(scenario, index, name);
}

std::vector<Dependent> dependentsOf(const Scenario& scenario, const Key& entry) {
    std::vector<Dependent> dependents;
    for (const Key& key : keysOf(scenario)) {
        const Parameter& parameter = parameterOf(key);
        if (parameter.refersTo != entry[0])
            continue;
        const Value value = valueAt(scenario, key);
        if (parameter.hasColumns() ? key.back() == entry[1] && value != blankOf(scenario, key)
                                   : value == Value(entry[1]))
            dependents.push_back({key, parameter.bindsEntry && matters(scenario, key)});
    }
    return dependents;
}

void deleteEntry(Scenario& scenario, const Key& entry) {
    entryOf(scenario, entry);
    for (const Dependent& dependent : dependentsOf(scenario, entry)) {
        if (dependent.isDeleted)
            removeEntry(scenario, tableOf(dependent.key));
        else
            clear(scenario, dependent.key);
    }
    removeEntry(scenario, entry);
}

void removeEntry(Scenario& scenario, const Key& entry) {
    const std::size_t index = entryOf(scenario, entry);
    for (const Dependent& dependent : dependentsOf(scenario, entry))
        if (parameterOf(dependent.key).hasColumns())
            clear(scenario, dependent.key);
    collectionOf(entry)->remove(scenario, index);
}

} // namespace workaday
