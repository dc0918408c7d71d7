// The scenario that an import starts from, and what a map suggests for it.
#pragma once

#include "citygen/map/import.h"
#include "scenario/edit.h"
#include "scenario/reader.h"

namespace workaday {

/// A model for a real town, with a table of tags, on that map and with no cars yet. Throws InputError for a
/// wrong setting.
Scenario scenarioForMap(const std::string& utf8Path, const std::vector<Setting>& settings = {});

struct MapSuggestion {
    /// By the floor area of the homes.
    int people = 0;
    /// As the roundabouts go round, or else by where on Earth it is.
    RoadSide side{};
    /// How many the roads can take.
    double cars = 0;
    /// Empty if cars can drive there.
    std::string objectionToCars;

    /// A third, or as many as the roads can take.
    double carShareAmong(int count) const;
    /// `count` is the head count if the user has chosen one.
    std::vector<Edit> edits(std::optional<int> count) const;
};

/// For a city that was imported by that scenario. It lays the lanes to see whether they fit.
MapSuggestion suggestFor(const City& city, const Scenario& scenario);

struct MapStart {
    /// With what the map suggests, but for the keys that the settings state.
    Scenario scenario;
    ImportedMap map;
    MapSuggestion suggestion;
};

/// Throws InputError.
MapStart startOnMap(const std::string& utf8Path, const std::vector<Setting>& settings = {},
                    const Progress& progress = {});

/// A sentence on what was done for want of that kind of place. Empty if the map has enough.
std::string describeStandIns(const ImportReport& report, const Scenario& scenario, PlaceKindId kind);

} // namespace workaday
