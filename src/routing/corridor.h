// The junctions that lie on the shortest walks between two points, each with its distance to the goal.
#pragma once

#include "routing/hub_labels.h"

namespace workaday {

/// Every shortest walk has a highest junction, its hub, and each side of it follows that one entry of the
/// labels. So finding them reads a number for each junction on the way, where a length reads whole labels.
/// A thread can have one corridor at a time.
class Corridor {
public:
    using Position = JunctionGraph::Position;

    /// `length` is that of the shortest walk.
    Corridor(const JunctionGraph& graph, const Hierarchy& hierarchy, const HubLabels& labels, Position from,
             Position to, Millimetres length);

    /// kUnreachable for a junction that is on none.
    Millimetres remainingFrom(JunctionId junction) const;

private:
    /// Marks all the shortest ways from a junction up to its ancestor at that depth. The distance to the goal
    /// is `atHub` there, and grows toward the start or else shrinks toward the goal.
    void climb(JunctionId from, std::size_t hubDepth, Millimetres atHub, bool isTowardStart);

    const JunctionGraph& graph_;
    const Hierarchy& hierarchy_;
    const HubLabels& labels_;
    /// Marks of earlier climbs are those of other corridors.
    std::uint64_t firstClimb_;
};

} // namespace workaday
