#include "ui/charts/day_charts.h"

#include "analysis/day_figures.h"
#include "ui/charts/axes.h"
#include "ui/charts/chart_figures.h"
#include "ui/document/colours.h"

namespace workaday {
namespace {

bool hasLines(const Scenario& scenario) {
    return std::ranges::any_of(scenario.placeKinds, [](const PlaceKind& kind) { return kind.capacity > 0; });
}

bool hasLifts(const Scenario& scenario) {
    return std::ranges::any_of(scenario.connectors, &Connector::isLift);
}

} // namespace

DayCharts::DayCharts(const Record& record, const Moment& moment, const Wording& wording)
    : DayCharts(record.binsBetween(moment.time() - kDay, moment.time()), moment.time(), moment.world(),
                wording) {}

DayCharts::DayCharts(std::vector<Bin> bins, Time now, const World& world, const Wording& wording)
    : world_(world), wording_(wording), now_(now), bins_(std::move(bins)) {}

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
    content.y = percentAxis(peak.share);
    content.table = departuresTable(bins_, people);
    const QString remark = dayOf(peak.time) == dayOf(now_) ? tr("Peak: %L1 % of people, %2 today")
                                                           : tr("Peak: %L1 % of people, %2 yesterday");
    content.key = {{bins_.empty() ? tr("Nothing is recorded before this moment")
                    : peak.share == 0
                        ? tr("Nobody has set off in the last 24 hours")
                        : remark.arg(peak.share * 100, 0, 'f', 1).arg(Wording::clock(peak.time))}};
    const QColor colour = colourOf(kTravelStatus, world_);
    addSteps(content, colour, [&](const Bin& bin) { return perPerson(bin.departures, people); });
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

PlotContent DayCharts::waiting() const {
    PlotContent content = frame(tr("Most waiting at once"));
    for (const Bin& bin : bins_)
        content.table.times.push_back(bin.to);
    double top = 10; // so that the ticks are whole people
    const auto add = [&](const QString& name, const char* column, Cause cause, std::uint32_t Mood::* count) {
        content.key.push_back({name, colourOf(cause)});
        content.table.add(column, 0, bins_, [&](const Bin& bin) { return bin.mood.*count; });
        for (const std::span<const Bin> part : yesterdayAndToday()) {
            PlotContent::Curve& curve = content.curves.emplace_back(colourOf(cause));
            for (const Bin& bin : part) {
                curve.points.append({hourOf(bin.to, bin), static_cast<double>(bin.mood.*count)});
                top = std::max(top, curve.points.back().y());
            }
        }
    };
    if (hasLines(world_.scenario()))
        add(tr("in lines"), "in_lines", kLineCause, &Mood::inLines);
    if (hasLifts(world_.scenario()))
        add(tr("at lifts"), "at_lifts", kLiftCause, &Mood::atLifts);
    content.y = roundAxis(top);
    return content;
}

bool DayCharts::canHaveWaiting(const Scenario& scenario) {
    return hasLines(scenario) || hasLifts(scenario);
}

void DayCharts::addSteps(PlotContent& content, const QColor& colour, const Figure& figure) const {
    for (const std::span<const Bin> part : yesterdayAndToday()) {
        PlotContent::Curve& curve = content.curves.emplace_back(colour, PlotContent::Style::Area);
        for (const Bin& bin : part)
            for (const Time edge : {bin.from, bin.to})
                curve.points.append({hourOf(edge, bin), figure(bin)});
    }
}

PlotContent DayCharts::frame(const QString& title) const {
    PlotContent content{
        .title = title, .x = {0, 24, {}}, .now = countOf(timeOfDay(now_), kHour), .wrapsRound = true};
    content.x.labelOf = [](double hour) { return Wording::clock(Time(clockHour(hour))); };
    content.x.isInHours = true;
    content.timeAt = [now = now_](double hour) {
        const Time today = floorTo(now, kDay) + durationOf(hour, kHour);
        return today > now ? today - kDay : today;
    };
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
