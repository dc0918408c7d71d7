// The share of the people that an export is limited to.
#pragma once

#include "base/dice.h"
#include "traffic/vehicle.h"

namespace workaday {

/// Keyed by the seed and the person, so every format has the same people, and a larger share keeps them all.
struct PeopleSample {
    std::int64_t seed = 0;
    double share = 1;

    bool has(PersonId person) const { return has(carOf(person)); }
    /// A car goes with its owner, and through traffic is thinned by the same share.
    bool has(VehicleId vehicle) const {
        return share >= 1 || Dice(seed, Purpose("export sample"), vehicle.index()).chance(share);
    }
};

} // namespace workaday
