// The figures that sum up a run's commons, from its start to a time.
#pragma once

#include "mind/commons.h"

namespace workaday {

struct PlaceFigures {
    Totals totals;
    Mood mood;
    /// Over all places.
    std::uint64_t visits = 0;
    double takings = 0;
    double rent = 0;
    std::size_t vacant = 0;

    static PlaceFigures of(const Commons& commons, const Scenario& scenario) {
        PlaceFigures figures{commons.totals, commons.mood(scenario.happiness)};
        for (const PlaceState& place : commons.places) {
            figures.visits += place.visits;
            figures.takings += static_cast<double>(place.takings) / 100;
            figures.rent += static_cast<double>(place.rentPaid) / 100;
            figures.vacant += place.isVacant ? 1 : 0;
        }
        return figures;
    }
};

} // namespace workaday
