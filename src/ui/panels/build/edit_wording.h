// Edits of the city in a reader's words. All of it is plain text.
#pragma once

#include "ui/panels/build/intent.h"

namespace workaday {

/// "close Alder Street to cars", with no word of when.
QString describe(const CityEdit& edit, const Worksite& site);
/// "In force until Day 3, 10:00", "Does not fit: there is no street there"
QString describeState(const CityEdit& edit, const Worksite& site);
/// "12 × 10 m"
QString describeSize(const Rect& area);
/// Of the nearest street, even if an edit has removed it; or else the point's coordinates.
QString streetNameAt(Vec2 point, const Worksite& site);

} // namespace workaday
