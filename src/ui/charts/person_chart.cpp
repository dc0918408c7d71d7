#include "ui/charts/person_chart.h"

#include "analysis/person_history.h"
#include "ui/charts/chart_figures.h"
#include "ui/charts/day_charts.h"
#include "ui/document/colours.h"

namespace workaday {
namespace {

constexpr Duration kLongestSpan = 3 * kDay;
constexpr double kBandHeight = 0.16;

double hoursOf(Time time) {
    return countOf(time.time_since_epoch(), kHour);
}

QList<QPointF> thresholdLine(const World& world, PersonId person, NeedId need, Time from, Time to) {
    const Duration step = world.scenario().needs[need].thresholdCurve.empty() ? to - from : 20 * kMinute;
    QList<QPointF> points;
    for (Time time = from; time < to + step; time += step)
        points.append(
            {hoursOf(std::min(time, to)),
             std::min(1.0, world.model().thresholdAt(world.profileOf(person), need, std::min(time, to)))});
    return points;
}

} // namespace

PlotContent personChart(const Record& record, const Moment& moment, const Wording& wording, PersonId person) {
    const World& world = moment.world();
    const PersonHistory history = historyOf(record, person, moment.time() - kLongestSpan, moment.time());
    const Time from = history.samples.front().time;
    const Time to = std::max(moment.time(), from + kDay);

    PlotContent content{
        .title = QCoreApplication::translate("PersonChart", "Needs and activities, last three days"),
        .x = {hoursOf(from), hoursOf(to), {}},
        .y = levelAxis(),
        .now = hoursOf(moment.time())};
    content.y.from = -kBandHeight;
    const Duration step = to - from > 36 * kHour ? 12 * kHour : 6 * kHour;
    for (Time tick = ceilTo(from, step); tick <= to; tick += step)
        content.x.ticks.push_back({hoursOf(tick), Wording::axisLabel(tick)});

    for (const NeedId need : world.scenario().needs.ids()) {
        const QColor colour = colourOf(need, world);
        content.key.push_back({wording.nameOf(need), colour});
        content.curves.push_back(
            {colour, PlotContent::Style::Dashed, thresholdLine(world, person, need, from, to)});
        PlotContent::Curve& curve = content.curves.emplace_back(colour);
        for (const PersonHistory::Sample& sample : history.samples)
            curve.points.append({hoursOf(sample.time), sample.needs[need]});
    }
    content.key.push_back({QCoreApplication::translate("PersonChart", "╌ threshold")});
    for (const PersonHistory::Spell& spell : history.spells)
        content.bands.push_back({hoursOf(spell.from), hoursOf(spell.to), colourOf(spell.status, world)});
    content.table = personTable(history, content, world.scenario());
    return content;
}

} // namespace workaday
