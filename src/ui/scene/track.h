// A walk as it is drawn: from where someone stood, along their route, to where they will stand.
#pragma once

#include "mind/person.h"
#include "routing/route.h"
#include "ui/scene/figure.h"

namespace workaday {

class Track {
public:
    /// `origin` is none for a walk that begins in the street.
    Track(const Person& walker, const Route& route, PlaceId origin);

    /// With a share of the walk's time gone.
    Figure figureAt(double share) const;

private:
    struct Corner {
        Vec2 point;
        /// From the start of the route proper.
        double distance = 0;
    };

    /// Returns its distance.
    double extendTo(Vec2 point);
    Vec2 pointAt(double distance) const;

    Figure arrived_;
    double room_;
    std::vector<Corner> corners_;
    double routeLength_ = 0;
};

} // namespace workaday
