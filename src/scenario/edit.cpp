#include "scenario/edit.h"

#include "base/error.h"

#include <fmt/core.h>

#include <algorithm>

namespace workaday {

Value valueAt(const Scenario& scenario, const Key& key) {
    const Parameter& parameter = parameterOf(key);
    return parameter.field.get(scenario, entryOf(scenario, key));
}

Edit applyEdit(Scenario& scenario, const Edit& edit) {
    const Parameter& parameter = parameterOf(edit.key);
    if (!parameter.accepts(edit.value))
        throw InputError(
            fmt::format("cannot be {}; use {}", formatValue(edit.value), parameter.expectation()));
    Edit inverse{edit.key, valueAt(scenario, edit.key)};
    parameter.field.set(scenario, entryOf(scenario, edit.key), edit.value);
    return inverse;
}

Applies impactOfChange(const Scenario& before, const Scenario& after) {
    for (const Collection& collection : collections())
        if (collection.names(before) != collection.names(after))
            return Applies::Restart;

    Applies impact = Applies::Drawing;
    for (const Parameter& parameter : parameters()) {
        const Collection* collection = findCollection(parameter.key.substr(0, parameter.key.find('.')));
        const std::size_t entries = collection ? collection->names(after).size() : 1;
        for (std::size_t entry = 0; entry < entries; ++entry)
            if (parameter.field.get(before, entry) != parameter.field.get(after, entry))
                impact = std::max(impact, parameter.applies);
    }
    return impact;
}

} // namespace workaday
