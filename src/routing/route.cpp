#include "routing/route.h"

#include <cstdlib>

namespace workaday {

Spot Route::spotAt(double share) const {
    auto remaining = static_cast<Millimetres>(share * length);
    for (const Stretch& stretch : stretches) {
        const Millimetres extent = std::abs(stretch.to - stretch.from);
        if (remaining <= extent)
            return {stretch.edge, stretch.from + (stretch.to > stretch.from ? remaining : -remaining)};
        remaining -= extent;
    }
    return {stretches.back().edge, stretches.back().to};
}

} // namespace workaday
