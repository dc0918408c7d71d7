// The edits that build, change and demolish places. Each throws Objection.
#pragma once

#include "citygen/works/draft.h"

namespace workaday {

void buildPlace(Draft& draft, const CityEdit& edit);
/// Changes what stands in the area into the kind, and fills its free frontage with more.
void zoneArea(Draft& draft, const CityEdit& edit);
void clearArea(Draft& draft, const CityEdit& edit);
void demolishPlace(Draft& draft, const CityEdit& edit);
void changePlace(Draft& draft, const CityEdit& edit);

/// Gives each tower the floors and units that its design now has.
void refitTowers(Draft& draft);

/// The frontage and the depth that a place of that form is given unless the user says otherwise.
Vec2 usualSizeOf(PlaceForm form);

} // namespace workaday
