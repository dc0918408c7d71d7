// The sun's height over the day, in arithmetic that gives the same bits on every machine.
#pragma once

namespace workaday {

/// sin(2π (hour − 6) / 24): −1 at midnight, +1 at noon.
double sunHeight(double hour);

/// The mean of sunHeight between two different hours.
double meanSunHeight(double fromHour, double toHour);

} // namespace workaday
