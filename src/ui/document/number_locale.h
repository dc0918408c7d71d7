// How numbers are written in sentences that can also go into a file.
#pragma once

#include "base/english_only.h"

#include <QLocale>

namespace workaday {

inline QLocale numberLocale() {
    return EnglishOnly::isInForce() ? QLocale(QLocale::English, QLocale::UnitedStates) : QLocale();
}

} // namespace workaday
