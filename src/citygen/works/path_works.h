// The edits that concern only those on foot: footpaths and crossings. Each throws Objection.
#pragma once

#include "citygen/works/draft.h"

namespace workaday {

/// An end within a few metres of a pavement or another footpath is moved onto it.
void drawFootpath(Draft& draft, const CityEdit& edit);
void removeFootpath(Draft& draft, const CityEdit& edit);
void closeFootpath(Draft& draft, const CityEdit& edit);

/// Paints a zebra, over an unmarked crossing if there is one.
void addCrossing(Draft& draft, const CityEdit& edit);
void removeCrossing(Draft& draft, const CityEdit& edit);

} // namespace workaday
