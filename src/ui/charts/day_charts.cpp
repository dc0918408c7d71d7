#include "ui/charts/day_charts.h"

#include "analysis/day_figures.h"
#include "ui/charts/chart_figures.h"
#include "ui/document/colours.h"

#include <QLocale>

namespace workaday {
namespace {

/// The hour of a time on the day of the bin, so that a bin's end can be 24.
double hourOf(Time time, const Bin& bin) {
    return countOf(time - floorTo(bin.from, kDay), kHour);
}

PlotContent::Axis percentAxis(double top) {
    PlotContent::Axis axis{0, top, {}};
    for (const double value : {0.0, top / 2, top})
        axis.ticks.push_back({value, DayCharts::tr("%L1 %").arg(value * 100)});
    return axis;
}

double roundedUp(double share) {
    for (const double top : {0.1, 0.2, 0.4, 0.6, 1.0})
        if (share <= top)
            return top;
    return std::ceil(share);
}

} // namespace

PlotContent::Axis levelAxis() {
    return {
        0, 1.02, {{0, QLocale().toString(0)}, {0.5, QLocale().toString(0.5)}, {1, QLocale().toString(1)}}};
}

DayCharts::DayCharts(const Record& record, const Moment& moment, const Wording& wording)
    : world_(moment.world()), wording_(wording), now_(moment.time()),
      bins_(record.binsBetween(now_ - kDay, now_)) {}

PlotContent DayCharts::meanNeeds() const {
    PlotContent content = frame(tr("Mean of each need"));
    content.y = levelAxis();
    content.table = meanNeedsTable(bins_, world_.scenario());
    for (const NeedId need : world_.scenario().needs.ids()) {
        content.key.push_back({wording_.nameOf(need), colourOf(need, world_)});
        for (const std::span<const Bin> part : yesterdayAndToday()) {
            PlotContent::Curve& curve = content.curves.emplace_back(colourOf(need, world_));
            for (const Bin& bin : part)
                curve.points.append({hourOf(bin.to, bin), bin.meanNeeds[need]});
        }
    }
    return content;
}

PlotContent DayCharts::departures() const {
    const std::size_t people = world_.population().size();
    const DeparturePeak peak = departurePeakOf(bins_, people);
    PlotContent content = frame(tr("Departures per ten minutes"));
    content.y = percentAxis(roundedUp(peak.share));
    content.table = departuresTable(bins_, people);
    const QString remark = dayOf(peak.time) == dayOf(now_) ? tr("Peak: %L1 % of people, %2 today")
                                                           : tr("Peak: %L1 % of people, %2 yesterday");
    content.key = {{peak.share == 0
                        ? tr("Nobody has set off in the last 24 hours")
                        : remark.arg(peak.share * 100, 0, 'f', 1).arg(Wording::clock(peak.time))}};
    const QColor colour = colourOf(kTravelStatus, world_);
    for (const std::span<const Bin> part : yesterdayAndToday()) {
        PlotContent::Curve& curve = content.curves.emplace_back(colour, PlotContent::Style::Area);
        for (const Bin& bin : part)
            for (const Time edge : {bin.from, bin.to})
                curve.points.append({hourOf(edge, bin), perPerson(bin.departures, people)});
    }
    content.curves.push_back({colour, PlotContent::Style::Dashed, {{0, peak.share}, {24, peak.share}}});
    return content;
}

PlotContent DayCharts::activityMix() const {
    PlotContent content = frame(tr("What people are doing"));
    content.y = percentAxis(1);
    content.table = activityMixTable(bins_, world_.scenario());
    std::vector<StatusId> stacked;
    for (const StatusId status : statusesOf(world_.scenario())) {
        stacked.push_back(status);
        content.key.push_back({wording_.nameOf(status), colourOf(status, world_)});
        for (const std::span<const Bin> part : yesterdayAndToday()) {
            PlotContent::Curve& curve =
                content.curves.emplace_back(colourOf(status, world_), PlotContent::Style::Area);
            for (const Bin& bin : part) {
                double top = 0;
                for (const StatusId below : stacked)
                    top += bin.shares[below];
                if (&bin == &part.front())
                    curve.points.append({hourOf(bin.from, bin), top});
                curve.points.append({hourOf(bin.from + (bin.to - bin.from) / 2, bin), top});
                if (&bin == &part.back())
                    curve.points.append({hourOf(bin.to, bin), top});
            }
        }
    }
    // Each area reaches down to the axis, so the tallest is drawn first.
    std::ranges::reverse(content.curves);
    return content;
}

PlotContent DayCharts::frame(const QString& title) const {
    PlotContent content{.title = title, .x = {0, 24, {}}, .now = countOf(timeOfDay(now_), kHour)};
    for (int hour = 0; hour < 24; hour += 6)
        content.x.ticks.push_back({static_cast<double>(hour), Wording::clock(Time(hour * kHour))});
    content.x.ticks.push_back({24, QStringLiteral("24:00")});
    return content;
}

std::array<std::span<const Bin>, 2> DayCharts::yesterdayAndToday() const {
    const auto today = std::ranges::lower_bound(bins_, floorTo(now_, kDay), {}, &Bin::from);
    return {std::span(bins_.begin(), today), std::span(today, bins_.end())};
}

} // namespace workaday
