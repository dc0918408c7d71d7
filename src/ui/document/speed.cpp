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
    if (speed == kTrafficSpeed)
        return QCoreApplication::translate("Speed", "%L1× real").arg(speed);
    if (speed == kFlatOut)
        return QCoreApplication::translate("Speed", "As fast as it goes");
    return QCoreApplication::translate("Speed", "%L1×").arg(speed / kNormalSpeed);
}

} // namespace workaday
