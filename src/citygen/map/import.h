// Makes a city of an OpenStreetMap extract.
#pragma once

#include "city/city.h"
#include "citygen/map/extract.h"

namespace workaday {

struct ImportedMap {
    City city;
    ImportReport report;
};

/// Of the scenario's city.map, by its tags and within its crop. Throws InputError, which is a MapTooLarge if
/// a crop would help.
ImportedMap importMap(const Scenario& scenario, const Progress& progress = {});

GeoBox cropOf(const Scenario& scenario);

} // namespace workaday
