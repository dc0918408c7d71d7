// How fast it is safe to go: the car-following model of Krauss (1998), without its random dawdling.
#pragma once

#include "traffic/vehicle.h"

namespace workaday {

/// What every driver reckons with, in metres a second each second.
inline constexpr float kBraking = 4;
/// Between vehicles that stand, in metres.
inline constexpr float kLeastGap = 2;
/// One who has been let in toward a lane can stop for what turns up this far along it, in metres.
inline constexpr float kSeenInTime = 40;

/// The speed from which one could still stop behind a leader who brakes now. It never closes the gap in one
/// step, so vehicles cannot touch even when the leader stops dead.
inline float safeSpeed(float gap, float leaderSpeed, float headway) {
    if (gap <= 0)
        return 0;
    const float lag = headway * kBraking;
    return std::min(gap / kStepSeconds,
                    std::sqrt(lag * lag + leaderSpeed * leaderSpeed + 2 * kBraking * gap) - lag);
}

/// Nobody needs time to react to what stands still.
inline float speedToStopIn(float metres) {
    return safeSpeed(metres, 0, kStepSeconds);
}

/// With less room than this, speedToStopIn is below the speed.
inline float stoppingDistance(float speed) {
    return speed * (speed / (2 * kBraking) + kStepSeconds);
}

} // namespace workaday
