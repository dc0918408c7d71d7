// What a fit may change, and within what bounds.
#pragma once

#include "analysis/fit/day_table.h"
#include "scenario/edit.h"

namespace workaday {

struct Freedom {
    Key key;
    /// Of the number, of both ends of a span, or of each point of a curve.
    Range bounds;

    /// "KEY=LEAST:MOST", as fit.free holds it.
    std::string text() const;
};

/// Whether a fit can change a parameter of that kind: a number, a span, or a curve over the day.
bool canBeFree(const Key& key);

/// Reads "KEY" or "KEY=LEAST:MOST". The key may be that of a stock group. Throws InputError.
Freedom readFreedom(const std::string& text, const Scenario& scenario);

/// The rates, thresholds and daily curves of the needs behind the target's activities, the other needs' rates
/// and thresholds, how people decide, and the groups' shares and shifts. A scenario with no groups gets the
/// stock ones.
std::vector<Freedom> usualFreedoms(const Scenario& scenario, const DayTable& target);

/// Those of fit.free, or the usual ones if it is empty. Throws InputError, also if there are none.
std::vector<Freedom> freedomsOf(const Scenario& scenario, const DayTable& target);

/// With the stock groups that these name and it lacks: people with no job, and those whose
/// day runs early, late or through the night.
Scenario withStockGroups(Scenario scenario, const std::vector<Freedom>& freedoms);

} // namespace workaday
