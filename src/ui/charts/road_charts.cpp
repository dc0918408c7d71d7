// The part of DayCharts that is about the traffic.
#include "ui/charts/axes.h"
#include "ui/charts/day_charts.h"

namespace workaday {
namespace {

constexpr QColor kDriving(0x3d, 0x8f, 0xd1);
constexpr QColor kWalking(0xe6, 0x9f, 0x00);
constexpr QColor kDelay(0xd5, 0x5e, 0x00);
/// An axis reaches at least this far, so that its ticks are whole numbers.
constexpr double kLeastTop = 10;

/// Someone drives off a little after they depart, so a bin can have more drives than departures.
std::uint32_t walksIn(const Bin& bin) {
    return bin.departures - std::min(bin.departures, bin.roads.drives);
}

} // namespace

PlotContent DayCharts::underWay() const {
    PlotContent content = roadFrame(tr("Vehicles under way"));
    const auto figure = [](const Bin& bin) { return static_cast<double>(bin.roads.underWay); };
    content.table.add("vehicles", 1, bins_, figure);
    addSteps(content, kDriving, figure);
    content.y = roundAxis(std::max(kLeastTop, content.highest()));
    return content;
}

PlotContent DayCharts::meanSpeed() const {
    PlotContent content = roadFrame(tr("Mean speed, km/h"));
    const auto figure = [](const Bin& bin) { return static_cast<double>(bin.roads.speed) * 3.6; };
    content.table.add("km_per_hour", 1, bins_, figure);
    addLineWhileDriven(content, kDriving, figure);
    content.y = roundAxis(std::max(kLeastTop, content.highest()));
    return content;
}

PlotContent DayCharts::delay() const {
    PlotContent content = roadFrame(tr("Driving time lost"));
    const auto figure = [](const Bin& bin) { return static_cast<double>(bin.roads.delay); };
    content.table.add("share_lost", 4, bins_, figure, ChartTable::Shown::Share);
    addLineWhileDriven(content, kDelay, figure);
    content.y = percentAxis(content.highest());
    return content;
}

PlotContent DayCharts::parked() const {
    PlotContent content = roadFrame(tr("Cars parked away from home"));
    const auto figure = [](const Bin& bin) { return static_cast<double>(bin.roads.parked); };
    content.table.add("parked_at_end", 0, bins_, figure);
    addSteps(content, kDriving, figure);
    content.y = roundAxis(std::max(kLeastTop, content.highest()));
    return content;
}

PlotContent DayCharts::modeSplit() const {
    PlotContent content = roadFrame(tr("Setting off per ten minutes"));
    content.table.add("on_foot", 0, bins_, walksIn);
    content.table.add("by_car", 0, bins_, [](const Bin& bin) { return bin.roads.drives; });
    addSteps(content, kWalking, [](const Bin& bin) { return walksIn(bin) + bin.roads.drives; });
    addSteps(content, kDriving, [](const Bin& bin) { return bin.roads.drives; });
    content.y = roundAxis(std::max(kLeastTop, content.highest()));

    double departures = 0;
    double drives = 0;
    for (const Bin& bin : bins_) {
        departures += bin.departures;
        drives += bin.roads.drives;
    }
    const int byCar = qRound(100 * drives / std::max({departures, drives, 1.0}));
    content.key = {{departures == 0 ? tr("on foot") : tr("on foot %L1 %").arg(100 - byCar), kWalking},
                   {departures == 0 ? tr("by car") : tr("by car %L1 %").arg(byCar), kDriving}};
    return content;
}

PlotContent DayCharts::roadFrame(const QString& title) const {
    PlotContent content = frame(title);
    for (const Bin& bin : bins_)
        content.table.times.push_back(bin.from);
    return content;
}

void DayCharts::addLineWhileDriven(PlotContent& content, const QColor& colour, const Figure& figure) const {
    const auto isEmpty = [](const Bin& bin) { return bin.roads.underWay == 0; };
    for (const std::span<const Bin> part : yesterdayAndToday()) {
        for (auto first = std::ranges::find_if_not(part, isEmpty); first != part.end();) {
            const auto end = std::find_if(first, part.end(), isEmpty);
            const std::span<const Bin> driven(first, end);
            QList<QPointF>& points = content.curves.emplace_back(colour).points;
            points.append({hourOf(first->from, *first), figure(*first)});
            for (const Bin& bin : driven)
                points.append({hourOf(bin.from + (bin.to - bin.from) / 2, bin), figure(bin)});
            points.append({hourOf(driven.back().to, driven.back()), figure(driven.back())});
            first = std::find_if_not(end, part.end(), isEmpty);
        }
    }
}

} // namespace workaday
