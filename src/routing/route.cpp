#include "routing/route.h"

namespace workaday {

Millimetres Route::walkedLength(const WalkGraph& walks) const {
    Millimetres sum = 0;
    for (const Stretch& stretch : stretches)
        sum += walks.edges[stretch.edge].walked(stretch.extent());
    return sum;
}

Spot Route::spotAt(double share, const WalkGraph& walks) const {
    auto remaining = static_cast<Millimetres>(share * walkedLength(walks));
    for (const Stretch& stretch : stretches) {
        const Millimetres walked = walks.edges[stretch.edge].walked(stretch.extent());
        if (remaining <= walked) {
            const auto along =
                static_cast<Millimetres>(std::int64_t{remaining} * stretch.extent() / std::max(1, walked));
            return {stretch.edge, stretch.from + (stretch.to > stretch.from ? along : -along)};
        }
        remaining -= walked;
    }
    return {stretches.back().edge, stretches.back().to};
}

} // namespace workaday
