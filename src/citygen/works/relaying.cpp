#include "citygen/works/relaying.h"

#include "citygen/lane_reach.h"
#include "citygen/lanes.h"
#include "citygen/works/on_map/relaying.h"

namespace workaday {
namespace {

void heed(const Sign& sign, Lane& lane, bool& isWrongWay) {
    switch (sign.kind) {
    case Sign::Kind::Closed:
    case Sign::Kind::NoCars: lane.use = LaneUse::Closed; break;
    case Sign::Kind::OneWay: isWrongWay = lane.direction().dot(sign.to - sign.from) < 0; break;
    case Sign::Kind::TwoWay: isWrongWay = false; break;
    case Sign::Kind::SpeedLimit: lane.speedLimit = sign.speed * kKilometreAnHour; break;
    case Sign::Kind::Priority: lane.rank = 4 + (lane.rank & 1); break;
    case Sign::Kind::GiveWay: lane.rank = -1; break;
    }
}

Roads signedLanesOf(const Draft& draft) {
    Roads roads = layLanes(draft.city, draft.scenario.traffic);
    for (Lane& lane : roads.lanes) {
        bool isWrongWay = false;
        for (const Sign& sign : draft.city.works.signs) {
            // A narrower sign is for a footpath.
            const Vec2 half = lane.direction() * 0.5;
            if (sign.width >= 2 * kLaneWidth &&
                std::abs(lane.direction().dot((sign.to - sign.from).unit())) > 0.5 &&
                Rect::spanning(lane.start + half, lane.end - half)
                    .overlaps(Rect::beside(sign.from, sign.to, sign.width / 2)))
                heed(sign, lane, isWrongWay);
        }
        lane.use = isWrongWay ? LaneUse::Closed : lane.use;
    }
    for (const auto& [centre, hasSignals] : draft.signalled)
        for (Junction& junction : roads.junctions)
            if ((junction.centre - centre).length() < 1)
                junction.hasSignals = hasSignals;
    return roads;
}

/// Writes the fresh junctions and lanes over those that lie where they do, and marks the rest as gone. Past
/// the limit, new ones are left out.
void adopt(const Roads& fresh, Roads& roads) {
    std::map<std::uint64_t, RoadJunctionId> junctionsAt;
    for (const RoadJunctionId id : roads.junctions.ids())
        junctionsAt[keyOf(roads.junctions[id].centre)] = id;
    IdVector<RoadJunctionId, RoadJunctionId> renumbered;
    for (const Junction& junction : fresh.junctions) {
        RoadJunctionId& known = junctionsAt[keyOf(junction.centre)];
        if (!known && roads.junctions.size() < kMostLanes)
            known = roads.junctions.add(junction);
        if (known)
            roads.junctions[known].hasSignals = junction.hasSignals;
        renumbered.add(known);
    }

    std::map<std::pair<std::uint64_t, std::uint64_t>, LaneId> lanesAt;
    for (const LaneId id : roads.lanes.ids()) {
        lanesAt[{keyOf(roads.lanes[id].start), keyOf(roads.lanes[id].end)}] = id;
        roads.lanes[id].use = LaneUse::Gone;
    }
    for (Lane lane : fresh.lanes) {
        lane.from = renumbered[lane.from];
        lane.to = renumbered[lane.to];
        if (const auto known = lanesAt.find({keyOf(lane.start), keyOf(lane.end)}); known != lanesAt.end()) {
            std::tie(lane.start, lane.end) =
                std::pair(roads.lanes[known->second].start, roads.lanes[known->second].end);
            roads.lanes[known->second] = lane;
        } else if (lane.from && lane.to && roads.lanes.size() < kMostLanes) {
            roads.lanes.add(lane);
        }
    }
}

} // namespace

void relayLanes(Draft& draft, const City& site) {
    if (site.atlas)
        return on_map::relayLanes(draft, site);
    City& city = draft.city;
    Roads& roads = city.roads;
    adopt(signedLanesOf(draft), roads);
    const std::vector<LaneId> core = closeDeadEnds(roads);

    roads.driveways = IdVector<PlaceId, Driveway>(city.places.size());
    for (const PlaceId id : city.places.ids()) {
        const bool isAsGenerated =
            id.index() < site.places.size() && site.places[id].door == city.places[id].door;
        Driveway& driveway = roads.driveways[id] = site.roads.driveways[isAsGenerated ? id : PlaceId(0)];
        const auto serves = [&](LanePoint point) {
            // A gate keeps to its bridge, even while that is closed and nobody can drive to it.
            return isAsGenerated && (roads.isWayIn(point.lane) || roads.isWayOut(point.lane) ||
                                     std::ranges::binary_search(core, point.lane));
        };
        if (core.empty() || (serves(driveway.arrival) && serves(driveway.departure)))
            continue;
        const LanePoint kerb = kerbFor(city.walks.nodes[city.places[id].door], roads, core);
        for (LanePoint* point : {&driveway.arrival, &driveway.departure})
            *point = serves(*point) ? *point : kerb;
    }
}

} // namespace workaday
