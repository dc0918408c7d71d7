// The plan that the lanes of an edited map are laid along.
#pragma once

#include "city/city.h"
#include "city/road_plan.h"

namespace workaday::on_map {

/// What the latest signs of each sort say of a street.
struct StreetRules {
    bool isClosed = false;
    /// Whether cars may go with its line, and against it. Nothing, where the map decides.
    std::optional<std::array<bool, 2>> ways;
    /// In metres a second.
    std::optional<double> speedLimit;
    std::optional<int> rank;

    bool bars(bool isBackward) const { return isClosed || (ways && !(*ways)[isBackward ? 1 : 0]); }
};

IdVector<StreetId, StreetRules> rulesOf(const City& city);

/// A street that is closed, or one-way by a sign, is in it as if it were not, since cars may still be on its
/// lanes. It equals the atlas's unless the lanes must be laid anew.
RoadPlan planOf(const City& city, const IdVector<StreetId, StreetRules>& rules);

} // namespace workaday::on_map
