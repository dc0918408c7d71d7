// The edit that draws a street, with its pavements and crossings.
#pragma once

#include "citygen/works/draft.h"

namespace workaday {

/// Throws Objection.
void drawStreet(Draft& draft, const CityEdit& edit);

/// Of a street that is drawn by itself. One that goes on from another is as wide as that.
double newStreetWidthOf(const Scenario& scenario);

} // namespace workaday
