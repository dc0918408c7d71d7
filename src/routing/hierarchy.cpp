#include "routing/hierarchy.h"

#include "routing/dissection.h"

#include <ranges>
#include <stdexcept>

namespace workaday {

Hierarchy::Hierarchy(const JunctionGraph& graph)
    : order_(dissectionOrder(graph)), shortcuts_(order_.size()), turns_(order_.size()) {
    contract(graph);
    tabulateDepths();
}

/// Taking a junction out joins all its later neighbours. Handing them to the first of those does that in
/// time.
void Hierarchy::contract(const JunctionGraph& graph) {
    IdVector<JunctionId, std::size_t> ranks(order_.size());
    for (std::size_t rank = 0; rank < order_.size(); ++rank)
        ranks[order_[rank]] = rank;
    const auto rankOf = [&](JunctionId junction) { return ranks[junction]; };
    for (const JunctionGraph::Link& link : graph.links())
        if (link.a != link.b)
            shortcuts_[std::ranges::min(link.a, link.b, {}, rankOf)].push_back(
                std::ranges::max(link.a, link.b, {}, rankOf));

    for (const JunctionId junction : order_) {
        std::vector<JunctionId>& later = shortcuts_[junction];
        std::ranges::sort(later, {}, rankOf);
        later.erase(std::unique(later.begin(), later.end()), later.end());
        later.shrink_to_fit();
        if (!later.empty())
            shortcuts_[later.front()].insert(shortcuts_[later.front()].end(), later.begin() + 1, later.end());
    }
}

void Hierarchy::tabulateDepths() {
    const std::size_t count = order_.size();
    IdVector<JunctionId, std::uint32_t> sizes(count, 1);
    for (const JunctionId junction : order_)
        if (!shortcuts_[junction].empty())
            sizes[shortcuts_[junction].front()] += sizes[junction];

    leastDepths_.resize(count * std::bit_width(count));
    IdVector<JunctionId, std::uint32_t> nextChildTurns(count);
    std::uint32_t nextRootTurn = 0;
    for (const JunctionId junction : std::views::reverse(order_)) {
        const std::span<const JunctionId> ancestors = shortcuts_[junction];
        std::uint32_t& next = ancestors.empty() ? nextRootTurn : nextChildTurns[ancestors.front()];
        turns_[junction] = next;
        nextChildTurns[junction] = next + 1;
        next += sizes[junction];
        const std::size_t depth = ancestors.empty() ? 0 : depthOf(ancestors.front()) + 1;
        if (depth > std::numeric_limits<std::uint16_t>::max())
            throw std::length_error("the streets are too densely joined to be routed");
        leastDepths_[turns_[junction]] = static_cast<std::uint16_t>(depth);
    }
    for (std::size_t level = 1, half = 1; 2 * half <= count; ++level, half *= 2)
        for (std::size_t turn = 0; turn + 2 * half <= count; ++turn)
            leastDepths_[level * count + turn] = std::min(leastDepths_[(level - 1) * count + turn],
                                                          leastDepths_[(level - 1) * count + turn + half]);
}

} // namespace workaday
