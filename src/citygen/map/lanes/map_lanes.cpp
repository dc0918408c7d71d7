#include "citygen/map/lanes/map_lanes.h"

#include "base/box_grid.h"
#include "base/threads.h"
#include "citygen/lane_reach.h"
#include "citygen/map/lanes/clearance.h"
#include "citygen/map/lanes/layout.h"

#include <map>

namespace workaday {
namespace {

// In metres.
/// A junction grows to take in a contact this near. One that is further off gets a junction of its own.
constexpr double kNearJunction = 30;
constexpr double kNearOwnJunction = 10;
constexpr double kGrowth = 1.5;

/// Changes a plan so that what could touch is within one junction.
class Mender {
public:
    Mender(LinkPlan& plan, const Layout& layout) : plan_(plan), layout_(layout) {}

    void mend(const std::vector<Contact>& contacts) {
        std::vector<Contact> distant;
        for (const Contact& contact : contacts)
            if (!growJunctionOver(contact))
                distant.push_back(contact);
        for (const auto& [end, metres] : growth_)
            plan_.links[end.first].setbacks[end.second] += metres;
        for (const auto& [one, other] : distant) {
            // A link that has changed is looked at again.
            if (hasChanged(one) || hasChanged(other))
                continue;
            const bool isOneLink = one.lane && other.lane && linkOf(one) == linkOf(other);
            const JointId joint = jointAt(one);
            if (!isOneLink)
                plan_.ties.emplace_back(joint, jointAt(other));
        }
    }

private:
    LinkId linkOf(const Whereabouts& vehicle) const { return layout_.headings[vehicle.lane].link; }
    bool hasChanged(const Whereabouts& vehicle) const {
        return vehicle.lane &&
               (growth_.contains({linkOf(vehicle), 0}) || growth_.contains({linkOf(vehicle), 1}));
    }

    /// From the vehicle to the junction, and by which end of its link. Nothing if it is not near.
    std::optional<std::pair<double, std::size_t>> wayTo(RoadJunctionId junction, const Whereabouts& vehicle,
                                                        double reach) const {
        if (!vehicle.lane)
            return vehicle.junction == junction ? std::optional(std::pair(0.0, std::size_t{0}))
                                                : std::nullopt;
        const Lane& lane = layout_.roads.lanes[vehicle.lane];
        const Heading heading = layout_.headings[vehicle.lane];
        const auto nearer = std::min(
            std::pair(lane.from == junction ? std::max(0.0, vehicle.front - kLongestVehicle) : HUGE_VAL,
                      heading.firstEnd()),
            std::pair(lane.to == junction ? lane.length() - vehicle.front : HUGE_VAL, heading.lastEnd()));
        return nearer.first < reach ? std::optional(nearer) : std::nullopt;
    }

    bool growJunctionOver(const Contact& contact) {
        const auto& [one, other] = contact;
        if (!other.lane)
            return false;
        const double reach = one.lane && linkOf(one) == linkOf(other) ? kNearOwnJunction : kNearJunction;
        const Lane& lane = layout_.roads.lanes[other.lane];
        const bool isNearerStart = 2 * other.front - kLongestVehicle < lane.length();
        for (const RoadJunctionId junction :
             {isNearerStart ? lane.from : lane.to, isNearerStart ? lane.to : lane.from}) {
            const auto ways = std::array{wayTo(junction, one, reach), wayTo(junction, other, reach)};
            if (!ways[0] || !ways[1] || layout_.roads.junctions[junction].isExit)
                continue;
            for (const auto& [vehicle, way] : {std::pair(one, *ways[0]), std::pair(other, *ways[1])}) {
                if (vehicle.lane) {
                    double& metres = growth_[{linkOf(vehicle), way.second}];
                    metres = std::max(metres, way.first + kGrowth);
                }
            }
            return true;
        }
        return false;
    }

    JointId jointAt(const Whereabouts& vehicle) {
        if (!vehicle.lane)
            return layout_.joints[vehicle.junction];
        const Heading heading = layout_.headings[vehicle.lane];
        const Link& link = plan_.links[heading.link];
        const double share = std::clamp(
            (vehicle.front - kLongestVehicle / 2) / layout_.roads.lanes[vehicle.lane].length(), 0.02, 0.98);
        growth_[{heading.link, 0}];
        return plan_.cut(heading.link, link.span[0] + link.setbacks[0] +
                                           link.room() * (heading.isBackward ? 1 - share : share));
    }

    LinkPlan& plan_;
    const Layout& layout_;
    /// Of the setback at each end of a link that changes.
    std::map<std::pair<LinkId, std::size_t>, double> growth_;
};

/// Lanes only ever get shorter, so it comes to an end.
Layout settle(LinkPlan& plan, Clearance& clearance, const TrafficSettings& settings) {
    while (true) {
        plan.absorbShortLinks();
        Layout layout = layOut(plan, settings);
        const std::vector<Contact> contacts = clearance.findContacts(layout.roads);
        if (contacts.empty())
            return layout;
        Mender(plan, layout).mend(contacts);
    }
}

/// Those on a two-way road that leads only off the map, or into a one-way street, may turn round. False if
/// nobody new may.
bool letStrandedTurnRound(LinkPlan& plan, const Layout& layout) {
    const LaneReach reach(layout.roads);
    const LaneFlags leadBack = reach.spread(reach.core(), false);
    const auto mayTurnRound = [&](LaneId lane) {
        const Heading heading = layout.headings[lane];
        return !layout.roads.isWayOut(lane) && !plan.roadOf(heading.link).isOneWay &&
               !plan.links[heading.link].turnsRound[heading.lastEnd()];
    };
    std::vector<Heading> stranded;
    for (const LaneId lane : layout.headings.ids())
        if (!leadBack[lane] && mayTurnRound(lane) &&
            std::ranges::none_of(reach.onwardFrom(lane), mayTurnRound))
            stranded.push_back(layout.headings[lane]);
    for (const Heading heading : stranded)
        plan.letTurnRound(heading.link, heading.lastEnd());
    return !stranded.empty();
}

Roads usablePartOf(Roads all) {
    Roads roads{.drivesOnLeft = all.drivesOnLeft};
    if (closeDeadEnds(all).empty())
        return roads;
    IdVector<RoadJunctionId, RoadJunctionId> junctions(all.junctions.size());
    IdVector<LaneId, LaneId> lanes;
    for (Lane& lane : all.lanes) {
        for (RoadJunctionId* end : {&lane.from, &lane.to})
            if (lane.use == LaneUse::Open)
                *end = junctions[*end] =
                    junctions[*end] ? junctions[*end] : roads.junctions.add(all.junctions[*end]);
        lanes.add(lane.use == LaneUse::Open ? roads.lanes.add(lane) : LaneId());
    }
    for (LaidTurn& turn : all.turns)
        if (lanes[turn.from] && lanes[turn.to])
            roads.turns.push_back({lanes[turn.from], lanes[turn.to], std::move(turn.bends)});
    return roads;
}

} // namespace

Roads layMapLanes(const RoadPlan& plan, const TrafficSettings& settings) {
    Roads roads;
    // A village along one main road has nowhere to drive unless people can turn round at its ends.
    for (const bool hasTwoWayExits : {true, false}) {
        LinkPlan links(plan, settings.side == RoadSide::Left, hasTwoWayExits);
        Clearance clearance;
        Layout layout = settle(links, clearance, settings);
        while (letStrandedTurnRound(links, layout))
            layout = settle(links, clearance, settings);
        roads = usablePartOf(std::move(layout.roads));
        if (2 * LaneReach(roads).core().size() > roads.lanes.size())
            break;
    }
    checkLaneCount(roads.lanes.size());
    return roads;
}

void layMapDriveways(City& city, const RoadPlan& plan) {
    const Roads& roads = city.roads;
    BoxGrid grid(60);
    for (const LaneId id : LaneReach(roads).core()) {
        const std::vector<Vec2> points = roads.lanes[id].points();
        for (std::size_t next = 1; next < points.size(); ++next)
            grid.addLine(id.index(), points[next - 1], points[next]);
    }
    city.roads.driveways = IdVector<PlaceId, Driveway>(city.places.size());
    shareOut(city.places.size(), [&](std::size_t place) {
        const Vec2 door = city.walks.nodes[city.places[PlaceId(place)].door];
        std::pair<double, LanePoint> best{HUGE_VAL, {}};
        for (int doubling = 0; doubling == 0 || best.first > 15 << doubling; ++doubling) {
            for (const std::uint32_t number : grid.near(Rect{door, door}.grown(30 << doubling))) {
                // Nobody stops on a motorway or a bridge, or in a tunnel, if there is anywhere else near.
                constexpr double kUnfit = 200;
                const Lane& lane = roads.lanes[LaneId(number)];
                const double offset = lane.kerbOffsetNear(door);
                const bool isFit =
                    lane.levelAt(offset) == 0 && plan.roads[lane.street].roadClass != RoadClass::Motorway;
                if (const double cost = (lane.pointAt(offset) - door).length() + (isFit ? 0 : kUnfit);
                    cost < best.first)
                    best = {cost, {LaneId(number), static_cast<float>(offset)}};
            }
        }
        city.roads.driveways[PlaceId(place)] = {best.second, best.second};
    });
}

} // namespace workaday
