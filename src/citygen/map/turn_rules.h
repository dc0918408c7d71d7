// Reads a map's turn restrictions.
#pragma once

#include "citygen/map/street_plan.h"

#include <set>

namespace workaday {

/// Each way, with each road that a part of it lies on.
using RoadsOfWays = std::set<std::pair<OsmId, StreetId>>;

std::vector<TurnRule> findTurnRules(const Extract& extract, const Highways& highways,
                                    const StreetPlan& streets, const RoadsOfWays& roadsOfWays,
                                    ImportReport& report);

} // namespace workaday
