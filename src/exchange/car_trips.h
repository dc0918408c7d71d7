// The vehicles' trips that a run's events tell of, as they were planned.
#pragma once

#include "mind/world.h"
#include "record/road_details.h"

namespace workaday {

struct CarTrip {
    Time departure;
    VehicleId vehicle;
    LanePoint from;
    LanePoint goal;
};

/// None unless the event begins one.
inline std::optional<CarTrip> carTripOf(const Event& event, const Roads& roads) {
    if (event.kind == EventKind::Drove)
        return CarTrip{event.time, carOf(event.person), roads.driveways[driveIn(event).from].departure,
                       roads.driveways[driveIn(event).to].arrival};
    if (event.kind == EventKind::CameIn)
        return CarTrip{event.time, passerIn(event).vehicle, passerIn(event).start(roads),
                       passerIn(event).goal(roads)};
    return std::nullopt;
}

} // namespace workaday
