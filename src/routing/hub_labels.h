// Each junction's distances up to all its ancestors in a hierarchy. A shortest walk is then one pass over a
// few short arrays, which the compiler turns into vector instructions.
#pragma once

#include "routing/hierarchy.h"

#include <array>

namespace workaday {

class HubLabels {
public:
    /// All that a query reads of a point on a link, but for the labels of the link's ends `a` and `b`.
    struct Exits {
        /// From the point to each end. An end at kUnreachable is not taken.
        std::array<Millimetres, 2> distances{};
        std::array<std::uint32_t, 2> labels{};
        std::array<std::uint16_t, 2> depths{};
        /// Of the deeper end. The other is among its ancestors.
        std::uint32_t turn = 0;
    };

    /// Weights the hierarchy, which must outlive the labels, with the links' lengths.
    HubLabels(const Hierarchy& hierarchy, const IdVector<LinkId, JunctionGraph::Link>& links);

    Exits exitsOf(JunctionGraph::Position position) const {
        Exits exits = exits_[position.link];
        exits.distances = {position.along, exits.distances[1] - position.along};
        return exits;
    }
    /// The shortest walk that passes an end of each link. kUnreachable if there is none.
    Millimetres between(const Exits& one, const Exits& other) const;
    /// Indexed by an ancestor's depth: the shortest walk to it that passes only its descendants.
    const Millimetres* labelOf(JunctionId junction) const { return distances_.data() + starts_[junction]; }
    std::size_t bytes() const { return distances_.size() * sizeof(Millimetres); }

private:
    Millimetres* labelOf(JunctionId junction) { return distances_.data() + starts_[junction]; }
    void weighShortcuts(const IdVector<LinkId, JunctionGraph::Link>& links);
    void extendUpward();

    const Hierarchy& hierarchy_;
    IdVector<JunctionId, std::uint32_t> starts_;
    /// Of each link's end `a`.
    IdVector<LinkId, Exits> exits_;
    LargeVector<Millimetres> distances_;
};

} // namespace workaday
