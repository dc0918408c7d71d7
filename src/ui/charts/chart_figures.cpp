#include "ui/charts/chart_figures.h"

#include "analysis/day_figures.h"
#include "exchange/cells.h"
#include "ui/charts/axes.h"

namespace workaday {
namespace {

using Shown = ChartTable::Shown;

/// A row for each bin, with its start and its length.
ChartTable tableOfStretches(std::span<const Bin> bins) {
    ChartTable table;
    for (const Bin& bin : bins)
        table.times.push_back(bin.from);
    table.add(
        "minutes", 0, bins, [](const Bin& bin) { return countOf(bin.to - bin.from, kMinute); }, Shown::Not);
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
        table.add(scenario.needs[need].name, kLevelDecimals, bins,
                  [&](const Bin& bin) { return bin.meanNeeds[need]; });
    return table;
}

ChartTable departuresTable(std::span<const Bin> bins, std::size_t people) {
    ChartTable table = tableOfStretches(bins);
    table.add("departures", 0, bins, [](const Bin& bin) { return bin.departures; });
    table.add(
        "share", kShareDecimals, bins, [&](const Bin& bin) { return perPerson(bin.departures, people); },
        Shown::Share);
    return table;
}

ChartTable activityMixTable(std::span<const Bin> bins, const Scenario& scenario) {
    ChartTable table = tableOfStretches(bins);
    for (const StatusId status : statusesOf(scenario))
        table.add(
            nameOf(status, scenario), kShareDecimals, bins,
            [&](const Bin& bin) { return bin.shares[status]; }, Shown::Share);
    return table;
}

ChartTable personTable(const PersonHistory& history, const PlotContent& chart, const Scenario& scenario) {
    ChartTable table{{}, {{"status", 0, {}, {}}}};
    auto spell = history.spells.begin();
    for (const PersonHistory::Sample& sample : history.samples) {
        while (spell->to <= sample.time && std::next(spell) != history.spells.end())
            ++spell;
        table.times.push_back(sample.time);
        table.columns.front().words.emplace_back(nameOf(spell->status, scenario));
    }
    for (const NeedId need : scenario.needs.ids())
        table.add(scenario.needs[need].name, kLevelDecimals, history.samples,
                  [&](const PersonHistory::Sample& sample) { return sample.needs[need]; });

    auto need = scenario.needs.begin();
    for (const PlotContent::Curve& curve : chart.curves)
        if (curve.style == PlotContent::Style::Dashed && !curve.points.isEmpty() &&
            need != scenario.needs.end())
            table.add(
                need++->name + "_threshold", kLevelDecimals, table.times,
                [&](Time time) { return heightAt(curve.points, hoursOf(time)); }, Shown::Not);
    return table;
}

} // namespace workaday
