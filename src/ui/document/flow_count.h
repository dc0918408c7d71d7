// The traffic past the middle of a street: as estimated, and as counted from the record.
#pragma once

#include "analysis/period.h"
#include "city/lookup.h"
#include "ui/document/flow_estimate.h"

namespace workaday {

/// A line across a stretch and its pavements.
struct Cordon {
    Vec2 middle;
    /// The unit direction of the street.
    Vec2 onward;
    double reach = 0;

    static Cordon across(const Stretch& stretch, const City& city);
    bool operator==(const Cordon&) const = default;

    /// 1 if going from one point to the other passes it onward, −1 if it does so backward, and else 0.
    int passage(Vec2 from, Vec2 to) const;
};

/// All are for an hour.
struct StreetTraffic {
    /// On both pavements, both ways.
    double walkers = 0;
    /// Vehicles that use any part of the lane.
    double onward = 0;
    double back = 0;
};

StreetTraffic estimatedAt(const Cordon& cordon, const FlowEstimate& estimate);

/// The period must lie within the record, begin on a minute, and not be empty.
StreetTraffic countedAt(const Cordon& cordon, const Record& record, Period period, const Progress& progress);

} // namespace workaday
