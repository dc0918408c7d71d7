#include "scenario/edit.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/floor_plan.h"
#include "scenario/structure.h"

#include <algorithm>

namespace workaday {
namespace {

/// The lists that can gain and lose entries in a run.
bool isNewTo(const Scenario& scenario, const Key& key) {
    const Collection* list = collectionOf(key);
    return list && changesLive(*list) && !list->has(scenario, key[1]);
}

bool buildSameTowers(const Scenario& one, const Scenario& other) {
    return std::ranges::all_of(one.towers, [&](const TowerDesign& design) {
        return countBuilt(one, design) ==
               countBuilt(other, other.towers[findNamed(other.towers, design.name)]);
    });
}

/// Little enough that what is said after it is still seen.
std::string startOfValue(const Value& value) {
    constexpr std::size_t kMostBytesShown = 100;
    const std::string text = formatValue(value);
    if (text.size() <= kMostBytesShown)
        return text;
    std::size_t end = kMostBytesShown;
    while (end > 0 && (text[end] & 0xC0) == 0x80) // within a character
        --end;
    return text.substr(0, end) + "…";
}

} // namespace

Value valueAt(const Scenario& scenario, const Key& key) {
    return parameterOf(key).field.get(scenario, slotOf(scenario, key));
}

bool matters(const Scenario& scenario, const Key& key) {
    const Condition& condition = parameterOf(key).condition;
    if (condition.sibling.empty())
        return true;
    Key sibling = key;
    sibling.back() = condition.sibling;
    return std::ranges::count(condition.choices, std::get<std::string>(valueAt(scenario, sibling))) > 0;
}

Edit applyEdit(Scenario& scenario, const Edit& edit) {
    const Parameter& parameter = parameterOf(edit.key);
    Edit inverse{edit.key, valueAt(scenario, edit.key)};
    // TOML's [] does not say what it is a list of.
    const bool isEmptyCurve =
        std::holds_alternative<Knots>(inverse.value) && edit.value == Value(std::vector<std::string>());
    const Value value = isEmptyCurve ? Knots() : edit.value;
    if (parameter.type == ValueType::LongText && !parameter.accepts(value))
        throw InputError(say("use {}", parameter.expectation()));
    if (!parameter.accepts(value))
        throw InputError(say("cannot be {}; use {}", startOfValue(value), parameter.expectation()));
    parameter.field.set(scenario, slotOf(scenario, edit.key), value);
    return inverse;
}

bool haveSameEntries(const Scenario& one, const Scenario& other) {
    return std::ranges::all_of(collections(), [&](const Collection& collection) {
        return collection.names(one) == collection.names(other);
    });
}

std::vector<Edit> editsBetween(const Scenario& before, const Scenario& after) {
    std::vector<Edit> edits;
    for (const Key& key : keysOf(after))
        if (Value value = valueAt(after, key); isNewTo(before, key) || value != valueAt(before, key))
            edits.push_back({key, std::move(value)});
    for (const Storeys& storeys : before.storeys)
        if (!findNamed(after.storeys, storeys.name))
            edits.insert(edits.end(), {{{"floors", storeys.name, "holds"}, std::string()},
                                       {{"floors", storeys.name, "wall"}, 0.0}});
    for (const Connector& connector : before.connectors)
        if (!findNamed(after.connectors, connector.name))
            edits.push_back({{"connectors", connector.name, "open"}, false});
    return edits;
}

void applyEdits(Scenario& scenario, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        if (edit.key.size() == 3 && isNewTo(scenario, edit.key))
            addBlankEntry(scenario, tableOf(edit.key));
        applyEdit(scenario, edit);
    }
}

bool changesLive(const Collection& list) {
    return list.key == "floors" || list.key == "connectors" || list.key == "options" || list.key == "tables";
}

Applies impactOfChange(const Scenario& before, const Scenario& after) {
    const auto isKept = [&](const Collection& list) {
        return changesLive(list) || list.names(before) == list.names(after);
    };
    if (!std::ranges::all_of(collections(), isKept) || !buildSameTowers(before, after))
        return Applies::Restart;
    Applies impact = Applies::Drawing;
    for (const Edit& edit : editsBetween(before, after))
        impact = std::max(impact, isNewTo(before, edit.key) ? Applies::Live : parameterOf(edit.key).applies);
    return impact;
}

} // namespace workaday
