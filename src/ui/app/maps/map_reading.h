// What a trial import finds of a map, for the dialog to show.
#pragma once

#include "base/progress.h"
#include "citygen/map/suggestion.h"

#include <QImage>

#include <optional>

namespace workaday {

struct MapReading {
    ImportReport report;
    MapSuggestion suggestion;
    QImage picture;
    GeoBox area;
    GeoPoint origin;
    /// Why the map is too large, if it is. Only its area is then known.
    std::optional<std::string> refusal;

    /// It is slow, and any thread can make one.
    static MapReading of(Scenario scenario, const Progress& progress);
};

} // namespace workaday
