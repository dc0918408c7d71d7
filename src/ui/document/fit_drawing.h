// Makes a target by hand: its empty shape, and the strokes of a pen over it.
#pragma once

#include "analysis/fit/day_table.h"

#include <QPointF>

namespace workaday {

/// Level lines, each at another height, in steps from one hour to another. They go on past midnight if `to`
/// is not after `from`.
DayTable flatDay(const std::vector<std::string>& names, Duration step, Duration from, Duration to);

/// Where that would make more than everyone, the row's other shares give way in proportion. NaN is unknown.
void setShare(DayTable& table, std::size_t column, std::size_t row, double share);

/// Sets the column's shares along a line between two points, each an hour and a share.
void drawStroke(DayTable& table, std::size_t column, QPointF from, QPointF to);

/// Whether they have the same times and the same columns.
bool haveSameShape(const DayTable& one, const DayTable& other);

/// The hours between neighbouring rows, where there is no gap.
double hoursPerRow(const DayTable& table);

} // namespace workaday
