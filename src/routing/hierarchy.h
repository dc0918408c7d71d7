// The shape of a customizable contraction hierarchy (Dibbelt, Strasser and Wagner, 2016). No length enters
// it, so closing or slowing a street leaves it as it is.
#pragma once

#include "routing/junction_graph.h"

#include <bit>

namespace workaday {

/// Each junction has shortcuts up to some later ones. The first of those is its parent, and the rest are
/// further ancestors. Every shortest walk goes up to a common ancestor of its ends, and down again.
class Hierarchy {
public:
    explicit Hierarchy(const JunctionGraph& graph);

    /// Each comes before its ancestors.
    const std::vector<JunctionId>& order() const { return order_; }
    /// The nearest ancestor first.
    std::span<const JunctionId> shortcutsFrom(JunctionId junction) const { return shortcuts_[junction]; }
    /// How many ancestors it has.
    std::size_t depthOf(JunctionId junction) const { return leastDepths_[turns_[junction]]; }

    /// When a walk round the tree first comes to it.
    std::uint32_t turnOf(JunctionId junction) const { return turns_[junction]; }

    /// How many ancestors the junctions with these turns share, each counting as its own. 0 if no walk joins
    /// them.
    std::size_t sharedAncestors(std::uint32_t one, std::uint32_t other) const {
        if (one == other)
            return leastDepths_[one] + std::size_t{1};
        const std::size_t first = std::min(one, other) + 1;
        const std::size_t end = std::max(one, other) + 1;
        const std::size_t level = std::bit_width(end - first) - 1;
        const std::uint16_t* depths = leastDepths_.data() + level * order_.size();
        return std::min(depths[first], depths[end - (std::size_t{1} << level)]);
    }

private:
    void contract(const JunctionGraph& graph);
    void tabulateDepths();

    std::vector<JunctionId> order_;
    IdVector<JunctionId, std::vector<JunctionId>> shortcuts_;
    IdVector<JunctionId, std::uint32_t> turns_;
    /// For each level and turn, the least depth among the next 2^level turns.
    LargeVector<std::uint16_t> leastDepths_;
};

} // namespace workaday
