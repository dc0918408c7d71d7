#include "ui/charts/comparison_charts.h"

#include "analysis/day_figures.h"
#include "exchange/cells.h"
#include "ui/charts/axes.h"
#include "ui/document/colours.h"
#include "ui/document/wording.h"

namespace workaday {
namespace {

using Shown = ChartTable::Shown;

/// A long period's bins are averaged in runs, down to about this many points.
constexpr std::size_t kMostPoints = 500;

} // namespace

ComparisonCharts::ComparisonCharts(const Comparison& comparison, std::array<QString, 2> names)
    : comparison_(comparison), names_(std::move(names)) {}

QString ComparisonCharts::labelOf(const std::string& activity) {
    return activity == kTravelName ? Wording::tr("travel")
           : activity == kIdleName ? Wording::tr("idle")
                                   : QString::fromStdString(activity);
}

PlotContent ComparisonCharts::activities(const std::string& only) const {
    PlotContent content = frame(tr("What people are doing"));
    double highest = 0;
    for (const std::size_t side : {0U, 1U}) {
        const World& world = *comparison_.worlds[side];
        for (const StatusId status : statusesOf(world.scenario()))
            if (const std::string name(nameOf(status, world.scenario())); only.empty() || name == only)
                highest =
                    std::max(highest, addCurve(content, side, name, colourOf(status, world), Shown::Share,
                                               [&](const Bin& bin) { return bin.shares[status]; }));
    }
    for (PlotContent::KeyEntry& entry : content.key)
        entry.name = labelOf(entry.name.toStdString());
    content.y = percentAxis(std::min(highest, 1.0));
    return content;
}

PlotContent ComparisonCharts::meanNeeds() const {
    PlotContent content = frame(tr("Mean of each need"));
    content.y = levelAxis();
    for (const std::size_t side : {0U, 1U}) {
        const World& world = *comparison_.worlds[side];
        for (const NeedId need : world.scenario().needs.ids())
            addCurve(content, side, world.scenario().needs[need].name, colourOf(need, world), Shown::Number,
                     [&](const Bin& bin) { return bin.meanNeeds[need]; });
    }
    return content;
}

PlotContent ComparisonCharts::departures() const {
    PlotContent content = frame(tr("Departures per ten minutes"));
    double highest = 0;
    for (const std::size_t side : {0U, 1U}) {
        const World& world = *comparison_.worlds[side];
        highest = std::max(highest, addCurve(content, side, "departures", colourOf(kTravelStatus, world),
                                             Shown::Share, [&](const Bin& bin) {
                                                 return perPerson(bin.departures, world.population().size());
                                             }));
    }
    content.key.resize(names_.size());
    content.y = percentAxis(highest);
    return content;
}

PlotContent ComparisonCharts::figures() const {
    using Row = Comparison::Figure;
    constexpr double kBlank = std::numeric_limits<double>::quiet_NaN();
    PlotContent content{.title = tr("Figures")};
    content.table.add("figure", 0, comparison_.figures, [](const Row& row) { return formatKey(row.key); });
    for (const std::size_t side : {0U, 1U})
        content.table.add(names_[side].toStdString(), kShareDecimals, comparison_.figures,
                          [&](const Row& row) { return row.values[side].value_or(kBlank); });
    content.table.add("difference", kShareDecimals, comparison_.figures,
                      [&](const Row& row) { return row.difference().value_or(kBlank); });
    for (const auto& [name, time] :
         {std::pair("from", comparison_.period.from), {"to", comparison_.period.to}})
        content.table.add(name, 0, comparison_.figures,
                          [text = formatTime(time)](const Row&) { return text; });
    return content;
}

PlotContent ComparisonCharts::frame(const QString& title) const {
    PlotContent content = chartOver(comparison_.period, title);
    content.key = {{tr("╌ %1").arg(names_[0])}, {tr("━ %1").arg(names_[1])}};
    for (const Bin& bin : comparison_.bins[0])
        content.table.times.push_back(bin.from);
    return content;
}

double ComparisonCharts::addCurve(PlotContent& content, std::size_t side, const std::string& name,
                                  const QColor& colour, Shown shownAs, const Figure& figure) const {
    const std::vector<Bin>& bins = comparison_.bins[side];
    const QString label = QString::fromStdString(name);
    if (std::ranges::count(content.key, label, &PlotContent::KeyEntry::name) == 0)
        content.key.push_back({label, colour});
    content.table.add(name + " (" + names_[side].toStdString() + ')', kShareDecimals, bins, figure, shownAs);

    // Beside the other run's, to be read as a pair.
    auto& columns = content.table.columns;
    if (const auto other = std::ranges::find(columns, name + " (" + names_[0].toStdString() + ')',
                                             &ChartTable::Column::name);
        side == 1 && other != columns.end())
        std::rotate(other + 1, columns.end() - 1, columns.end());

    PlotContent::Curve& curve = content.curves.emplace_back(colour, side == 0 ? PlotContent::Style::Dashed
                                                                              : PlotContent::Style::Line);
    double highest = 0;
    const std::size_t stride = bins.size() / kMostPoints + 1;
    for (std::size_t first = 0; first < bins.size(); first += stride) {
        const std::span part = std::span(bins).subspan(first, std::min(stride, bins.size() - first));
        double mean = 0;
        for (const Bin& bin : part)
            mean += figure(bin) / static_cast<double>(part.size());
        curve.points.append({(hoursOf(part.front().from) + hoursOf(part.back().to)) / 2, mean});
        highest = std::max(highest, mean);
    }
    return highest;
}

} // namespace workaday
