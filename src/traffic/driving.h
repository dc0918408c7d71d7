// How each driver chooses a speed for the coming step.
#pragma once

#include "traffic/road_state.h"

namespace workaday {

/// Slower than this, in metres a second, a vehicle stands.
inline constexpr float kStanding = 0.3F;

/// Sets their states and next speeds, and lets in those whose turn it is. It moves nobody, so every lane
/// sees the others as they stood.
void chooseSpeeds(RoadState& state, Time now);

/// After every lane has chosen, so that two who have waited equally long agree on that. Patience counts only
/// at the head of a queue, and a red light does not try it.
inline void countStep(Vehicle& vehicle) {
    using enum VehicleState;
    const bool counts =
        vehicle.state == Entering ||
        (vehicle.speed < kStanding && vehicle.state != WaitingForVehicle && vehicle.state != AtRedLight);
    vehicle.steps = counts ? static_cast<std::uint16_t>(std::min(vehicle.steps + 1, 0xffff)) : 0;
}

} // namespace workaday
