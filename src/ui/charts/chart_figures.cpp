#include "ui/charts/chart_figures.h"

#include "analysis/day_figures.h"
#include "exchange/cells.h"

namespace workaday {
namespace {

template <typename Rows, typename FigureOf>
void addColumn(ChartTable& table, std::string_view name, int decimals, const Rows& rows, FigureOf figureOf) {
    ChartTable::Column column{std::string(name), decimals, {}, {}};
    column.numbers.reserve(rows.size());
    for (const auto& row : rows)
        column.numbers.push_back(figureOf(row));
    table.columns.push_back(std::move(column));
}

/// A row for each bin, with its start and its length.
ChartTable tableOfStretches(std::span<const Bin> bins) {
    ChartTable table;
    for (const Bin& bin : bins)
        table.times.push_back(bin.from);
    addColumn(table, "minutes", 0, bins, [](const Bin& bin) { return countOf(bin.to - bin.from, kMinute); });
    return table;
}

double heightAt(const QList<QPointF>& curve, double x) {
    const auto after = std::ranges::upper_bound(curve, x, {}, &QPointF::x);
    if (after == curve.begin() || after == curve.end())
        return (after == curve.begin() ? curve.front() : curve.back()).y();
    const QPointF before = *std::prev(after);
    return std::lerp(before.y(), after->y(), (x - before.x()) / (after->x() - before.x()));
}

} // namespace

ChartTable meanNeedsTable(std::span<const Bin> bins, const Scenario& scenario) {
    ChartTable table;
    for (const Bin& bin : bins)
        table.times.push_back(bin.to);
    for (const NeedId need : scenario.needs.ids())
        addColumn(table, scenario.needs[need].name, kLevelDecimals, bins,
                  [&](const Bin& bin) { return bin.meanNeeds[need]; });
    return table;
}

ChartTable departuresTable(std::span<const Bin> bins, std::size_t people) {
    ChartTable table = tableOfStretches(bins);
    addColumn(table, "departures", 0, bins, [](const Bin& bin) { return bin.departures; });
    addColumn(table, "share", kShareDecimals, bins,
              [&](const Bin& bin) { return perPerson(bin.departures, people); });
    return table;
}

ChartTable activityMixTable(std::span<const Bin> bins, const Scenario& scenario) {
    ChartTable table = tableOfStretches(bins);
    for (const StatusId status : statusesOf(scenario))
        addColumn(table, nameOf(status, scenario), kShareDecimals, bins,
                  [&](const Bin& bin) { return bin.shares[status]; });
    return table;
}

ChartTable personTable(const PersonHistory& history, const PlotContent& chart, const Scenario& scenario) {
    using Sample = PersonHistory::Sample;
    ChartTable table{{}, {{"status", 0, {}, {}}}};
    auto spell = history.spells.begin();
    for (const Sample& sample : history.samples) {
        while (spell->to <= sample.time && std::next(spell) != history.spells.end())
            ++spell;
        table.times.push_back(sample.time);
        table.columns.front().words.emplace_back(nameOf(spell->status, scenario));
    }
    for (const NeedId need : scenario.needs.ids())
        addColumn(table, scenario.needs[need].name, kLevelDecimals, history.samples,
                  [&](const Sample& sample) { return sample.needs[need]; });

    auto need = scenario.needs.begin();
    for (const PlotContent::Curve& curve : chart.curves)
        if (curve.style == PlotContent::Style::Dashed && !curve.points.isEmpty() &&
            need != scenario.needs.end())
            addColumn(table, need++->name + "_threshold", kLevelDecimals, table.times, [&](Time time) {
                return heightAt(curve.points, countOf(time.time_since_epoch(), kHour));
            });
    return table;
}

} // namespace workaday
