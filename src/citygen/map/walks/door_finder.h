// Finds where a place on a map opens on the walks.
#pragma once

#include "city/atlas.h"
#include "citygen/map/walks/walk_plan.h"

namespace workaday {

/// A place that is further than this from any walk is out of reach, in metres.
inline constexpr double kFurthestDoor = 120;

struct Approach {
    StrandId strand;
    double along = 0;
    /// The one of the place's points that it leads to.
    Vec2 from;
};

/// Any thread may ask.
class DoorFinder {
public:
    /// The walks must have been settled.
    DoorFinder(const WalkPlan& walks, const Carriageways& roads, const Atlas& atlas);

    /// The nearest point of a walk to any of the points that is not across water, a railway or a motorway.
    std::optional<Approach> nearestTo(std::span<const Vec2> points) const;

private:
    struct Piece {
        Vec2 from;
        Vec2 to;
        StrandId strand;
        /// Of its strand, at its start.
        double along = 0;
        /// A bridge or a tunnel counts as further off than it is.
        double handicap = 0;
    };

    void addBarrier(std::span<const Vec2> points);
    bool isBarred(Vec2 from, Vec2 to) const;
    std::optional<Approach> nearestWithin(std::span<const Vec2> points, double reach) const;

    std::vector<Piece> pieces_;
    BoxGrid pieceGrid_{30};
    std::vector<std::pair<Vec2, Vec2>> barriers_;
    BoxGrid barrierGrid_{60};
};

} // namespace workaday
