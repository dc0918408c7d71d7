#include "ui/charts/tally_chart.h"

#include "analysis/period.h"
#include "record/rule_details.h"
#include "ui/charts/axes.h"
#include "ui/document/wording.h"

namespace workaday {
namespace {

constexpr Duration kLongestShown = 7 * kDay;
/// The chart goes on for this long after the last change, and is never shorter.
constexpr Duration kQuietEnd = 30 * kMinute;
/// Beyond either, reading the events could hold up the window.
constexpr Duration kLongestExact = 4 * kHour;
constexpr std::size_t kMostEventsRead = 1'000'000;
/// Steps closer than this share of the axis are drawn as one.
constexpr double kFinestShare = 1.0 / 600;
constexpr int kTallyDecimals = 4;

/// Okabe and Ito's palette for colour-blind eyes, without its black and yellow, which a theme would hide.
constexpr std::array<QRgb, 7> kTallyColours{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7,
                                            0xd55e00, 0x0072b2, 0x8c8c8c};

/// A bin that is not finished is left out.
std::size_t roughEventsIn(Period period, const Record& record) {
    std::size_t events = 0;
    for (Time time = period.from; time < period.to; time += kBinLength)
        if (const Bin* bin = record.binAt(time))
            events += bin->events;
    return events;
}

PlotContent::Axis axisBetween(double lowest, double highest) {
    PlotContent::Axis axis = roundAxis(std::max(2.0, highest));
    if (lowest < 0) {
        axis.from = -roundAxis(std::max(2.0, -lowest)).to;
        axis.ticks.clear();
    }
    axis.to *= 1.02; // or a line along the top would be cut in half
    return axis;
}

/// A figure that is counted once, late, such as how long it all took, runs off the top and does not flatten
/// the rest.
double heightFor(const auto& curves) {
    double highest = 0;
    double highestLate = 0;
    for (const auto& curve : curves) {
        const auto first = std::ranges::find_if(curve.points, [](QPointF point) { return point.y() != 0; });
        if (first == curve.points.end())
            continue;
        const bool isLate =
            2 * first->x() > curve.points.front().x() + curve.points.back().x() &&
            std::all_of(first, curve.points.end(), [&](QPointF point) { return point.y() == first->y(); });
        double& top = isLate ? highestLate : highest;
        top = std::max(top, std::ranges::max(curve.points, {}, &QPointF::y).y());
    }
    return highest > 0 && highestLate > 3 * highest ? highest : std::max(highest, highestLate);
}

} // namespace

std::span<const Tally> talliesAt(const Moment& moment) {
    const Commons* commons = moment.people().commons();
    return commons ? std::span(commons->tallies) : std::span<const Tally>();
}

QColor colourOfTally(std::size_t index) {
    return kTallyColours[index % kTallyColours.size()];
}

PlotContent TallyChart::at(const Record& record, const Moment& moment) {
    const std::span tallies = talliesAt(moment);
    std::vector<Step> steps = coarseSteps(record, moment);
    const Period period = livelyPartOf(steps);
    std::erase_if(steps, [&](const Step& step) { return step.time < period.from || step.time > period.to; });
    const bool isExact = !tallies.empty() && period.length() <= kLongestExact &&
                         roughEventsIn(period, record) <= kMostEventsRead;
    if (isExact)
        steps = exactSteps(record, moment, steps.front(), period.to);

    const Time axisEnd =
        std::max(period.from + kQuietEnd, floorTo(period.to + kBinLength - Duration(1), kBinLength));
    PlotContent content = chartOver({period.from, axisEnd}, tr("Tallies"));
    content.now = hoursOf(moment.time());
    draw(content, steps, tallies, isExact);
    if (tallies.empty())
        content.key = {{tr("No rule has a tally")}};
    else if (period.to < moment.time())
        content.key.push_back({tr("unchanged up to %1").arg(Wording::dayAndClock(moment.time()))});
    return content;
}

/// At the ends of bins, and at the moment.
std::vector<TallyChart::Step> TallyChart::coarseSteps(const Record& record, const Moment& moment) {
    const Time from = std::max(record.start(), moment.time() - kLongestShown);
    std::vector<Step> steps;
    if (from == record.start() && !record.hasFolded())
        steps.push_back({from, {}});
    for (const Bin* bin = record.binAt(from); bin && bin->to < moment.time(); bin = record.binAt(bin->to))
        steps.push_back({bin->to, bin->tallies});
    Step& now = steps.emplace_back(Step{moment.time(), {}});
    std::ranges::transform(talliesAt(moment), std::back_inserter(now.totals), &Tally::total);
    return steps;
}

/// From the step before the first change to one a while after the last. If nothing changes, all of it.
Period TallyChart::livelyPartOf(std::span<const Step> coarse) {
    std::optional<Period> lively;
    for (std::size_t index = 1; index < coarse.size(); ++index) {
        const Step& before = coarse[index - 1];
        const Step& after = coarse[index];
        for (std::size_t tally = 0; tally < after.totals.size(); ++tally)
            if (after[tally] != before[tally])
                lively = {lively ? lively->from : before.time, after.time};
    }
    const Period whole{coarse.front().time, coarse.back().time};
    return lively ? Period{lively->from, lively->to + kQuietEnd}.within(whole) : whole;
}

std::vector<TallyChart::Step> TallyChart::exactSteps(const Record& record, const Moment& moment,
                                                     const Step& start, Time end) {
    if (read_.empty() || read_.front().time != start.time || nextEvent_ < record.firstEvent()) {
        read_ = {start};
        readUntil_ = start.time;
        nextEvent_ = firstEventFrom(record, start.time);
    }
    const std::span tallies = talliesAt(moment);
    const EventLog& events = record.events();
    for (; readUntil_ < end && nextEvent_ < events.end() && events.timeOf(nextEvent_) < end; ++nextEvent_) {
        if (events.kindOf(nextEvent_) != EventKind::Tallied)
            continue;
        const Event event = events[nextEvent_];
        const auto tally = static_cast<std::size_t>(
            std::ranges::find(tallies, tallyNameOf(event, *record.worldAt(event.time)), &Tally::name) -
            tallies.begin());
        if (tally == tallies.size())
            continue;
        if (read_.size() == 1 || read_.back().time != event.time)
            read_.push_back({event.time, read_.back().totals});
        read_.back().totals.resize(std::max(read_.back().totals.size(), tally + 1));
        read_.back().totals[tally] += countIn(event).amount;
    }
    readUntil_ = std::max(readUntil_, end);

    // A moment holds the events before its time.
    std::vector steps(read_.begin(),
                      std::ranges::lower_bound(read_.begin() + 1, read_.end(), end, {}, &Step::time));
    steps.push_back({end, steps.back().totals});
    return steps;
}

void TallyChart::draw(PlotContent& content, std::span<const Step> steps, std::span<const Tally> tallies,
                      bool isExact) {
    const double finest = kFinestShare * (content.x.to - content.x.from);
    double lowest = 0;
    for (const Step& step : steps)
        content.table.times.push_back(step.time);
    for (std::size_t tally = 0; tally < tallies.size(); ++tally) {
        content.key.push_back({QString::fromStdString(tallies[tally].name), colourOfTally(tally)});
        const bool isWhole = std::ranges::all_of(
            steps, [&](const Step& step) { return step[tally] == std::round(step[tally]); });
        content.table.add(tallies[tally].name, isWhole ? 0 : kTallyDecimals, steps,
                          [&](const Step& step) { return step[tally]; });
        QList<QPointF>& points = content.curves.emplace_back(colourOfTally(tally)).points;
        for (const Step& step : steps) {
            const QPointF point(hoursOf(step.time), step[tally]);
            if (!std::isfinite(point.y()))
                break;
            lowest = std::min(lowest, point.y());
            if (points.size() > 1 && point.x() - points.back().x() < finest && &step != &steps.back()) {
                // The end of a level stretch stays, or the whole of it would slope.
                if (isExact && points.back().x() != points[points.size() - 2].x())
                    points.append(QPointF(points.back()));
                points.back().setY(point.y());
                continue;
            }
            if (isExact && !points.isEmpty() && points.back().y() != point.y())
                points.append({point.x(), points.back().y()});
            points.append(point);
        }
    }
    content.y = axisBetween(lowest, heightFor(content.curves));
}

} // namespace workaday
