#include "routing/hub_labels.h"

#include "base/prefetch.h"
#include "base/vectorised.h"

namespace workaday {
namespace {

WORKADAY_VECTORISED Millimetres leastSum(const Millimetres* one, const Millimetres* other,
                                         std::size_t count) {
    Millimetres least = kUnreachable;
    for (std::size_t index = 0; index < count; ++index)
        least = std::min(least, one[index] + other[index]);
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
        starts_[junction] = total;
        total += hierarchy.depthOf(junction) + 1;
    }
    distances_.assign(total, kUnreachable);
    weighShortcuts(links);
    extendUpward();
}

Millimetres HubLabels::between(JunctionId one, JunctionId other) const {
    if (one == other)
        return 0;
    return leastSum(distances_.data() + starts_[one], distances_.data() + starts_[other],
                    hierarchy_.sharedAncestors(one, other));
}

void HubLabels::prefetch(JunctionId junction, std::size_t ancestors) const {
    constexpr std::size_t kPerCacheLine = 64 / sizeof(Millimetres);
    const Millimetres* label = distances_.data() + starts_[junction];
    for (std::size_t depth = 0; depth < ancestors; depth += kPerCacheLine)
        workaday::prefetch(label + depth);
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
