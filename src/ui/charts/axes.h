// The axes that charts share, and the ticks of any part of one.
#pragma once

#include "analysis/period.h"
#include "ui/charts/plot_content.h"

namespace workaday {

/// From 0 to 1, as needs are measured.
PlotContent::Axis levelAxis();
/// From 0 to a round share that is no less than the highest.
PlotContent::Axis percentAxis(double highest);
/// From 0. `pattern` has %1 for the number.
PlotContent::Axis numberAxis(double top, const QString& pattern = QStringLiteral("%1"));
/// From 0 to a round number that is no less than the highest, with a tick at each end and between them.
PlotContent::Axis roundAxis(double highest);
/// Rows of height 1, with the first at the top: row n lies between −n − 1 and −n.
PlotContent::Axis rowAxis(const QStringList& names);

/// Hours since the midnight that begins day 1.
double hoursOf(Time time);
/// A chart whose x runs over the period in those hours.
PlotContent chartOver(Period period, const QString& title);

/// For the part of the axis that is shown, with room for about `most` of them.
std::vector<PlotContent::Tick> ticksOf(const PlotContent::Axis& axis, double from, double to, double most);

} // namespace workaday
