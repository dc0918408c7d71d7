#include "citygen/map/walks/walk_plan.h"

#include "citygen/site_works.h"

#include <set>

namespace workaday {
namespace {

// In metres.
constexpr double kSameCut = 0.5;
constexpr double kShortSpare = 12;

/// With its ends, in order.
std::vector<std::pair<double, NodeId>> stopsOn(const Strand& strand) {
    std::vector<std::pair<double, NodeId>> stops{{0, strand.ends[0]}};
    stops.insert(stops.end(), strand.cuts.begin(), strand.cuts.end());
    std::sort(stops.begin() + 1, stops.end());
    stops.emplace_back(strand.line.length(), strand.ends[1]);
    return stops;
}

/// The stretches of a walk that lie on roads whose middles it crosses at those distances.
std::vector<Span> spansRound(const std::vector<double>& middles) {
    constexpr double kToKerb = 6;
    std::vector<Span> spans;
    for (const double middle : middles) {
        if (spans.empty() || middle - kToKerb > spans.back().to + 2)
            spans.push_back({middle - kToKerb, 0});
        spans.back().to = middle + kToKerb;
    }
    return spans;
}

} // namespace

StrandId WalkPlan::add(Strand strand, std::vector<Vec2> bends) {
    bends.insert(bends.begin(), nodes[strand.ends[0]]);
    bends.push_back(nodes[strand.ends[1]]);
    strand.line = Polyline(bends);
    return strands.add(std::move(strand));
}

NodeId WalkPlan::nodeOn(StrandId id, double along) {
    const Strand& strand = strands[id];
    return along < 2 * kSameCut                          ? strand.ends[0]
           : along > strand.line.length() - 2 * kSameCut ? strand.ends[1]
                                                         : nodeWithin(id, along);
}

NodeId WalkPlan::nodeWithin(StrandId id, double along) {
    Strand& strand = strands[id];
    const double margin = std::min(kSameCut, strand.line.length() / 2);
    along = std::clamp(along, margin, strand.line.length() - margin);
    for (const auto& [known, node] : strand.cuts)
        if (std::abs(known - along) < kSameCut)
            return node;
    return strand.cuts.emplace_back(along, nodes.add(strand.line.pointAt(along))).second;
}

std::vector<StrandId> WalkPlan::cutUpSpares() {
    std::vector<StrandId> pieces;
    for (const StrandId id : strands.ids()) {
        if (strands[id].use != Strand::Use::Spare)
            continue;
        strands[id].use = Strand::Use::Unused;
        const Strand whole = strands[id];
        const std::vector<std::pair<double, NodeId>> stops = stopsOn(whole);
        for (std::size_t next = 1; next < stops.size(); ++next)
            pieces.push_back(
                strands.add({.ends = {stops[next - 1].second, stops[next].second},
                             .line = Polyline(whole.line.between(stops[next - 1].first, stops[next].first)),
                             .use = Strand::Use::Unused,
                             .road = whole.road,
                             .name = whole.name}));
    }
    std::ranges::stable_sort(pieces, {}, [&](StrandId piece) { return strands[piece].line.length(); });
    return pieces;
}

void WalkPlan::dropLooseEnds(const std::vector<StrandId>& spares) {
    IdVector<NodeId, int> arms(nodes.size());
    for (const Strand& strand : strands)
        for (const auto& [along, node] : stopsOn(strand))
            arms[node] += strand.use == Strand::Use::Laid ? 1 : 0;
    for (bool hasDropped = true; std::exchange(hasDropped, false);) {
        for (const StrandId id : spares) {
            if (Strand& spare = strands[id];
                spare.use == Strand::Use::Laid && std::min(arms[spare.ends[0]], arms[spare.ends[1]]) == 1) {
                spare.use = Strand::Use::Unused;
                --arms[spare.ends[0]];
                --arms[spare.ends[1]];
                hasDropped = true;
            }
        }
    }
}

std::vector<double> WalkPlan::buildingsNear(DisjointSets& groups, const std::vector<Rect>& buildings) const {
    constexpr std::size_t kEnoughToCount = 2000;
    constexpr double kNear = 40;
    BoxGrid grid(100);
    for (const StrandId id : strands.ids())
        if (strands[id].use == Strand::Use::Laid)
            grid.add(id.index(), boundsOf(strands[id].line.points()));
    std::vector<double> counts(nodes.size());
    for (std::size_t index = 0; index < buildings.size(); index += 1 + buildings.size() / kEnoughToCount) {
        std::set<std::size_t> near;
        for (const std::uint32_t number : grid.near(buildings[index].grown(kNear)))
            if (const Strand& strand = strands[StrandId(number)];
                strand.line.distanceTo(buildings[index].centre()) <
                kNear + buildings[index].size().length() / 2)
                near.insert(groups.of(strand.ends[0].index()));
        for (const std::size_t group : near)
            ++counts[group];
    }
    return counts;
}

std::size_t WalkPlan::settle(const std::vector<Rect>& buildings) {
    const std::vector<StrandId> spares = cutUpSpares();
    DisjointSets groups(nodes.size());
    for (const Strand& strand : strands)
        if (strand.use == Strand::Use::Laid)
            for (const auto& [along, node] : stopsOn(strand))
                groups.join(strand.ends[0].index(), node.index());
    for (const StrandId id : spares)
        if (Strand& spare = strands[id];
            groups.join(spare.ends[0].index(), spare.ends[1].index()) || spare.line.length() < kShortSpare)
            spare.use = Strand::Use::Laid;
    dropLooseEnds(spares);

    std::vector<double> lengths(nodes.size());
    for (const Strand& strand : strands)
        lengths[groups.of(strand.ends[0].index())] +=
            strand.use == Strand::Use::Laid ? strand.line.length() : 0;
    const std::vector<double> served = buildingsNear(groups, buildings);
    std::size_t main = 0;
    for (std::size_t group = 0; group < lengths.size(); ++group)
        main =
            std::pair(served[group], lengths[group]) > std::pair(served[main], lengths[main]) ? group : main;
    for (Strand& strand : strands)
        strand.use = groups.of(strand.ends[0].index()) == main ? strand.use : Strand::Use::Unused;
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(
        0, std::ranges::count_if(lengths, [](double length) { return length > 0; }) - 1));
}

WalkGraph WalkPlan::toGraph(const Carriageways& roads, IdVector<NodeId, NodeId>& numbers) const {
    WalkGraph graph;
    numbers = IdVector<NodeId, NodeId>(nodes.size());
    const auto numberOf = [&](NodeId node) {
        return numbers[node] = numbers[node] ? numbers[node] : graph.nodes.add(nodes[node]);
    };
    const auto join = [&](NodeId a, NodeId b, EdgeKind kind) {
        // The seed does not come into it: a map is the same city whoever lives in it.
        const Dice dice(0, Purpose("edge lengths"), a.index(), b.index());
        if (a != b)
            graph.edges.add(
                {a, b, edgeLengthOf((graph.nodes[b] - graph.nodes[a]).length(), kind, dice) + 2, kind});
    };
    for (const Strand& strand : strands) {
        if (strand.use != Strand::Use::Laid)
            continue;
        const std::vector<std::pair<double, NodeId>> stops = stopsOn(strand);
        NodeId last = numberOf(strand.ends[0]);
        for (std::size_t stop = 1; stop < stops.size(); ++stop) {
            const std::vector<Vec2> points = strand.line.between(stops[stop - 1].first, stops[stop].first);
            for (std::size_t next = 1; next < points.size(); ++next) {
                const NodeId node =
                    next + 1 == points.size() ? numberOf(stops[stop].second) : graph.nodes.add(points[next]);
                const int level = strand.road ? roads.levelNear(strand.road, points[next]) : strand.level;
                // Where it goes over a road with no crossing mapped, only that part is one.
                const Polyline line(std::array{points[next - 1], points[next]});
                std::vector<Span> spans;
                if (strand.kind == EdgeKind::Pavement)
                    spans = spansRound(roads.crossingsOf(points[next - 1], points[next], level, strand.road));
                const auto goOnTo = [&](double along, EdgeKind kind) {
                    const NodeId end = along > line.length() - 1 ? node
                                       : along < 1               ? last
                                                                 : graph.nodes.add(line.pointAt(along));
                    join(std::exchange(last, end), end, kind);
                };
                for (const Span span : spans) {
                    goOnTo(std::min(span.from, line.length() - 1.5), strand.kind);
                    goOnTo(span.to, EdgeKind::Unmarked);
                }
                goOnTo(HUGE_VAL, strand.kind);
            }
        }
    }
    return graph;
}

} // namespace workaday
