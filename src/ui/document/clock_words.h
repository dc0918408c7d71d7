// An hour of the day as a clock shows it.
#pragma once

#include <QString>

namespace workaday {

/// 16.5 is "16:30", and 24 is "24:00".
inline QString clockTextOf(double hour) {
    const int minutes = qRound(hour * 60);
    return QString::asprintf("%02d:%02d", minutes / 60, minutes % 60);
}

} // namespace workaday
