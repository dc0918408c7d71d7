// The speeds at which the clock can run.
#pragma once

#include <QString>

#include <array>
#include <limits>

namespace workaday {

/// Speeds are simulated seconds for each real one.
inline constexpr double kRealTime = 1;
/// Slow enough to watch cars take turns at a junction.
inline constexpr double kTrafficSpeed = 5;
inline constexpr double kNormalSpeed = 600;
inline constexpr double kFlatOut = std::numeric_limits<double>::infinity();

inline constexpr std::array kSpeeds{
    kRealTime,    kTrafficSpeed,    0.02 * kNormalSpeed, 0.1 * kNormalSpeed, 0.25 * kNormalSpeed,
    kNormalSpeed, 2 * kNormalSpeed, 5 * kNormalSpeed,    10 * kNormalSpeed,  20 * kNormalSpeed,
    kFlatOut,
};

/// The one of those that differs from it by the least factor.
double nearestSpeed(double speed);

/// "Real time", "0.008×", "5×", "Fastest"
QString speedName(double speed);

} // namespace workaday
