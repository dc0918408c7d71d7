// Draws the overlays of a flow estimate, on scales that hold still from one to the next.
#pragma once

#include "ui/document/flow_lines.h"
#include "ui/document/sketch.h"

#include <QCoreApplication>

#include <optional>

namespace workaday {

struct FlowChoice {
    enum class Overlay { None, Flow, Congestion, Change, WalkingTime };

    Overlay overlay = Overlay::None;
    FlowMode mode = FlowMode::Walking;
    /// The name of the kind of place that the walking time is to.
    std::string kind;

    bool operator==(const FlowChoice&) const = default;
};

/// It is for one thread and one run.
class FlowSketcher {
    Q_DECLARE_TR_FUNCTIONS(FlowSketcher)
public:
    /// Null for no overlay. `before` is null until there is an edit, and its flows have been worked out.
    std::shared_ptr<const Sketch> draw(const FlowChoice& choice, const FlowEstimate& estimate,
                                       const LinkFlows* before, bool hasEdit);

private:
    const FlowLines& linesOf(const FlowEstimate& estimate, FlowMode mode);
    Sketch drawFlow(const FlowEstimate& estimate, FlowMode mode);
    Sketch drawCongestion(const FlowEstimate& estimate, FlowMode mode);
    Sketch drawChange(const FlowEstimate& estimate, FlowMode mode, const LinkFlows& before);
    Sketch drawWalkingTime(const World& world, const std::string& kind);

    /// What the lines are of.
    std::shared_ptr<const City> city_;
    PerFlowMode<std::optional<FlowLines>> lines_;
    /// The tops of the scales; zero until they are first needed.
    PerFlowMode<double> mostFlow_;
    double mostMinutes_ = 0;

    /// The latest of the walking time, which the estimate has no part in, and what it is of.
    std::shared_ptr<const Sketch> times_;
    std::shared_ptr<const World> timedWorld_;
    std::string timedKind_;
};

} // namespace workaday
