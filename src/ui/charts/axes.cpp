#include "ui/charts/axes.h"

#include "base/round_step.h"
#include "ui/document/wording.h"

#include <QLocale>

namespace workaday {
namespace {

QString percentLabel(double share) {
    return QCoreApplication::translate("Plot", "%L1 %").arg(share * 100);
}

Time timeOf(double hours) {
    return Time(durationOf(std::round(hours * 3600), kSecond));
}

} // namespace

PlotContent::Axis levelAxis() {
    const auto labelOf = [](double level) { return QLocale().toString(level); };
    return {0, 1.02, {{0, labelOf(0)}, {0.5, labelOf(0.5)}, {1, labelOf(1)}}, labelOf};
}

PlotContent::Axis percentAxis(double highest) {
    double top = std::ceil(highest);
    for (const double round : {1.0, 0.6, 0.4, 0.2, 0.1})
        top = highest <= round ? round : top;
    return {0,
            top,
            {{0, percentLabel(0)}, {top / 2, percentLabel(top / 2)}, {top, percentLabel(top)}},
            percentLabel};
}

PlotContent::Axis numberAxis(double top, const QString& pattern) {
    return {0, top > 0 ? top : 1, {}, [pattern](double value) {
                return pattern.arg(QLocale().toString(value, 'g', 9));
            }};
}

PlotContent::Axis roundAxis(double highest) {
    PlotContent::Axis axis = numberAxis(2 * roundStepFrom(highest / 2));
    for (const double value : {0.0, axis.to / 2, axis.to})
        axis.ticks.push_back({value, axis.labelOf(value)});
    return axis;
}

PlotContent::Axis rowAxis(const QStringList& names) {
    PlotContent::Axis axis{-std::max(1.0, static_cast<double>(names.size())), 0};
    for (const QString& name : names)
        axis.ticks.push_back({-0.5 - static_cast<double>(axis.ticks.size()), name});
    return axis;
}

double hoursOf(Time time) {
    return countOf(time.time_since_epoch(), kHour);
}

PlotContent chartOver(Period period, const QString& title) {
    const auto labelOf = [](double hours) { return Wording::axisLabel(timeOf(hours)); };
    return {
        .title = title, .x = {hoursOf(period.from), hoursOf(period.to), {}, labelOf, true}, .timeAt = timeOf};
}

std::vector<PlotContent::Tick> ticksOf(const PlotContent::Axis& axis, double from, double to, double most) {
    std::vector<PlotContent::Tick> ticks;
    if (!axis.labelOf || (!axis.ticks.empty() && qFuzzyCompare(to - from, axis.to - axis.from))) {
        std::ranges::copy_if(axis.ticks, std::back_inserter(ticks), [&](const PlotContent::Tick& tick) {
            return tick.value >= from - 1e-9 && tick.value <= to + 1e-9;
        });
        return ticks;
    }
    const double least = (to - from) / std::max(most, 2.0);
    const double step =
        axis.isInHours ? countOf(clockStepFrom(durationOf(least, kHour)), kHour) : roundStepFrom(least);
    for (auto count = static_cast<std::int64_t>(std::ceil(from / step - 1e-9));
         static_cast<double>(count) * step <= to + 1e-9; ++count)
        ticks.push_back({static_cast<double>(count) * step, axis.labelOf(static_cast<double>(count) * step)});
    return ticks;
}

} // namespace workaday
