// The part of layout.h that finds the ways through junctions.
#include "base/threads.h"
#include "citygen/map/lanes/layout.h"

#include <map>
#include <set>

namespace workaday {
namespace {

/// A cosine. Nobody turns more sharply than this at one joint.
constexpr double kSharpest = -0.85;
/// A turn leaves one road's line about this far before a joint, and joins the next as far after, in metres.
constexpr double kCornerCut = 3;

using Path = std::vector<Heading>;

/// Cuts each corner three times over (Chaikin), by no more than a few metres.
std::vector<Vec2> rounded(std::vector<Vec2> points) {
    constexpr double kLongestCut = 2.5;
    for (int round = 0; round < 3; ++round) {
        std::vector<Vec2> cut{points.front()};
        for (std::size_t index = 1; index + 1 < points.size(); ++index)
            for (const Vec2 side : {points[index - 1] - points[index], points[index + 1] - points[index]})
                cut.push_back(points[index] +
                              side * std::min(0.25, kLongestCut / std::max(kLongestCut, side.length())));
        cut.push_back(points.back());
        points = std::move(cut);
    }
    return simplified(points, 0.03);
}

class TurnFinder {
public:
    TurnFinder(const LinkPlan& plan, const Layout& layout)
        : plan_(plan), layout_(layout), leaving_(plan.joints.size()) {
        for (const LinkId link : plan.links.ids())
            for (const bool isBackward : {false, true})
                if (const Heading heading{link, isBackward};
                    plan.links[link].use != Link::Use::Dropped && !(isBackward && plan.roadOf(link).isOneWay))
                    leaving_[plan.links[link].joints[heading.firstEnd()]].push_back(heading);
        for (const LaneId lane : layout.headings.ids())
            lanes_.emplace(layout.headings[lane], lane);
        for (const TurnRule& rule : plan.plan.rules)
            rules_.emplace(rule.arcs[rule.arcs.size() - 2], &rule);
    }

    /// Dijkstra's search over the links within the junction.
    std::vector<LaidTurn> turnsFrom(LaneId from) const {
        const Heading first = layout_.headings[from];
        std::vector<LaidTurn> turns;
        std::set<Heading> reached;
        if (const Heading back{first.link, !first.isBackward};
            plan_.links[first.link].turnsRound[first.lastEnd()]) {
            reached.insert(back);
            turns.push_back(turnThrough(from, lanes_.at(back), loopAt(first)));
        }
        for (std::set<std::pair<double, Path>> frontier{{0, {first}}}; !frontier.empty();) {
            const auto [metres, path] = *frontier.begin();
            frontier.erase(frontier.begin());
            for (const Heading next : leaving_[plan_.links[path.back().link].joints[path.back().lastEnd()]]) {
                if (!isAllowed(path, next) || !reached.insert(next).second)
                    continue;
                Path longer = path;
                longer.push_back(next);
                if (plan_.links[next.link].use == Link::Use::Lanes)
                    turns.push_back(turnThrough(from, lanes_.at(next), waypointsOf(longer)));
                else
                    frontier.emplace(metres + plan_.links[next.link].length(), std::move(longer));
            }
        }
        return turns;
    }

private:
    Arc arcOf(Heading heading) const { return {plan_.links[heading.link].road, heading.isBackward}; }

    /// Away from the joint at one end.
    Vec2 directionAt(LinkId link, std::size_t end) const {
        return (plan_.pointNear(link, end, 6) - plan_.pointNear(link, end, 0)).unit();
    }

    bool isAllowed(const Path& path, Heading next) const {
        const Heading last = path.back();
        if (-directionAt(last.link, last.lastEnd()).dot(directionAt(next.link, next.firstEnd())) < kSharpest)
            return false;
        std::vector<Arc> arcs;
        for (const Heading heading : path)
            if (arcs.empty() || arcs.back() != arcOf(heading))
                arcs.push_back(arcOf(heading));
        const auto [first, end] = rules_.equal_range(arcs.back());
        return arcOf(next) == arcs.back() || std::none_of(first, end, [&](const auto& known) {
                   const TurnRule& rule = *known.second;
                   return rule.arcs.size() - 1 <= arcs.size() &&
                          std::equal(rule.arcs.rbegin() + 1, rule.arcs.rend(), arcs.rbegin()) &&
                          (rule.arcs.back() == arcOf(next)) != rule.isOnly;
               });
    }

    /// What is driven of each link, short of its joints.
    std::vector<Vec2> waypointsOf(const Path& path) const {
        std::vector<Vec2> points;
        for (std::size_t index = 0; index < path.size(); ++index) {
            const Heading heading = path[index];
            const Link& link = plan_.links[heading.link];
            const double cut = kCornerCut + std::abs(plan_.asideOf(heading.link));
            double after = std::min(cut, 0.45 * link.length());
            double before = after;
            if (index == 0)
                std::tie(after, before) =
                    std::pair(link.length() - link.setbacks[heading.lastEnd()] + 1, cut);
            else if (index + 1 == path.size())
                std::tie(after, before) =
                    std::pair(cut, link.length() - link.setbacks[heading.firstEnd()] + 1);
            if (after + before < link.length() - 0.2)
                std::ranges::copy(plan_.courseOf(heading, after, before), std::back_inserter(points));
        }
        return points;
    }

    /// It swings out to the kerb's side, round the road's end, and back.
    std::vector<Vec2> loopAt(Heading arriving) const {
        const Link& link = plan_.links[arriving.link];
        const double lead = link.length() - link.setbacks[arriving.lastEnd()] + 1;
        const Vec2 start = plan_.pointNear(arriving.link, arriving.lastEnd(), kTurningLoop);
        const Vec2 onward = (plan_.pointNear(arriving.link, arriving.lastEnd(), 0) - start).unit();
        const double aside = plan_.asideOf(arriving.link);
        const Vec2 outward = onward.turnedRight() * std::copysign(std::max(4.5, std::abs(aside)), aside);
        std::vector<Vec2> points = plan_.courseOf(arriving, lead, kTurningLoop);
        for (const auto& [ahead, share] :
             {std::pair(6.0, 1.0), {12.0, 1.0}, {15.0, 0.0}, {12.0, -1.0}, {6.0, -1.0}})
            points.push_back(start + onward * ahead + outward * share);
        std::ranges::copy(plan_.courseOf({arriving.link, !arriving.isBackward}, kTurningLoop, lead),
                          std::back_inserter(points));
        return points;
    }

    LaidTurn turnThrough(LaneId from, LaneId to, std::vector<Vec2> points) const {
        const Lane& arriving = layout_.roads.lanes[from];
        const Lane& leaving = layout_.roads.lanes[to];
        if (points.empty()) {
            const double lead = (leaving.start - arriving.end).length() / 3;
            points = {arriving.end + arriving.lastDirection() * lead,
                      leaving.start - leaving.directionAt(0) * lead};
        }
        points.insert(points.begin(), arriving.end);
        points.push_back(leaving.start);
        points = rounded(simplified(points, 0.15));
        return {from, to, {points.begin() + 1, points.end() - 1}};
    }

    const LinkPlan& plan_;
    const Layout& layout_;
    IdVector<JointId, std::vector<Heading>> leaving_;
    std::map<Heading, LaneId> lanes_;
    /// By the last arc that they are come to by.
    std::multimap<Arc, const TurnRule*> rules_;
};

/// Each lane keeps its nearest ways on, so a junction with too many loses those that go furthest round.
void thinOut(const std::vector<LaneId>& arriving, IdVector<LaneId, std::vector<LaidTurn>>& turns) {
    std::size_t count = 0;
    for (const LaneId lane : arriving)
        count += turns[lane].size();
    for (; count > kMostTurnsAtJunction; --count)
        turns[std::ranges::max(arriving, {}, [&](LaneId lane) { return turns[lane].size(); })].pop_back();
}

} // namespace

void layTurns(const LinkPlan& plan, Layout& layout) {
    const TurnFinder finder(plan, layout);
    Roads& roads = layout.roads;
    IdVector<LaneId, std::vector<LaidTurn>> turns(roads.lanes.size());
    shareOut(turns.size(), [&](std::size_t lane) { turns[LaneId(lane)] = finder.turnsFrom(LaneId(lane)); });
    IdVector<RoadJunctionId, std::vector<LaneId>> arriving(roads.junctions.size());
    for (const LaneId lane : roads.lanes.ids())
        arriving[roads.lanes[lane].to].push_back(lane);
    for (const std::vector<LaneId>& lanes : arriving)
        thinOut(lanes, turns);
    for (std::vector<LaidTurn>& own : turns)
        std::ranges::move(own, std::back_inserter(roads.turns));
}

} // namespace workaday
