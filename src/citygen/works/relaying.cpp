#include "citygen/works/relaying.h"

#include "citygen/lanes.h"

#include <ranges>

namespace workaday {
namespace {

using LaneFlags = IdVector<LaneId, char>;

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

/// Which open lanes lead to which.
class Reach {
public:
    explicit Reach(const Roads& roads) : onward_(roads.lanes.size()), back_(roads.lanes.size()) {
        IdVector<RoadJunctionId, std::vector<LaneId>> leaving(roads.junctions.size());
        for (const LaneId lane : roads.lanes.ids())
            if (roads.lanes[lane].use == LaneUse::Open)
                leaving[roads.lanes[lane].from].push_back(lane);
        for (const LaneId lane : roads.lanes.ids()) {
            for (const LaneId next : leaving[roads.lanes[lane].to]) {
                if (roads.lanes[lane].use == LaneUse::Open &&
                    roads.lanes[next].to != roads.lanes[lane].from) {
                    onward_[lane].push_back(next);
                    back_[next].push_back(lane);
                }
            }
        }
    }

    /// The largest set of lanes that all lead to each other (Kosaraju). Empty if none leads round.
    std::vector<LaneId> core() const {
        LaneFlags areSeen(onward_.size());
        std::vector<LaneId> finished;
        for (const LaneId lane : onward_.ids())
            visit(lane, onward_, areSeen, finished);
        areSeen = LaneFlags(onward_.size());
        std::vector<LaneId> largest;
        for (const LaneId lane : std::views::reverse(finished)) {
            std::vector<LaneId> part;
            visit(lane, back_, areSeen, part);
            if (part.size() > std::max<std::size_t>(1, largest.size()))
                largest = std::move(part);
        }
        std::ranges::sort(largest);
        return largest;
    }

    /// All that the lanes lead to, or else all that lead to them.
    LaneFlags spread(const std::vector<LaneId>& lanes, bool isOnward) const {
        LaneFlags areSeen(onward_.size());
        std::vector<LaneId> finished;
        for (const LaneId lane : lanes)
            visit(lane, isOnward ? onward_ : back_, areSeen, finished);
        return areSeen;
    }

private:
    using Links = IdVector<LaneId, std::vector<LaneId>>;

    /// Depth first.
    static void visit(LaneId first, const Links& links, LaneFlags& areSeen, std::vector<LaneId>& finished) {
        if (std::exchange(areSeen[first], 1))
            return;
        for (std::vector<std::pair<LaneId, std::size_t>> path{{first, 0}}; !path.empty();) {
            auto& [lane, tried] = path.back();
            if (tried == links[lane].size()) {
                finished.push_back(lane);
                path.pop_back();
            } else if (const LaneId next = links[lane][tried++]; !std::exchange(areSeen[next], 1)) {
                path.emplace_back(next, 0);
            }
        }
    }

    Links onward_;
    Links back_;
};

/// Returns the core.
std::vector<LaneId> closeDeadEnds(Roads& roads) {
    const Reach reach(roads);
    std::vector<LaneId> core = reach.core();
    std::vector<LaneId> waysIn;
    std::vector<LaneId> waysOut;
    for (const LaneId lane : roads.lanes.ids()) {
        if (roads.isWayIn(lane))
            waysIn.push_back(lane);
        if (roads.isWayOut(lane))
            waysOut.push_back(lane);
    }
    const LaneFlags fromCore = reach.spread(core, true);
    const LaneFlags toCore = reach.spread(core, false);
    const LaneFlags fromOutside = reach.spread(waysIn, true);
    const LaneFlags toOutside = reach.spread(waysOut, false);
    for (const LaneId lane : roads.lanes.ids()) {
        const bool isUsable =
            (fromCore[lane] && (toCore[lane] || toOutside[lane])) || (fromOutside[lane] && toCore[lane]);
        if (!isUsable && roads.lanes[lane].use == LaneUse::Open)
            roads.lanes[lane].use = LaneUse::Closed;
    }
    return core;
}

} // namespace

void relayLanes(Draft& draft, const City& site) {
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
