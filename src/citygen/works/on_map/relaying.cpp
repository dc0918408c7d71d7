#include "citygen/works/on_map/relaying.h"

#include "base/error.h"
#include "base/hash.h"
#include "city/atlas.h"
#include "city/lookup.h"
#include "city/street_course.h"
#include "citygen/lane_reach.h"
#include "citygen/map/lanes/map_lanes.h"
#include "citygen/works/on_map/replanning.h"
#include "citygen/works/on_map/walks.h"

#include <list>
#include <mutex>

namespace workaday::on_map {
namespace {

/// Laying them takes most of a revision's time, and most revisions and previews have the plan of the last.
Roads rememberedLanesOf(const RoadPlan& plan, const TrafficSettings& settings) {
    struct Laid {
        RoadPlan plan;
        TrafficSettings settings;
        Roads roads;
    };
    constexpr std::size_t kMostRemembered = 3;
    static std::mutex mutex;
    static std::list<Laid> latest;
    std::unique_lock lock(mutex);
    for (auto laid = latest.begin(); laid != latest.end(); ++laid) {
        if (laid->settings == settings && laid->plan == plan) {
            latest.splice(latest.begin(), latest, laid);
            return laid->roads;
        }
    }
    lock.unlock();
    Roads roads = layMapLanes(plan, settings);
    lock.lock();
    latest.push_front({plan, settings, roads});
    latest.resize(std::min(latest.size(), kMostRemembered));
    return roads;
}

Roads lanesFor(const RoadPlan& plan, const Draft& draft, const City& site) {
    if (plan == site.atlas->plan)
        return site.roads;
    try {
        return rememberedLanesOf(plan, draft.scenario.traffic);
    } catch (const InputError&) {
        return site.roads; // too many lanes, so the new streets carry no cars
    }
}

/// A street that is too short for lanes lies within a junction, so it is the turns along it that go.
void barTurns(Roads& roads, const StreetCourse& course, const StreetRules& rules) {
    const Vec2 middle = course.middle();
    const Vec2 onward = course.line.directionAt(course.line.length() / 2);
    const Vec2 across = onward.turnedRight() * (course.width / 2);
    std::erase_if(roads.turns, [&](const LaidTurn& turn) {
        Vec2 last = roads.lanes[turn.from].end;
        for (std::size_t next = 0; next <= turn.bends.size(); ++next) {
            const Vec2 point = next < turn.bends.size() ? turn.bends[next] : roads.lanes[turn.to].start;
            if (const double heading = (point - last).unit().dot(onward);
                std::abs(heading) > kAlongside && rules.bars(heading < 0) &&
                shareToMeeting(last, point, middle - across, middle + across) >= 0 &&
                roads.junctions[roads.lanes[turn.from].to].level == course.levelNear(middle))
                return true;
            last = point;
        }
        return false;
    });
}

void heedSigns(Roads& roads, const Draft& draft, const IdVector<StreetId, StreetRules>& rules) {
    const City& city = draft.city;
    IdVector<StreetId, char> haveLanes(city.streets.size());
    for (Lane& lane : roads.lanes) {
        const StreetRules& own = rules[lane.street];
        haveLanes[lane.street] = 1;
        lane.speedLimit = own.speedLimit.value_or(lane.speedLimit);
        lane.rank = own.rank.value_or(lane.rank);
        if (isRemoved(city, lane.street)) {
            lane.use = LaneUse::Closed;
        } else if (own.isClosed || own.ways) {
            const Polyline line = courseOf(city, lane.street).line;
            const double middle = lane.length() / 2;
            if (own.bars(line.directionAt(line.alongOf(lane.pointAt(middle))).dot(lane.directionAt(middle)) <
                         0))
                lane.use = LaneUse::Closed;
        }
    }
    for (const StreetId id : city.streets.ids())
        if (!haveLanes[id] && (rules[id].isClosed || rules[id].ways))
            barTurns(roads, courseOf(city, id), rules[id]);
    // With no turns at all, every turn would be taken as allowed.
    for (Lane& lane : roads.lanes)
        lane.use = roads.turns.empty() ? LaneUse::Gone : lane.use;
    for (const auto& [centre, hasSignals] : draft.signalled)
        if (const RoadJunctionId junction = roadJunctionAt(roads, centre))
            roads.junctions[junction].hasSignals = hasSignals;
}

std::uint64_t keyOfLine(const Lane& lane) {
    std::uint64_t key = 0;
    for (const Vec2 point : lane.points())
        key = scatter(key + keyOf(point));
    return key;
}

IdVector<RoadJunctionId, RoadJunctionId> adoptJunctions(const Roads& fresh, Roads& roads) {
    std::map<std::pair<std::uint64_t, int>, RoadJunctionId> known;
    for (const RoadJunctionId id : roads.junctions.ids()) {
        known.try_emplace({keyOf(roads.junctions[id].centre), roads.junctions[id].level}, id);
        roads.junctions[id].hasSignals = false;
    }
    IdVector<RoadJunctionId, RoadJunctionId> numbers;
    for (const Junction& junction : fresh.junctions) {
        RoadJunctionId id = std::exchange(known[{keyOf(junction.centre), junction.level}], {});
        if (!id && roads.junctions.size() < kMostLanes)
            id = roads.junctions.add({});
        if (id)
            roads.junctions[id] = junction;
        numbers.add(id);
    }
    return numbers;
}

/// Past the limit, new lanes are left out.
void adopt(Roads fresh, Roads& roads) {
    const IdVector<RoadJunctionId, RoadJunctionId> junctions = adoptJunctions(fresh, roads);
    std::map<std::uint64_t, LaneId> known;
    for (const LaneId id : roads.lanes.ids()) {
        known.try_emplace(keyOfLine(roads.lanes[id]), id);
        roads.lanes[id].use = LaneUse::Gone;
    }
    IdVector<LaneId, LaneId> numbers;
    for (Lane& lane : fresh.lanes) {
        lane.from = junctions[lane.from];
        lane.to = junctions[lane.to];
        LaneId id = lane.from && lane.to ? std::exchange(known[keyOfLine(lane)], {}) : LaneId();
        if (!id && lane.from && lane.to && roads.lanes.size() < kMostLanes)
            id = roads.lanes.add({});
        if (id)
            roads.lanes[id] = std::move(lane);
        numbers.add(id);
    }
    roads.turns.clear();
    for (LaidTurn& turn : fresh.turns)
        if (numbers[turn.from] && numbers[turn.to])
            roads.turns.push_back({numbers[turn.from], numbers[turn.to], std::move(turn.bends)});
    std::ranges::stable_sort(roads.turns, {}, &LaidTurn::from);
}

} // namespace

void relayLanes(Draft& draft, const City& site) {
    City& city = draft.city;
    const IdVector<StreetId, StreetRules> rules = rulesOf(city);
    const RoadPlan plan = planOf(city, rules);
    Roads fresh = lanesFor(plan, draft, site);
    heedSigns(fresh, draft, rules);
    adopt(std::move(fresh), city.roads);
    const std::vector<LaneId> core = closeDeadEnds(city.roads);

    bool isEveryoneServed = city.places.size() == site.places.size() && plan == site.atlas->plan;
    city.roads.driveways = IdVector<PlaceId, Driveway>(city.places.size());
    for (const PlaceId id : city.places.ids()) {
        const PlaceId original = id.index() < site.places.size() ? id : PlaceId(0);
        const Driveway& driveway = city.roads.driveways[id] = site.roads.driveways[original];
        isEveryoneServed = isEveryoneServed && site.places[original].door == city.places[id].door &&
                           std::ranges::binary_search(core, driveway.arrival.lane);
    }
    if (!isEveryoneServed && !core.empty())
        layMapDriveways(city, plan);
}

} // namespace workaday::on_map
