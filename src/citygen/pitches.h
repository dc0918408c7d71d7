// Decides what stands on a fairground, and in which order it is met.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// What one pitch is let to: a kind of place, or a tower.
struct Tenant {
    PlaceKindId kind;
    DesignId tower;
};

struct Tenants {
    /// Each list has every kind spread evenly along it.
    std::vector<Tenant> small;
    std::vector<Tenant> large;
    /// The kind that stands at the gate, or none.
    PlaceKindId entrance;
};

Tenants findTenants(const Scenario& scenario);

} // namespace workaday
