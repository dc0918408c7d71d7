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
        const bool movesOneWay = rates.relief <= 0 || rates.relief >= rates.growth * shape_->greatest();
        return movesOneWay ? clampLevel(level + change(interval, rates))
                           : levelAfterTurns(interval, level, rates);
    }

    /// What it gains at the base rate, unrelieved and before clamping.
    double growthOver(const Interval& interval) const { return growth_ * shape_->over(interval); }

private:
    struct Rates {
        double growth;
        double relief;
    };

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

} // namespace workaday
