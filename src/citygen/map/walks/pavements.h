// Lays a pavement along each side of a map's roads, round their corners, and across their mouths.
#pragma once

#include "citygen/map/street_plan.h"
#include "citygen/map/walks/walk_plan.h"

namespace workaday {

/// Every road has both as strands, also where they are not used, so that a path that meets it has a kerb to
/// end at.
class Pavements {
public:
    Pavements(const StreetPlan& streets, const Carriageways& roads, WalkPlan& walks);

    /// Where a path that comes from a point, to meet a road at another, reaches its side.
    NodeId kerbFor(StreetId road, Vec2 meeting, Vec2 from);
    /// The same at one of the plan's nodes.
    NodeId cornerFor(RoadNodeId node, Vec2 from) const;

    void addCrossing(StreetId road, Vec2 middle, EdgeKind kind);
    void addCrossing(StreetId road, std::array<NodeId, 2> kerbs, EdgeKind kind);
    /// At each mouth of a junction that has no crossing near.
    void addCrossingsAtJunctions();

    /// Of those that are laid.
    std::size_t count() const;

private:
    struct Arm {
        /// Away from the node.
        Arc arc;
        Vec2 direction;
        /// Between it and the next arm anticlockwise.
        NodeId corner;
    };
    /// Of a road's left or right.
    struct Side {
        Polyline line;
        std::array<NodeId, 2> corners;
        /// How much of the line lies beyond the corner, at each end.
        std::array<double, 2> trims{};
        StrandId strand;
    };

    void findCorners(RoadNodeId node);
    void lay(StreetId road, std::size_t hand);
    NodeId nodeNear(const Side& side, Vec2 point);

    const StreetPlan& streets_;
    const Carriageways& roads_;
    WalkPlan& walks_;
    /// Anticlockwise.
    IdVector<RoadNodeId, std::vector<Arm>> arms_;
    IdVector<StreetId, std::array<Side, 2>> sides_;
    IdVector<StreetId, std::vector<Vec2>> crossings_;
};

} // namespace workaday
