#include "scenario/differences.h"

#include "scenario/edit.h"

#include <set>

namespace workaday {

std::vector<Difference> differencesBetween(const Scenario& first, const Scenario& second) {
    std::vector<Difference> found;
    for (const Collection& collection : collections()) {
        for (const std::string& name : collection.names(first))
            if (!collection.has(second, name))
                found.push_back({{std::string(collection.key), name}, "{…}", {}});
        for (const std::string& name : collection.names(second))
            if (!collection.has(first, name))
                found.push_back({{std::string(collection.key), name}, {}, "{…}"});
    }
    const std::vector<Key> keys = keysOf(second);
    const std::set<Key> ofSecond(keys.begin(), keys.end());
    for (const Key& key : keysOf(first))
        if (ofSecond.contains(key) && valueAt(first, key) != valueAt(second, key))
            found.push_back({key, formatValue(valueAt(first, key)), formatValue(valueAt(second, key))});
    return found;
}

} // namespace workaday
