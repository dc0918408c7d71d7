#include "ui/document/speed.h"

#include <QCoreApplication>

namespace workaday {

QString speedName(double speed) {
    if (speed == kRealTime)
        return QCoreApplication::translate("Speed", "Real time");
    if (speed == kFlatOut)
        return QCoreApplication::translate("Speed", "As fast as it goes");
    return QCoreApplication::translate("Speed", "%L1×").arg(speed / kNormalSpeed);
}

} // namespace workaday
