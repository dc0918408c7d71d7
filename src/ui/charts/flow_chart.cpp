#include "ui/charts/flow_chart.h"

#include "ui/charts/axes.h"
#include "ui/document/flow_estimate.h"

#include <QCoreApplication>

#include <cmath>

namespace workaday {
namespace {

class FlowChart {
    Q_DECLARE_TR_FUNCTIONS(FlowChart)
};

/// The power of ten at the foot of the scale.
constexpr double kFoot = -4;
constexpr double kFewestRounds = 10;

} // namespace

PlotContent convergenceChart(const FlowEstimate& estimate) {
    using Round = FlowEstimate::Round;
    const std::vector<Round>& rounds = estimate.rounds;
    PlotContent content{.title = FlowChart::tr("Change in each round")};
    content.x =
        numberAxis(std::max(kFewestRounds, rounds.empty() ? 0 : static_cast<double>(rounds.back().number)));
    content.x.from = rounds.empty() ? 0 : static_cast<double>(rounds.front().number) - 2;
    content.y = {kFoot - 0.1, 0, {}, [](double power) {
                     return FlowChart::tr("%L1 %").arg(100 * std::pow(10, power), 0, 'g', 3);
                 }};
    for (const double power : {kFoot, kFoot / 2, 0.0})
        content.y.ticks.push_back({power, content.y.labelOf(power)});

    content.table.add("round", 0, rounds, [](const Round& round) { return round.number; });
    for (const FlowMode mode : kFlowModes) {
        if (estimate.flows[mode].empty())
            continue;
        const bool isWalking = mode == FlowMode::Walking;
        PlotContent::Curve curve{isWalking ? QColor(0x2a7fe0) : QColor(0xe8710a),
                                 isWalking ? PlotContent::Style::Line : PlotContent::Style::Dashed};
        for (const Round& round : rounds)
            curve.points.append(
                {static_cast<double>(round.number), std::clamp(std::log10(round.change[mode]), kFoot, 0.0)});
        content.key.push_back(
            {isWalking ? FlowChart::tr("walking") : FlowChart::tr("driving"), curve.colour});
        content.curves.push_back(std::move(curve));
        content.table.add(isWalking ? "walking" : "driving", 6, rounds,
                          [&](const Round& round) { return round.change[mode]; });
    }
    return content;
}

} // namespace workaday
