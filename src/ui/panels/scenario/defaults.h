// What the Scenario dock resets each value to. A renamed or duplicated entry keeps the defaults that it had.
#pragma once

#include "scenario/key.h"

#include <map>

namespace workaday {

class Defaults {
public:
    Value at(const Scenario& scenario, const Key& key) const;

    /// The entry is about to be made from the one of that name, or from nothing if the name is empty.
    void noteOrigin(const Key& entry, const std::string& original);
    void forgetOrigins() { origins_.clear(); }

private:
    std::string originOf(const Key& entry) const;

    /// Nothing is taken out when an entry goes, since an undo can bring it back.
    std::map<Key, std::string> origins_;
};

} // namespace workaday
