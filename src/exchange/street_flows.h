// How much was walked and driven on each link of a city, and so along each of its streets.
#pragma once

#include "exchange/travels.h"

namespace workaday {

/// A flow is the distance that was travelled on something, over its length: one for each who went all along.
class StreetFlows {
public:
    struct Flow {
        double walking = 0;
        double driving = 0;
    };

    /// The city is the one that the part is in.
    void add(const TripPart& part, const City& city);

    double on(EdgeId edge) const { return edge.index() < edges_.size() ? edges_[edge] : 0; }
    double on(LaneId lane) const { return lane.index() < lanes_.size() ? lanes_[lane] : 0; }
    /// Each piece of a link counts for the nearest street that it runs along, if there is one. The city must
    /// be no earlier a revision than any that was added.
    IdVector<StreetId, Flow> alongStreets(const City& city) const;

private:
    IdVector<EdgeId, double> edges_;
    IdVector<LaneId, double> lanes_;
};

/// None for a street that has been removed.
std::vector<Vec2> centreLineOf(const City& city, StreetId street);

} // namespace workaday
