// A walk as it is drawn: from where someone stood, along their route, to where they will stand.
// Among cars it is the route alone, so that a walker is drawn on a crossing just when the drivers see them
// there.
#pragma once

#include "mind/person.h"
#include "routing/route.h"
#include "ui/scene/people/figure.h"

namespace workaday {

class Track {
public:
    /// `origin` is none for a walk that begins in the street.
    Track(const Person& walker, const Route& route, PlaceId origin);

    struct Stride {
        Figure figure;
        /// They go straight on, with the same room, up to this share and at this many metres for a whole one.
        double until = 0;
        double pace = 0;
    };

    /// With a share of the walk's time gone.
    Stride strideAt(double share) const;

private:
    struct Corner {
        Vec2 point;
        /// From the start of the route proper.
        double distance = 0;
    };

    void keepTo(const Route& route, const WalkGraph& walks);
    /// Returns its distance.
    double extendTo(Vec2 point);
    std::vector<Corner>::const_iterator cornerAfter(double distance) const;
    Vec2 pointAt(double distance) const;

    Figure arrived_;
    double room_;
    bool isAmongCars_;
    std::vector<Corner> corners_;
    double routeLength_ = 0;
};

} // namespace workaday
