#include "citygen/map/lanes/layout.h"

#include "base/disjoint_sets.h"
#include "base/error.h"
#include "base/phrase.h"

namespace workaday {
namespace {

/// In kilometres an hour.
double usualSpeedOn(const Road& road, const TrafficSettings& settings) {
    switch (road.roadClass) {
    case RoadClass::Living: return std::min(15.0, settings.minorSpeed);
    case RoadClass::Residential: return settings.minorSpeed;
    case RoadClass::Motorway: return std::max(100.0, settings.mainSpeed);
    default: return settings.mainSpeed;
    }
}

Lane laneAlong(const LinkPlan& plan, Heading heading, const TrafficSettings& settings) {
    const Link& link = plan.links[heading.link];
    const Road& road = plan.roadOf(heading.link);
    const std::vector<Vec2> points =
        Polyline(plan.courseOf(heading, link.setbacks[heading.firstEnd()], link.setbacks[heading.lastEnd()]))
            .points();
    Lane lane{.start = points.front(),
              .end = points.back(),
              .street = link.road,
              .speedLimit =
                  (road.speedLimit > 0 ? road.speedLimit : usualSpeedOn(road, settings)) * kKilometreAnHour,
              .rank = road.ranks[heading.lastEnd()],
              .bends = {points.begin() + 1, points.end() - 1}};
    for (int metres = 0; !road.levels.empty() && metres < link.room(); ++metres) {
        const double inset = link.setbacks[heading.firstEnd()] + metres;
        if (const int level = road.levelAt(heading.isBackward ? link.span[1] - inset : link.span[0] + inset);
            level != lane.levelAt(HUGE_VAL))
            lane.levels.emplace_back(static_cast<float>(metres * lane.length() / link.room()), level);
    }
    return lane;
}

/// Gives each joint its junction, or none if no lane comes near it.
IdVector<JointId, RoadJunctionId> addJunctions(const LinkPlan& plan, const TrafficSettings& settings,
                                               Layout& layout) {
    DisjointSets groups(plan.joints.size());
    for (const auto& [one, other] : plan.ties)
        groups.join(one.index(), other.index());
    for (const Link& link : plan.links)
        if (link.use == Link::Use::Inside)
            groups.join(link.joints[0].index(), link.joints[1].index());
    IdVector<JointId, RoadJunctionId> junctions(plan.joints.size());
    for (const Link& link : plan.links) {
        for (const JointId joint : link.joints) {
            if (const JointId first(groups.of(joint.index()));
                link.use == Link::Use::Lanes && !junctions[first]) {
                junctions[first] = layout.roads.junctions.add(
                    {.isExit = true, .level = static_cast<std::int8_t>(plan.joints[first].level)});
                layout.joints.add(first);
            }
        }
    }
    IdVector<RoadJunctionId, int> counts(layout.joints.size());
    for (const JointId id : plan.joints.ids()) {
        const RoadJunctionId own = junctions[id] = junctions[JointId(groups.of(id.index()))];
        if (!own)
            continue;
        Junction& junction = layout.roads.junctions[own];
        junction.centre = lerp(junction.centre, plan.joints[id].point, 1.0 / ++counts[own]);
        junction.hasSignals = junction.hasSignals || (plan.joints[id].hasSignals && settings.hasSignals);
        junction.isExit = junction.isExit && plan.joints[id].isExit && counts[own] == 1;
    }
    return junctions;
}

} // namespace

void checkLaneCount(std::size_t lanes) {
    if (lanes > kMostLanes)
        throw InputError(say(
            "cars can drive on up to {} lanes, and this map has about {}; crop it, or set people.car_share to 0",
            kMostLanes, lanes));
}

Layout layOut(const LinkPlan& plan, const TrafficSettings& settings) {
    std::vector<Heading> headings;
    for (const LinkId link : plan.links.ids())
        for (const bool isBackward : {false, true})
            if (plan.links[link].use == Link::Use::Lanes && !(isBackward && plan.roadOf(link).isOneWay))
                headings.push_back({link, isBackward});
    // Some will turn out to be too short, or to lead nowhere.
    if (headings.size() > kMostLanes * 5 / 4)
        checkLaneCount(headings.size());

    Layout layout{{.drivesOnLeft = plan.drivesOnLeft}};
    const IdVector<JointId, RoadJunctionId> junctions = addJunctions(plan, settings, layout);
    for (const Heading heading : headings) {
        Lane lane = laneAlong(plan, heading, settings);
        lane.from = junctions[plan.links[heading.link].joints[heading.firstEnd()]];
        lane.to = junctions[plan.links[heading.link].joints[heading.lastEnd()]];
        layout.roads.lanes.add(std::move(lane));
        layout.headings.add(heading);
    }
    layTurns(plan, layout);
    return layout;
}

} // namespace workaday
