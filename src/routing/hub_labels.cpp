#include "routing/hub_labels.h"

#include "base/prefetch.h"
#include "base/vectorised.h"

#include <stdexcept>

namespace workaday {
namespace {

constexpr std::size_t kPerCacheLine = 64 / sizeof(Millimetres);

/// A label, and the walk to its junction.
struct Way {
    const Millimetres* label;
    Millimetres first;

    /// Without a sign, two can be added even if all their parts are kUnreachable.
    std::uint32_t to(std::size_t depth) const { return static_cast<std::uint32_t>(first + label[depth]); }
};
using Ways = std::array<Way, 2>;

WORKADAY_VECTORISED std::uint32_t leastSum(const Ways& one, const Ways& other, std::size_t first,
                                           std::size_t end) {
    std::uint32_t least = kUnreachable;
    for (std::size_t depth = first; depth < end; ++depth)
        least = std::min(least, std::min(one[0].to(depth), one[1].to(depth)) +
                                    std::min(other[0].to(depth), other[1].to(depth)));
    return least;
}

WORKADAY_VECTORISED void shortenBy(Millimetres* label, const Millimetres* onward, Millimetres first,
                                   std::size_t count) {
    for (std::size_t index = 0; index < count; ++index)
        label[index] = std::min(label[index], first + onward[index]);
}

} // namespace

HubLabels::HubLabels(const Hierarchy& hierarchy, const IdVector<LinkId, JunctionGraph::Link>& links)
    : hierarchy_(hierarchy), starts_(hierarchy.order().size()) {
    std::size_t total = 0;
    for (const JunctionId junction : hierarchy.order()) {
        starts_[junction] = static_cast<std::uint32_t>(total);
        total += hierarchy.depthOf(junction) + 1;
    }
    if (total > std::numeric_limits<std::uint32_t>::max())
        throw std::length_error("the streets are too densely joined to be routed");
    const auto depthOf = [&](JunctionId junction) {
        return static_cast<std::uint16_t>(hierarchy.depthOf(junction));
    };
    for (const auto& [a, b, length] : links)
        exits_.add({{0, length},
                    {starts_[a], starts_[b]},
                    {depthOf(a), depthOf(b)},
                    hierarchy.turnOf(std::ranges::max(a, b, {}, depthOf))});
    distances_.assign(total, kUnreachable);
    weighShortcuts(links);
    extendUpward();
}

Millimetres HubLabels::between(const Exits& one, const Exits& other) const {
    const auto waysOf = [&](const Exits& exits) {
        return Ways{Way{distances_.data() + exits.labels[0], exits.distances[0]},
                    Way{distances_.data() + exits.labels[1], exits.distances[1]}};
    };
    const Ways from = waysOf(one);
    const Ways to = waysOf(other);
    // The labels start to load while the shared ancestors are looked up.
    for (const Way& way : {from[0], from[1], to[0], to[1]})
        prefetch(way.label);
    const std::size_t shared = hierarchy_.sharedAncestors(one.turn, other.turn);
    const auto sharedBy = [&](std::size_t depth, std::size_t otherDepth) {
        return std::min(shared, std::min(depth, otherDepth) + 1);
    };
    const std::size_t sharedByAll = sharedBy(std::ranges::min(one.depths), std::ranges::min(other.depths));
    for (std::size_t depth = kPerCacheLine; depth < sharedByAll; depth += kPerCacheLine)
        for (const Way& way : {from[0], from[1], to[0], to[1]})
            prefetch(way.label + depth);

    std::uint32_t least = leastSum(from, to, 0, sharedByAll);
    if (sharedByAll < shared)
        for (const std::size_t start : {0, 1})
            for (const std::size_t end : {0, 1})
                least = std::min(least, leastSum({from[start], from[start]}, {to[end], to[end]}, sharedByAll,
                                                 sharedBy(one.depths[start], other.depths[end])));
    return static_cast<Millimetres>(least);
}

/// A shortcut is its link, or two shortcuts from an earlier junction. Its length is kept in the label
/// meanwhile.
void HubLabels::weighShortcuts(const IdVector<LinkId, JunctionGraph::Link>& links) {
    const auto depthOf = [&](JunctionId junction) { return hierarchy_.depthOf(junction); };
    for (const JunctionGraph::Link& link : links) {
        const auto [upper, lower] = std::ranges::minmax({link.a, link.b}, {}, depthOf);
        Millimetres& known = labelOf(lower)[depthOf(upper)];
        known = std::min(known, link.length);
    }
    std::vector<std::size_t> depths;
    for (const JunctionId junction : hierarchy_.order()) {
        const std::span ends = hierarchy_.shortcutsFrom(junction);
        const Millimetres* lengths = labelOf(junction);
        depths.resize(ends.size());
        std::ranges::transform(ends, depths.begin(), depthOf);
        for (std::size_t lower = 0; lower < ends.size(); ++lower) {
            Millimetres* label = labelOf(ends[lower]);
            for (std::size_t upper = lower + 1; upper < ends.size(); ++upper)
                label[depths[upper]] =
                    std::min(label[depths[upper]], lengths[depths[lower]] + lengths[depths[upper]]);
        }
    }
}

void HubLabels::extendUpward() {
    for (auto junction = hierarchy_.order().rbegin(); junction != hierarchy_.order().rend(); ++junction) {
        Millimetres* label = labelOf(*junction);
        label[hierarchy_.depthOf(*junction)] = 0;
        for (const JunctionId ancestor : hierarchy_.shortcutsFrom(*junction)) {
            const std::size_t depth = hierarchy_.depthOf(ancestor);
            shortenBy(label, labelOf(ancestor), label[depth], depth);
        }
    }
}

} // namespace workaday
