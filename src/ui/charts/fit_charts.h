// The charts of a fit: the target beside the simulation, and the error by round.
#pragma once

#include "analysis/fit/day_table.h"
#include "ui/charts/plot_content.h"

#include <QCoreApplication>

namespace workaday {

struct Scenario;

class FitCharts {
    Q_DECLARE_TR_FUNCTIONS(FitCharts)
public:
    /// Over the hours of the day. `simulated` is null, or has the target's shape. The column that is being
    /// drawn stands out, and gets the whole height to be drawn in.
    static PlotContent day(const DayTable& target, const DayTable* simulated, const Scenario& scenario,
                           std::optional<std::size_t> drawn);
    /// Each point is a round and its error.
    static PlotContent errors(const QList<QPointF>& errors, int rounds);

    /// Of the activity that a column names.
    static QColor colourOf(const DayTable::Column& column, const Scenario& scenario);

private:
    static Reading readingAt(double hour, const DayTable& target, const DayTable& simulated);
};

} // namespace workaday
