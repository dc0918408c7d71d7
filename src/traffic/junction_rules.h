// Who is let into a junction. Turns that clash are never held at once, so priority is only a matter of
// manners.
#pragma once

#include "traffic/road_state.h"

namespace workaday {

/// After standing this many steps at a stop line, a driver is let out by the rest.
inline constexpr int kDriversPatience = 60;

/// Drivers ask to be let in when they are this near, which is before they would have to brake.
inline float askingDistance(const Vehicle& vehicle) {
    return stoppingDistance(vehicle.speed + 2 * vehicle.driver.acceleration * kStepSeconds) + 1;
}

/// Why the first comer of a lane may not take their next turn now, or Driving if they may.
VehicleState refusalFor(const Vehicle& vehicle, const RoadState& state, Time now);

} // namespace workaday
