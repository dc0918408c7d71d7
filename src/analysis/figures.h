// A run's figures as one flat list, from which its JSON and a sweep's row are both made.
#pragma once

#include "analysis/headless_run.h"

#include <cmath>

namespace workaday {

/// Bins hold shares to seven digits, so more would be noise.
inline constexpr int kFigureDecimals = 7;

inline double rounded(double figure) {
    return std::round(figure * 1e7) / 1e7;
}

struct RunFigure {
    /// Where it stands in the JSON: {"places", "refused"}.
    std::vector<std::string> path;
    double value = 0;
    /// It adds up over the run, so that a warm-up's part can be taken off.
    bool isTotal = false;

    /// "places.refused"
    std::string name() const;
};

/// Of the places, the traffic, the lifts, happiness and the tallies, where the world has them.
std::vector<RunFigure> figuresOfCommons(const Commons& commons, const World& world);
std::vector<RunFigure> figuresOfCity(const City& city);

/// All of them, rounded, and with any warm-up left out. The hourly shares come last.
std::vector<RunFigure> figuresOfRun(const World& world, const RunOutcome& outcome);

/// Whether a figure of that name is a share, from 0 to 1.
bool isShareFigure(std::string_view name);
/// A tally that a run never added to is not among its figures, and counts as 0.
bool isTallyFigure(std::string_view name);

} // namespace workaday
