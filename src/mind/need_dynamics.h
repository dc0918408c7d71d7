// How a need rises and falls between two times. The engine and every moment use this one function.
#pragma once

#include "mind/day_curve.h"
#include "scenario/scenario.h"

#include <algorithm>
#include <memory>

namespace workaday {

class NeedDynamics {
public:
    /// What differs from person to person, and stays the same between two of their events.
    struct Conditions {
        double growthFactor = 1;
        /// Per hour. It is negative if what they are doing worsens the need.
        double relief = 0;
    };

    class Until;

    /// For people whose day runs later by `shift`.
    explicit NeedDynamics(const Need& need, Duration shift = {});

    /// Whether two needs have the same shape over the day.
    static bool haveSameShape(const Need& one, const Need& other);
    /// For a need of the same shape, whose table it shares.
    NeedDynamics withRatesOf(const Need& need, double growthFactor) const;

    /// What a level has become after the interval, within 0 and 1. One long step gives what many short ones
    /// give.
    double levelAfter(const Interval& interval, double level, Conditions conditions) const {
        const Rates rates{growth_ * conditions.growthFactor, conditions.relief};
        return isOneWay(rates.relief, rates.growth * shape_->greatest())
                   ? clampLevel(level + change(interval, rates))
                   : levelAfterTurns(interval, level, rates);
    }

    /// How fast it falls then, per hour and before clamping. Zero if it rises at any time of day.
    double steadyFallAt(Time time, Conditions conditions) const {
        const double growth = growth_ * conditions.growthFactor;
        return conditions.relief >= growth * shape_->greatest()
                   ? conditions.relief - growth * shape_->at(time)
                   : 0;
    }

    /// It never rises by more than this in an hour.
    double fastestRise(Conditions conditions) const {
        return range_.to *
               (growth_ * conditions.growthFactor * shape_->greatest() - std::min(0.0, conditions.relief));
    }

    /// What it gains at the base rate, unrelieved and before clamping.
    double growthOver(const Interval& interval) const { return growth_ * shape_->over(interval); }

private:
    struct Rates {
        double growth;
        double relief;
    };

    /// Whether the relief is not between none and the steepest growth. As one comparison, it is guessed
    /// right.
    static bool isOneWay(double relief, double steepest) { return std::min(relief, steepest - relief) <= 0; }
    double clampLevel(double level) const { return std::min(std::max(level, range_.from), range_.to); }
    double change(const Interval& interval, Rates rates) const {
        return rates.growth * shape_->over(interval) - rates.relief * interval.hours();
    }
    double levelAfterTurns(const Interval& interval, double level, Rates rates) const;
    double followTurns(Time from, Time to, double level, Rates rates) const;

    /// From 0 to 1, or to 0 if it is switched off. Against constants, compilers clamp with branches, which
    /// are often guessed wrong.
    Span range_;
    double growth_;
    /// What the hours, the body clock and the curve multiply growth by. Never negative.
    std::shared_ptr<const DayCurve> shape_;
};

/// For many people's levels at one time. They agree with `levelAfter` only up to rounding, so they must not
/// feed the state.
class NeedDynamics::Until {
public:
    Until(const NeedDynamics& dynamics, Time time)
        : dynamics_(dynamics), shape_(*dynamics.shape_), steepest_(dynamics.growth_ * shape_.greatest()),
          shapeUpToEnd_(shape_.upTo(Interval::locate(time))) {}

    bool movesOneWay(Conditions conditions) const {
        return isOneWay(conditions.relief, steepest_ * conditions.growthFactor);
    }
    /// For conditions under which it does.
    double levelFrom(const Interval::Position& start, double hours, double level,
                     Conditions conditions) const {
        const double growth =
            dynamics_.growth_ * conditions.growthFactor * (shapeUpToEnd_ - shape_.upTo(start));
        return dynamics_.clampLevel(level + growth - conditions.relief * hours);
    }

private:
    const NeedDynamics& dynamics_;
    const DayCurve& shape_;
    double steepest_;
    double shapeUpToEnd_;
};

} // namespace workaday
