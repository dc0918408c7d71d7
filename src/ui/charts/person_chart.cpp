#include "ui/charts/person_chart.h"

#include "analysis/person_history.h"
#include "ui/charts/axes.h"
#include "ui/charts/chart_figures.h"
#include "ui/document/colours.h"

namespace workaday {
namespace {

constexpr Duration kLongestSpan = 3 * kDay;
constexpr double kBandHeight = 0.16;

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

Period recentDaysOf(PersonId person, const Moment& moment) {
    const Standing* standing = moment.person(person).standing();
    const Time from = moment.time() - kLongestSpan;
    return {standing && standing->generation > 0 ? std::max(from, standing->movedIn + Duration(1)) : from,
            moment.time()};
}

PlotContent recentChart(const Record& record, Period days, const Wording& wording, PersonId person) {
    PlotContent content = personChart(record, days, wording, person);
    content.title = QCoreApplication::translate("PersonChart", "Needs and activities, last three days");
    content.now = hoursOf(days.to);
    return content;
}

PlotContent personChart(const Record& record, Period period, const Wording& wording, PersonId person) {
    const World& world = *record.worldAt(period.to);
    const PersonHistory history = historyOf(record, person, period.from, period.to);
    const Time from = history.samples.front().time;
    const Time to = std::max(period.to, from + kDay);
    PlotContent content = chartOver({from, to}, {});
    content.y = levelAxis();
    content.y.from = -kBandHeight;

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
        content.shapes.push_back(
            {QRectF(QPointF(hoursOf(spell.from), -kBandHeight), QPointF(hoursOf(spell.to), -0.02)),
             colourOf(spell.status, world)});
    content.table = personTable(history, content, world.scenario());
    return content;
}

bool isSlowToTrace(const World& world) {
    return world.population().size() > 2'000;
}

} // namespace workaday
