// What of a map's roads lies at a point, or across a line.
#pragma once

#include "base/box_grid.h"
#include "base/polyline.h"
#include "city/road_plan.h"

namespace workaday {

class Carriageways {
public:
    /// It refers to the plan, which must outlive it.
    explicit Carriageways(const RoadPlan& plan);

    const Polyline& lineOf(StreetId road) const { return lines_[road]; }
    int levelNear(StreetId road, Vec2 point) const;

    // Both look only at that level, and pass over the road `own`.
    bool covers(Vec2 point, int level, StreetId own = {}) const;
    /// How far along the line it goes over the middle of a road, each time that it does, in order.
    std::vector<double> crossingsOf(Vec2 from, Vec2 to, int level, StreetId own = {}) const;

    /// None if none comes within the reach.
    StreetId nearest(Vec2 point, double reach) const;

private:
    const RoadPlan& plan_;
    IdVector<StreetId, Polyline> lines_;
    BoxGrid grid_{40};
};

} // namespace workaday
