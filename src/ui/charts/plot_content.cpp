#include "ui/charts/plot_content.h"

#include "ui/document/wording.h"

#include <QLocale>

namespace workaday {
namespace {

/// How far beyond its first and last rows a table still gives a reading.
constexpr Duration kReach = 10 * kMinute;

QString cellText(const ChartTable::Column& column, std::size_t row) {
    if (!column.words.empty())
        return QString::fromStdString(column.words[row]);
    if (column.shownAs == ChartTable::Shown::Share)
        return QCoreApplication::translate("Plot", "%L1 %").arg(100 * column.numbers[row], 0, 'f', 1);
    return QLocale().toString(column.numbers[row], 'f', std::min(column.decimals, 2));
}

Reading readRow(const ChartTable& table, Time time) {
    const std::vector<Time>& times = table.times;
    if (times.empty() || time < times.front() - kReach || time > times.back() + kReach)
        return {};
    const auto row = static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(times, time) - times.begin()) - 1);
    Reading reading{Wording::dayAndClock(times[row]), floorTo(time, kMinute)};
    for (const ChartTable::Column& column : table.columns)
        if (column.shownAs != ChartTable::Shown::Not)
            reading.text += '\n' + QCoreApplication::translate("Plot", "%1: %2")
                                       .arg(QString::fromStdString(column.name), cellText(column, row));
    return reading;
}

} // namespace

Reading PlotContent::readAt(QPointF point) const {
    if (probe)
        return probe(point);
    const auto topmost = std::find_if(shapes.rbegin(), shapes.rend(), [&](const Shape& shape) {
        return !shape.reading.text.isEmpty() && shape.outline.containsPoint(point, Qt::OddEvenFill);
    });
    if (topmost != shapes.rend())
        return topmost->reading;
    return timeAt ? readRow(table, timeAt(point.x())) : Reading();
}

double PlotContent::highest() const {
    double most = 0;
    for (const Curve& curve : curves)
        for (const QPointF& point : curve.points)
            most = std::max(most, point.y());
    return most;
}

} // namespace workaday
