// How a need rises and falls between two times. The engine and every moment use this one function.
#pragma once

#include "mind/day_curve.h"
#include "scenario/scenario.h"

namespace workaday {

class NeedDynamics {
public:
    /// What differs from person to person, and stays the same between two of their events.
    struct Conditions {
        double growthFactor = 1;
        bool isRelieved = false;
    };

    explicit NeedDynamics(const Need& need);

    /// The level at `to`, within 0 and 1. One long step gives what many short ones give.
    double levelAt(Time to, Time from, double level, Conditions conditions) const;

    /// What it gains at the base rate, unrelieved and before clamping.
    double growthBetween(Time from, Time to) const { return growth_ * shape_.between(from, to); }

private:
    struct Rates {
        double growth;
        double relief;
    };

    double change(Time from, Time to, Rates rates) const;
    double followTurns(Time to, Time from, double level, Rates rates) const;

    bool isEnabled_;
    double growth_;
    double relief_;
    /// What the hours and the body clock multiply growth by. Never negative.
    DayCurve shape_;
};

} // namespace workaday
