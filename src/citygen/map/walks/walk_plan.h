// The walks of a map as bent lines that can still be cut, before they become a graph of straight edges.
#pragma once

#include "base/disjoint_sets.h"
#include "base/polyline.h"
#include "city/walk_graph.h"
#include "citygen/map/walks/carriageways.h"

#include <string_view>

namespace workaday {

using StrandId = Id<struct StrandTag>;

struct Strand {
    enum class Use : std::uint8_t {
        Laid,
        Spare, ///< Laid only where it is short, or nothing else joins its ends.
        Unused,
    };

    std::array<NodeId, 2> ends;
    Polyline line;
    EdgeKind kind = EdgeKind::Pavement;
    Use use = Use::Laid;
    /// The road that it runs beside or across, whose levels it has; or else its own level.
    StreetId road;
    int level = 0;
    std::string_view name;
    /// The nodes between its ends, each that far along it.
    std::vector<std::pair<double, NodeId>> cuts;
};

class WalkPlan {
public:
    IdVector<NodeId, Vec2> nodes;
    IdVector<StrandId, Strand> strands;

    /// From the first of its ends through the bends to the other.
    StrandId add(Strand strand, std::vector<Vec2> bends = {});
    /// The node that is about there, or a new one.
    NodeId nodeOn(StrandId id, double along);
    /// The same, but never one of its ends, so that an edge begins there.
    NodeId nodeWithin(StrandId id, double along);

    /// Lays what is needed of the spare strands. Of the groups that are joined, it leaves the one that passes
    /// near most of the buildings, and then the longest. Returns how many others there were.
    std::size_t settle(const std::vector<Rect>& buildings);

    /// `numbers` is given each one's number in the graph, or none.
    WalkGraph toGraph(const Carriageways& roads, IdVector<NodeId, NodeId>& numbers) const;

private:
    /// Returns the pieces.
    std::vector<StrandId> cutUpSpares();
    /// For each group, by its number.
    std::vector<double> buildingsNear(DisjointSets& groups, const std::vector<Rect>& buildings) const;
    void dropLooseEnds(const std::vector<StrandId>& spares);
};

} // namespace workaday
