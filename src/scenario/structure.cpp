#include "scenario/structure.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/edit.h"
#include "scenario/steps.h"

#include <algorithm>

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

bool namesEntry(const std::string& text, const Key& entry) {
    try {
        const Step step = readStep(text);
        return listNamedBy(step.verb) == entry[0] && step.name == entry[1];
    } catch (const InputError&) {
        return false; // findProblem tells of it
    }
}

bool hasSteps(const Key& key) {
    return parameterOf(key).type == ValueType::Steps;
}

/// Makes the steps that name the entry name another. With no name, it drops them.
void redirectSteps(Scenario& scenario, const Key& key, const Key& entry, const std::string& name) {
    const Value former = valueAt(scenario, key);
    std::vector<std::string> steps;
    for (const std::string& text : std::get<std::vector<std::string>>(former)) {
        if (!namesEntry(text, entry)) {
            steps.push_back(text);
        } else if (!name.empty()) {
            Step step = readStep(text);
            step.name = name;
            steps.push_back(formatStep(step));
        }
    }
    parameterOf(key).field.set(scenario, slotOf(scenario, key), steps);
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
        } else if (hasSteps(dependent.key)) {
            redirectSteps(scenario, dependent.key, entry, name);
        } else {
            applyEdit(scenario, {dependent.key, name});
        }
    }
    collectionOf(entry)->rename(scenario, index, name);
    for (CityEdit& edit : scenario.cityEdits)
        for (std::string* kind : {&edit.kind, &edit.into})
            if (entry == Key{"places", *kind})
                *kind = name;
}

std::vector<Dependent> dependentsOf(const Scenario& scenario, const Key& entry) {
    std::vector<Dependent> dependents;
    for (const Key& key : keysOf(scenario)) {
        const Parameter& parameter = parameterOf(key);
        if (parameter.refersTo != entry[0] && parameter.type != ValueType::Steps)
            continue;
        const Value value = valueAt(scenario, key);
        if (const auto* steps = std::get_if<std::vector<std::string>>(&value)) {
            if (std::ranges::any_of(*steps, [&](const std::string& text) { return namesEntry(text, entry); }))
                dependents.push_back({key});
            continue;
        }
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
        else if (hasSteps(dependent.key))
            redirectSteps(scenario, dependent.key, entry, {});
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
