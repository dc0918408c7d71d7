#include "ui/document/speed.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace workaday {

double nearestSpeed(double speed) {
    return std::ranges::min(kSpeeds, {}, [&](double offered) { return std::abs(std::log(offered / speed)); });
}

QString speedName(double speed) {
    if (speed == kRealTime)
        return QCoreApplication::translate("Speed", "Real time");
    if (speed == kFlatOut)
        return QCoreApplication::translate("Speed", "Fastest");
    const double times = speed / kNormalSpeed;
    const int digits = times < 0.01 ? 1 : times < 10 ? 2 : 6;
    return QCoreApplication::translate("Speed", "%L1×")
        .arg(times < 10 ? times : std::round(times), 0, 'g', digits);
}

} // namespace workaday
