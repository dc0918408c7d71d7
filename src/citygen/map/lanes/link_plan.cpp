#include "citygen/map/lanes/link_plan.h"

#include "city/roads.h"

namespace workaday {
namespace {

// In metres.
/// From the kerb of the road across to the stop line, which leaves room for a crossing.
constexpr double kBeforeKerb = 3.5;
constexpr double kAtChange = 2;
constexpr double kAtCut = 4;

} // namespace

LinkPlan::LinkPlan(const RoadPlan& given, bool isLeftHand, bool hasTwoWayExits)
    : plan(given), drivesOnLeft(isLeftHand) {
    for (const RoadNode& node : plan.nodes)
        joints.add({node.point, 0, node.hasSignals});
    IdVector<JointId, std::vector<LinkId>> arms(joints.size());
    for (const StreetId id : plan.roads.ids()) {
        const Road& road = plan.roads[id];
        lines_.add(Polyline(road.points));
        if (road.points.empty())
            continue;
        const LinkId link = links.add(
            {id, {JointId(road.nodes[0].index()), JointId(road.nodes[1].index())}, {0, lines_[id].length()}});
        for (const std::size_t end : {0, 1}) {
            Joint& joint = joints[links[link].joints[end]];
            const int level = road.levelAt(links[link].span[end]);
            joint.level = arms[links[link].joints[end]].empty() || std::abs(level) < std::abs(joint.level)
                              ? level
                              : joint.level;
            arms[links[link].joints[end]].push_back(link);
        }
    }
    for (const LinkId id : links.ids()) {
        for (const std::size_t end : {0, 1}) {
            const JointId joint = links[id].joints[end];
            double widest = 0;
            for (const LinkId other : arms[joint])
                widest = std::max(widest, other == id ? 0 : roadOf(other).width);
            links[id].setbacks[end] = arms[joint].size() > 2    ? widest / 2 + kBeforeKerb
                                      : arms[joint].size() == 2 ? kAtChange
                                                                : 0;
            if (arms[joint].size() > 1)
                continue;
            joints[joint].isExit = roadOf(id).isOneWay || (hasTwoWayExits && roadOf(id).isMain() &&
                                                           plan.nodes[RoadNodeId(joint.index())].isEdge);
            if (!joints[joint].isExit)
                letTurnRound(id, end);
        }
    }
}

double LinkPlan::asideOf(LinkId link) const {
    return roadOf(link).isOneWay ? 0 : roadOf(link).width / 4 * (drivesOnLeft ? -1 : 1);
}

std::vector<Vec2> LinkPlan::courseOf(Heading heading, double after, double before) const {
    const Link& link = links[heading.link];
    const Polyline& line = lines_[link.road];
    const std::vector<Vec2> middle = heading.isBackward
                                         ? line.between(link.span[1] - after, link.span[0] + before)
                                         : line.between(link.span[0] + after, link.span[1] - before);
    return Polyline(simplified(middle, 0.1)).shifted(asideOf(heading.link));
}

Vec2 LinkPlan::pointNear(LinkId link, std::size_t end, double metres) const {
    metres = std::min(metres, links[link].length());
    return lines_[links[link].road].pointAt(links[link].span[end] + (end == 0 ? metres : -metres));
}

void LinkPlan::letTurnRound(LinkId link, std::size_t end) {
    links[link].turnsRound[end] = true;
    links[link].setbacks[end] = std::max(links[link].setbacks[end], kTurningLoop + 2);
}

JointId LinkPlan::cut(LinkId link, double along) {
    const JointId joint = joints.add({lines_[links[link].road].pointAt(along), roadOf(link).levelAt(along)});
    for (const auto& [part, end] : {std::pair<LinkId, std::size_t>(links.add(links[link]), 0), {link, 1}}) {
        links[part].joints[end] = joint;
        links[part].span[end] = along;
        links[part].setbacks[end] = kAtCut;
        links[part].turnsRound[end] = false;
    }
    return joint;
}

/// A stub that leads nowhere is dropped, and may leave a dead end behind it.
void LinkPlan::absorbShortLinks() {
    for (bool hasDropped = true; std::exchange(hasDropped, false);) {
        IdVector<JointId, int> arms(joints.size());
        for (const Link& link : links)
            for (const JointId joint : link.joints)
                arms[joint] += link.use == Link::Use::Dropped ? 0 : 1;
        for (const LinkId id : links.ids()) {
            Link& link = links[id];
            for (const std::size_t end : {0, 1})
                if (link.use == Link::Use::Lanes && arms[link.joints[end]] == 1 &&
                    !joints[link.joints[end]].isExit && !roadOf(id).isOneWay)
                    letTurnRound(id, end);
            const auto isShort = [&](bool isBackward) {
                const Heading heading{id, isBackward};
                return Polyline(courseOf(heading, link.setbacks[heading.firstEnd()],
                                         link.setbacks[heading.lastEnd()]))
                           .length() < kShortestLane + 0.1;
            };
            if (link.use == Link::Use::Lanes &&
                (link.room() < kShortestLane ||
                 (link.room() < 3 * kShortestLane && (isShort(false) || isShort(true)))))
                link.use = Link::Use::Inside;
            if (link.use == Link::Use::Inside && std::min(arms[link.joints[0]], arms[link.joints[1]]) == 1) {
                link.use = Link::Use::Dropped;
                hasDropped = true;
            }
        }
    }
}

} // namespace workaday
