#include "scenario/edit.h"

#include "base/error.h"
#include "base/phrase.h"

#include <algorithm>

namespace workaday {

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
    if (!parameter.accepts(value))
        throw InputError(say("cannot be {}; use {}", formatValue(value), parameter.expectation()));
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
        if (Value value = valueAt(after, key); value != valueAt(before, key))
            edits.push_back({key, std::move(value)});
    return edits;
}

Applies impactOfChange(const Scenario& before, const Scenario& after) {
    if (!haveSameEntries(before, after))
        return Applies::Restart;
    Applies impact = Applies::Drawing;
    for (const Edit& edit : editsBetween(before, after))
        impact = std::max(impact, parameterOf(edit.key).applies);
    return impact;
}

} // namespace workaday
