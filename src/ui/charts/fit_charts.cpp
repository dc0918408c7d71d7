#include "ui/charts/fit_charts.h"

#include "ui/charts/axes.h"
#include "ui/document/clock_words.h"
#include "ui/document/colours.h"
#include "ui/document/fit_drawing.h"

#include <cmath>

namespace workaday {
namespace {

using Line = QList<QPointF>;

constexpr int kFaintFill = 26;
constexpr int kStrongFill = 90;
constexpr int kDecimals = 4;

PlotContent::Axis clockAxis() {
    return {0, 24, {}, clockTextOf, true};
}

/// A line ends where the table has a gap or an unknown cell. A cell that is left alone becomes a short dash.
std::vector<Line> linesOf(const DayTable& table, const DayTable::Column& column) {
    const double step = hoursPerRow(table);
    std::vector<Line> lines;
    for (std::size_t row = 0; row < table.times.size(); ++row) {
        const QPointF point(table.times[row].middleHour(), column.shares[row]);
        if (std::isnan(point.y()))
            continue;
        if (lines.empty() || std::abs(point.x() - lines.back().back().x()) > 1.5 * step)
            lines.emplace_back();
        lines.back().append(point);
    }
    const QPointF half(std::min(step, 1.0) / 2, 0);
    for (Line& line : lines)
        if (line.size() == 1)
            line = {line.front() - half, line.front() + half};
    return lines;
}

PlotContent::Shape shapeUnder(const Line& line, QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return {QPolygonF(line + Line{{line.back().x(), 0}, {line.front().x(), 0}}), colour};
}

ChartTable tableOf(const DayTable& target, const DayTable* simulated) {
    ChartTable table;
    table.add("time", 0, target.times, formatDayPart);
    for (std::size_t column = 0; column < target.columns.size(); ++column) {
        const std::string& name = target.columns[column].name;
        table.columns.push_back({name + "_target", kDecimals, target.columns[column].shares});
        if (simulated)
            table.columns.push_back({name + "_simulated", kDecimals, simulated->columns[column].shares});
    }
    return table;
}

} // namespace

PlotContent FitCharts::day(const DayTable& target, const DayTable* simulated, const Scenario& scenario,
                           std::optional<std::size_t> drawn) {
    PlotContent chart{.title = tr("Share of the people by time of day"), .x = clockAxis()};
    for (std::size_t index = 0; index < target.columns.size(); ++index) {
        const DayTable::Column& column = target.columns[index];
        const QColor colour = colourOf(column, scenario);
        chart.key.push_back({QString::fromStdString(column.name), colour});
        for (const Line& line : linesOf(target, column)) {
            chart.shapes.push_back(shapeUnder(line, colour, index == drawn ? kStrongFill : kFaintFill));
            chart.curves.push_back({colour, PlotContent::Style::Dashed, line});
        }
        if (simulated)
            for (const Line& line : linesOf(*simulated, simulated->columns[index]))
                chart.curves.push_back({colour, PlotContent::Style::Line, line});
    }
    chart.key.push_back({simulated ? tr("dashed: target · solid: simulation") : tr("dashed: target")});
    chart.y = percentAxis(drawn ? 1 : std::min(1.0, chart.highest()));
    chart.y.ticks.clear(); // it is tall enough for more than three
    chart.table = tableOf(target, simulated);
    chart.probe = [target, day = simulated ? *simulated : DayTable()](QPointF point) {
        return readingAt(point.x(), target, day);
    };
    return chart;
}

Reading FitCharts::readingAt(double hour, const DayTable& target, const DayTable& simulated) {
    const auto distanceOf = [hour](const auto& stretch) { return std::abs(stretch.middleHour() - hour); };
    const auto nearest = std::ranges::min_element(target.times, {}, distanceOf);
    if (nearest == target.times.end() || distanceOf(*nearest) > hoursPerRow(target))
        return {};
    const auto shareIn =
        [row = static_cast<std::size_t>(nearest - target.times.begin())](const DayTable::Column& column) {
            const double share = column.shares[row];
            return std::isnan(share) ? tr("unknown") : tr("%L1 %").arg(100 * share, 0, 'f', 1);
        };
    QStringList lines{QString::fromStdString(formatDayPart(*nearest))};
    for (std::size_t index = 0; index < target.columns.size(); ++index) {
        const DayTable::Column& column = target.columns[index];
        const QString name = QString::fromStdString(column.name);
        lines.append(simulated.columns.empty()
                         ? tr("%1: %2").arg(name, shareIn(column))
                         : tr("%1: target %2, simulation %3")
                               .arg(name, shareIn(column), shareIn(simulated.columns[index])));
    }
    return {lines.join('\n')};
}

PlotContent FitCharts::errors(const QList<QPointF>& errors, int rounds) {
    PlotContent chart{.title = tr("Error by round"),
                      .key = {{tr("in percentage points, on the search's own seeds")}},
                      .x = numberAxis(rounds),
                      .curves = {{workaday::colourOf(Cause()), PlotContent::Style::Line, errors}}};
    if (errors.size() == 1)
        chart.dots.push_back({errors.front(), chart.curves.front().colour});
    chart.x.labelOf = [](double round) {
        return round == std::floor(round) ? QStringLiteral("%L1").arg(round) : QString();
    };
    chart.y = numberAxis(1.1 * chart.highest());
    chart.table.add("round", 0, errors, [](QPointF point) { return point.x(); });
    chart.table.add("error", kDecimals, errors, [](QPointF point) { return point.y(); });
    chart.probe = [errors](QPointF pointer) {
        const auto nearest = std::ranges::min_element(
            errors, {}, [&](QPointF point) { return std::abs(point.x() - pointer.x()); });
        if (nearest == errors.end())
            return Reading();
        return Reading{tr("Round %L1: %L2 points").arg(nearest->x()).arg(nearest->y(), 0, 'f', 2)};
    };
    return chart;
}

QColor FitCharts::colourOf(const DayTable::Column& column, const Scenario& scenario) {
    for (const StatusId status : statusesOf(scenario))
        if (nameOf(status, scenario) == column.name)
            return workaday::colourOf(status, scenario);
    return workaday::colourOf(kIdleStatus, scenario);
}

} // namespace workaday
