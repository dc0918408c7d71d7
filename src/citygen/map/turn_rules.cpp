#include "citygen/map/turn_rules.h"

namespace workaday {
namespace {

struct Restriction {
    std::vector<StreetId> from;
    std::vector<StreetId> via;
    VertexId viaNode;
    std::vector<StreetId> to;
};

Restriction restrictionIn(const Extract::Relation& relation, const Highways& highways,
                          const RoadsOfWays& roadsOfWays) {
    Restriction restriction;
    for (const auto& [type, id, role] : relation.members) {
        if (type == Extract::Member::Type::Node && role == "via")
            restriction.viaNode = highways.vertexOf(id);
        std::vector<StreetId>* roads = role == "from"  ? &restriction.from
                                       : role == "via" ? &restriction.via
                                       : role == "to"  ? &restriction.to
                                                       : nullptr;
        for (auto known = roadsOfWays.lower_bound({id, StreetId(0)});
             roads && type == Extract::Member::Type::Way && known != roadsOfWays.end() && known->first == id;
             ++known)
            roads->push_back(known->second);
    }
    return restriction;
}

/// Those of the roads' arcs that may be driven from the node.
std::vector<Arc> arcsFrom(RoadNodeId node, const std::vector<StreetId>& roads, const RoadPlan& plan) {
    std::vector<Arc> arcs;
    for (const StreetId road : roads)
        for (const bool isBackward : {false, true})
            if (plan.roads[road].nodes[isBackward ? 1 : 0] == node &&
                !(isBackward && plan.roads[road].isOneWay))
                arcs.push_back({road, isBackward});
    return arcs;
}

/// From the first arc along the ways between, and on to the last. Empty if they do not lead there.
std::vector<Arc> follow(Arc first, Restriction restriction, const StreetPlan& streets) {
    const auto headOf = [&](Arc arc) { return streets.plan.roads[arc.road].nodes[arc.isBackward ? 0 : 1]; };
    std::vector<Arc> arcs{first};
    if (restriction.via.empty() && streets.verticesOfNodes[headOf(first)] != restriction.viaNode)
        return {};
    for (const bool hasWaysBetween = !restriction.via.empty();;) {
        std::erase(restriction.via, arcs.back().road);
        const std::vector<Arc> last = arcsFrom(headOf(arcs.back()), restriction.to, streets.plan);
        if (!last.empty() && (!hasWaysBetween || arcs.size() > 1)) {
            // A way that runs through the node is named twice only for turning back on it.
            const auto back = std::ranges::find(last, first.road, &Arc::road);
            arcs.push_back(back != last.end() ? *back : last.front());
            return arcs;
        }
        const std::vector<Arc> between = arcsFrom(headOf(arcs.back()), restriction.via, streets.plan);
        if (between.empty())
            return {};
        arcs.push_back(between.front());
    }
}

} // namespace

std::vector<TurnRule> findTurnRules(const Extract& extract, const Highways& highways,
                                    const StreetPlan& streets, const RoadsOfWays& roadsOfWays,
                                    ImportReport& report) {
    std::vector<TurnRule> rules;
    for (const Extract::Relation& relation : extract.relations) {
        const Tags& tags = relation.tags;
        const std::string_view kind =
            tags["restriction:motorcar"].empty() ? tags["restriction"] : tags["restriction:motorcar"];
        if (!tags["type"].starts_with("restriction") || kind.empty() || kind.ends_with("_on_red") ||
            tags["except"].find("motorcar") != std::string_view::npos)
            continue;
        const Restriction restriction = restrictionIn(relation, highways, roadsOfWays);
        const std::size_t before = rules.size();
        for (const StreetId road : restriction.from)
            for (const bool isBackward : {false, true})
                if (std::vector<Arc> arcs = follow({road, isBackward}, restriction, streets); !arcs.empty())
                    rules.push_back({std::move(arcs), kind.starts_with("only_")});
        report.note(rules.size() > before ? MapFinding::TurnRestrictions : MapFinding::BrokenRestrictions);
    }
    return rules;
}

} // namespace workaday
