#include "ui/document/fit_drawing.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

/// A pixel is coarser than a thousandth, so further digits would only clutter the file.
constexpr double kThousandths = 1000;

} // namespace

DayTable flatDay(const std::vector<std::string>& names, Duration step, Duration from, Duration to) {
    DayTable table;
    for (Duration start = from; start < (to > from ? to : to + kDay); start += step)
        table.times.push_back({start % kDay, start % kDay + step});
    std::ranges::sort(table.times);
    // n, n − 1, … 1 parts, which come to half of the people, so that there is room to draw.
    const auto count = static_cast<double>(names.size());
    for (const std::string& name : names) {
        const double share = (count - static_cast<double>(table.columns.size())) / (count * (count + 1));
        table.columns.push_back(
            {name, std::vector(table.times.size(), std::round(share * kThousandths) / kThousandths)});
    }
    return table;
}

void setShare(DayTable& table, std::size_t column, std::size_t row, double share) {
    table.columns[column].shares[row] = 0;
    double others = 0;
    for (const DayTable::Column& other : table.columns)
        others += std::isnan(other.shares[row]) ? 0 : other.shares[row];
    if (others > 0 && share + others > 1 + 1e-9)
        for (DayTable::Column& other : table.columns)
            other.shares[row] =
                std::floor(other.shares[row] * (1 - share) / others * kThousandths + 1e-6) / kThousandths;
    table.columns[column].shares[row] = share;
}

void drawStroke(DayTable& table, std::size_t column, QPointF from, QPointF to) {
    const double reach = hoursPerRow(table) / 2;
    for (std::size_t row = 0; row < table.times.size(); ++row) {
        const double hour = table.times[row].middleHour();
        const bool isUnderPen = hour > to.x() - reach && hour <= to.x() + reach;
        const bool wasPassed = hour > std::min(from.x(), to.x()) && hour < std::max(from.x(), to.x());
        if (!isUnderPen && !wasPassed)
            continue;
        const double share =
            isUnderPen ? to.y() : std::lerp(from.y(), to.y(), (hour - from.x()) / (to.x() - from.x()));
        setShare(table, column, row, std::round(std::clamp(share, 0.0, 1.0) * kThousandths) / kThousandths);
    }
}

bool haveSameShape(const DayTable& one, const DayTable& other) {
    return one.times == other.times && std::ranges::equal(one.columns, other.columns, {},
                                                          &DayTable::Column::name, &DayTable::Column::name);
}

double hoursPerRow(const DayTable& table) {
    std::vector<Duration> steps;
    for (std::size_t row = 1; row < table.times.size(); ++row)
        steps.push_back(table.times[row].from - table.times[row - 1].from);
    std::ranges::sort(steps);
    return steps.empty() ? 1 : countOf(steps[(steps.size() - 1) / 2], kHour);
}

} // namespace workaday
