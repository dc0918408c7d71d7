#include "citygen/works/on_map/replanning.h"

#include "city/atlas.h"
#include "citygen/works/on_map/streets.h"

#include <map>

namespace workaday::on_map {
namespace {

/// Above a roundabout's.
constexpr int kPriorityRank = 80;
/// That of a mapped residential road.
constexpr int kNewStreetRank = 4;

void heed(const Sign& sign, const StreetCourse& course, StreetRules& rules) {
    switch (sign.kind) {
    case Sign::Kind::Closed:
    case Sign::Kind::NoCars: rules.isClosed = true; break;
    case Sign::Kind::OneWay: rules.ways = {runsWith(sign, course), !runsWith(sign, course)}; break;
    case Sign::Kind::TwoWay: rules.ways = {true, true}; break;
    case Sign::Kind::SpeedLimit: rules.speedLimit = sign.speed * kKilometreAnHour; break;
    case Sign::Kind::Priority: rules.rank = kPriorityRank; break;
    case Sign::Kind::GiveWay: rules.rank = -1; break;
    }
}

class Replanner {
public:
    explicit Replanner(const City& city) : plan(city.atlas->plan), city_(city), mapped_(city.atlas->plan) {
        for (const StreetId id : mapped_.roads.ids())
            lastParts_.add(id);
        for (const Road& road : mapped_.roads)
            for (const std::size_t end : {0, 1})
                if (!road.points.empty() && road.levelAt(end == 0 ? 0 : HUGE_VAL) == 0)
                    nodes_.emplace(pairOf(mapped_.nodes[road.nodes[end]].point), road.nodes[end]);
        for (const RoadNodeId id : mapped_.nodes.ids())
            nodes_.emplace(pairOf(mapped_.nodes[id].point), id);
    }

    RoadPlan plan;

    void follow(StreetId id, const StreetRules& rules) {
        const Street& street = city_.streets[id];
        if (id.index() >= mapped_.roads.size())
            plan.roads.add(isRemoved(city_, id) ? Road() : roadAlong(courseOf(city_, id)));
        else if (isRemoved(city_, id))
            plan.roads[id].points.clear();
        else if (street.to != mapped_.roads[id].points.back())
            plan.roads[id] = roadAlong(courseOf(city_, id));
        if (Road& road = plan.roads[id]; road.isOneWay && rules.ways && (*rules.ways)[1]) {
            road.isOneWay = false;
            road.width = std::max(road.width, 2 * kLaneWidth);
        }
    }

    /// Otherwise it would be taken for a road off the map, and cars would come and go by it.
    void dropOneWayDeadEnds() {
        const IdVector<RoadNodeId, int> before = armsIn(mapped_);
        for (bool hasDropped = true; std::exchange(hasDropped, false);) {
            const IdVector<RoadNodeId, int> arms = armsIn(plan);
            const auto isLeftOpen = [&](RoadNodeId node) {
                return arms[node] == 1 && (node.index() >= before.size() || before[node] > 1);
            };
            for (Road& road : plan.roads) {
                if (road.isOneWay && !road.points.empty() && std::ranges::any_of(road.nodes, isLeftOpen)) {
                    road.points.clear();
                    hasDropped = true;
                }
            }
        }
    }

    /// A rule for the far end of a road that has been cut passes to its last part. One that no longer holds
    /// together lapses.
    void carryTurnRules() {
        for (TurnRule& rule : plan.rules) {
            if (Arc& first = rule.arcs.front(); !first.isBackward)
                first.road = lastParts_[first.road];
            if (Arc& last = rule.arcs.back(); last.isBackward)
                last.road = lastParts_[last.road];
        }
        if (plan.roads == mapped_.roads)
            return;
        std::erase_if(plan.rules, [&](const TurnRule& rule) {
            const auto isApart = [&](Arc arc, Arc next) {
                const Road& one = plan.roads[arc.road];
                const Road& other = plan.roads[next.road];
                return one.points.empty() || other.points.empty() ||
                       one.nodes[arc.isBackward ? 0 : 1] != other.nodes[next.isBackward ? 1 : 0];
            };
            return std::ranges::adjacent_find(rule.arcs, isApart) != rule.arcs.end();
        });
    }

private:
    static std::pair<double, double> pairOf(Vec2 point) { return {point.x, point.y}; }

    static IdVector<RoadNodeId, int> armsIn(const RoadPlan& roads) {
        IdVector<RoadNodeId, int> arms(roads.nodes.size());
        for (const Road& road : roads.roads)
            for (std::size_t end = 0; end < 2 && !road.points.empty(); ++end)
                ++arms[road.nodes[end]];
        return arms;
    }

    RoadNodeId nodeAt(Vec2 point) {
        RoadNodeId& node = nodes_[pairOf(point)];
        return node = node ? node : plan.nodes.add({point});
    }

    Road roadAlong(const StreetCourse& course) {
        const std::vector<Vec2>& points = course.line.points();
        if (!course.road)
            return {.nodes = {nodeAt(points.front()), nodeAt(points.back())},
                    .points = points,
                    .width = course.width,
                    .ranks = {kNewStreetRank, kNewStreetRank}};
        Road road = *course.road;
        // A sign to give way is for the junction that it stood at.
        const int rank = std::max({road.ranks[0], road.ranks[1], kNewStreetRank});
        if (course.start > 0)
            std::tie(road.nodes[0], road.ranks[0]) = std::pair(nodeAt(points.front()), rank);
        if (points.back() == road.points.back())
            lastParts_[course.mapped] = course.street;
        else
            std::tie(road.nodes[1], road.ranks[1]) = std::pair(nodeAt(points.back()), rank);
        road.points = points;
        for (auto& [along, level] : road.levels)
            along -= static_cast<float>(course.start);
        return road;
    }

    const City& city_;
    const RoadPlan& mapped_;
    std::map<std::pair<double, double>, RoadNodeId> nodes_;
    IdVector<StreetId, StreetId> lastParts_;
};

} // namespace

IdVector<StreetId, StreetRules> rulesOf(const City& city) {
    IdVector<StreetId, StreetRules> rules(city.streets.size());
    for (const Sign& sign : city.works.signs)
        for (const StreetCourse& course : coursesNear(city, {sign.post, sign.post}))
            if (isFor(sign, course))
                heed(sign, course, rules[course.street]);
    return rules;
}

RoadPlan planOf(const City& city, const IdVector<StreetId, StreetRules>& rules) {
    Replanner replanner(city);
    for (const StreetId id : city.streets.ids())
        replanner.follow(id, rules[id]);
    replanner.dropOneWayDeadEnds();
    replanner.carryTurnRules();
    return std::move(replanner.plan);
}

} // namespace workaday::on_map
