#include "ui/panels/scenario/defaults.h"

#include "scenario/reader.h"

namespace workaday {

Value Defaults::at(const Scenario& scenario, const Key& key) const {
    if (origins_.empty() || !collectionOf(key))
        return defaultAt(key);
    Key original = key;
    original[1] = originOf({key[0], key[1]});
    Value value = defaultAt(original);

    // A default that is a name follows that name.
    const Parameter& parameter = parameterOf(key);
    if (parameter.key == "activities.*.verb" && value == Value(original[1]))
        return key[1];
    if (parameter.type != ValueType::Name)
        return value;
    const Collection& list = *findCollection(parameter.refersTo);
    if (!list.has(scenario, std::get<std::string>(value)))
        for (const std::string& name : list.names(scenario))
            if (value == Value(originOf({std::string(list.key), name})))
                return name;
    return value;
}

void Defaults::noteOrigin(const Key& entry, const std::string& original) {
    // The town's names always have the town's defaults.
    if (!collectionOf(entry)->has(baseScenario(), entry[1]))
        origins_[entry] = original.empty() ? entry[1] : originOf({entry[0], original});
}

std::string Defaults::originOf(const Key& entry) const {
    const auto found = origins_.find(entry);
    return found == origins_.end() ? entry[1] : found->second;
}

} // namespace workaday
