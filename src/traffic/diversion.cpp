#include "traffic/diversion.h"

namespace workaday {
namespace {

/// A lane that runs the other way counts as this much further off, in metres.
constexpr double kTurningRound = 10;

/// False if no way leads on.
bool aimFromHere(Vehicle& vehicle, const RoadMap& map) {
    const LanePoint here{vehicle.at.lane, vehicle.at.offset};
    const TurnId next = RoadRouter::isAhead(here, vehicle.goal)
                            ? TurnId()
                            : map.router.nextTurn(here.lane, vehicle.goal.lane);
    if (std::exchange(vehicle.next, next) != next)
        vehicle.refusal = VehicleState::Driving;
    return map.router.timeBetween(here, vehicle.goal).has_value();
}

/// On a map, a turn between the same two lanes can take another way. Whoever is in it cannot follow.
TurnId sameTurnAs(TurnId turn, const RoadNetwork& before, const RoadNetwork& after) {
    const TurnId same = after.counterpartOf(turn, before);
    const bool isLaid = !after.roads().turns.empty();
    return same && isLaid && !std::ranges::equal(before.curveOf(turn), after.curveOf(same)) ? TurnId() : same;
}

/// False if it cannot go on as it is.
bool renumber(Vehicle& vehicle, const RoadNetwork& before, const RoadMap& after) {
    const RoadNetwork& network = after.network;
    const bool wasTurning = vehicle.at.via && vehicle.tail() < 0;
    vehicle.at.via = sameTurnAs(vehicle.at.via, before, network);
    vehicle.next = sameTurnAs(vehicle.next, before, network);
    if (network.roads().lanes[vehicle.at.lane].use == LaneUse::Gone || (wasTurning && !vehicle.at.via))
        return false;
    if (vehicle.isLetIn)
        return vehicle.next && after.router.timeBetween({network.turns()[vehicle.next].to, 0}, vehicle.goal);
    return aimFromHere(vehicle, after);
}

Vehicle rejoining(const Vehicle& vehicle, Vec2 point, const RoadMap& map) {
    const Roads& roads = map.network.roads();
    std::pair<double, LanePoint> best{std::numeric_limits<double>::infinity(),
                                      {vehicle.at.lane, std::max(0.0F, vehicle.at.offset)}};
    const Vec2 heading = roads.lanes[vehicle.at.lane].directionAt(vehicle.at.offset);
    for (const LaneId id : roads.lanes.ids()) {
        const Lane& lane = roads.lanes[id];
        const LanePoint kerb{id, static_cast<float>(lane.kerbOffsetNear(point))};
        const double distance = (map.network.pointAt({id, {}, kerb.offset}) - point).length() +
                                (lane.directionAt(kerb.offset).dot(heading) < 0 ? kTurningRound : 0);
        if (lane.use == LaneUse::Open && distance < best.first && map.router.timeBetween(kerb, vehicle.goal))
            best = {distance, kerb};
    }
    Vehicle waiting{.id = vehicle.id,
                    .at = {best.second.lane, {}, best.second.offset},
                    .length = vehicle.length,
                    .width = vehicle.width,
                    .driver = vehicle.driver,
                    .goal = vehicle.goal};
    aimFromHere(waiting, map);
    return waiting;
}

} // namespace

Fleet divert(const Fleet& fleet, const RoadNetwork& before, const RoadMap& after,
             const std::function<LanePoint(const Vehicle&)>& goalOf) {
    Fleet carried{.guidance = fleet.guidance};
    for (const auto list : {&Fleet::joining, &Fleet::driving}) {
        for (Vehicle vehicle : fleet.*list) {
            const Vec2 point = before.pointAt(vehicle.at);
            vehicle.goal = goalOf(vehicle);
            if (renumber(vehicle, before, after))
                (carried.*list).push_back(vehicle);
            else
                carried.joining.push_back(rejoining(vehicle, point, after));
        }
    }
    return carried;
}

} // namespace workaday
