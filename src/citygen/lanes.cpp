#include "citygen/lanes.h"

#include "city/lookup.h"

#include <map>

namespace workaday {
namespace {

/// From the kerb of the street across to the stop line, in metres, which leaves room for a crossing.
constexpr double kLeastSetback = 3.5;

class LaneLayer {
public:
    LaneLayer(const City& city, const TrafficSettings& settings)
        : city_(city), settings_(settings), stops_(city.streets.size()) {
        roads_.drivesOnLeft = settings.side == RoadSide::Left;
    }

    Roads lay() && {
        for (const StreetId street : city_.streets.ids())
            findJunctions(street);
        for (const StreetId street : city_.streets.ids())
            addLanes(street);
        rankLanes();

        return std::move(roads_);
    }

private:
    struct Stop {
        RoadJunctionId junction;
        /// From the junction's centre to where lanes of this street begin and end.
        double reach = 0;
    };

    RoadJunctionId junctionAt(Vec2 point) {
        const auto [known, isNew] =
            junctionsAt_.try_emplace({std::lround(10 * point.x), std::lround(10 * point.y)});
        if (isNew)
            known->second = roads_.junctions.add({point});
        return known->second;
    }

    void findJunctions(StreetId id) {
        const Street& street = city_.streets[id];
        if (street.length() == 0)
            return;
        // Junctions are numbered as the streets that cross are, and exits after them.
        for (const Street& other : city_.streets)
            if (const Vec2 point = street.pointAt(street.alongOf(other.from));
                &other != &street && street.holds(point) && other.holds(point))
                junctionAt(point);
        for (const StreetStop& stop : stopsOf(city_, street)) {
            const Vec2 point = street.pointAt(stop.along);
            const bool isExit = !city_.bounds.contains(point) && !stop.isJunction;
            if (!stop.isJunction && !isExit)
                continue;
            stops_[id].push_back({junctionAt(point), isExit ? 0 : setbackOf(city_, stop.crossWidth)});
            roads_.junctions[junctionAt(point)].isExit = isExit;
        }
    }

    void addLanes(StreetId street) {
        const Stop* last = nullptr;
        for (const Stop& stop : stops_[street]) {
            if (last) {
                addLane(street, *last, stop);
                addLane(street, stop, *last);
            }
            last = &stop;
        }
    }

    void addLane(StreetId street, Stop from, Stop to) {
        const Vec2 start = roads_.junctions[from.junction].centre;
        const Vec2 end = roads_.junctions[to.junction].centre;
        const Vec2 onward = (end - start).unit();
        const Vec2 aside = onward.turnedRight() * ((city_.streets[street].width - kLaneWidth) / 2) *
                           (roads_.drivesOnLeft ? -1 : 1);
        const double limit = city_.streets[street].isMain ? settings_.mainSpeed : settings_.minorSpeed;
        if ((end - start).length() - from.reach - to.reach >= kShortestLane)
            roads_.lanes.add({from.junction, to.junction, start + aside + onward * from.reach,
                              end + aside - onward * to.reach, street, limit * kKilometreAnHour});
    }

    /// A main road comes before a minor one, and then a road that goes straight on before one that ends.
    void rankLanes() {
        IdVector<RoadJunctionId, std::vector<LaneId>> arriving(roads_.junctions.size());
        for (const LaneId lane : roads_.lanes.ids())
            arriving[roads_.lanes[lane].to].push_back(lane);
        for (const RoadJunctionId junction : arriving.ids()) {
            int mainArms = 0;
            for (const LaneId id : arriving[junction]) {
                Lane& lane = roads_.lanes[id];
                const bool goesOn = std::ranges::any_of(arriving[junction], [&](LaneId other) {
                    return roads_.lanes[other].direction().dot(lane.direction()) < -0.9;
                });
                lane.rank = (city_.streets[lane.street].isMain ? 2 : 0) + (goesOn ? 1 : 0);
                mainArms += city_.streets[lane.street].isMain ? 1 : 0;
            }
            roads_.junctions[junction].hasSignals = settings_.hasSignals && mainArms == 4;
        }
    }

    const City& city_;
    const TrafficSettings& settings_;
    Roads roads_;
    std::map<std::pair<long, long>, RoadJunctionId> junctionsAt_;
    IdVector<StreetId, std::vector<Stop>> stops_;
};

Driveway drivewayOf(Vec2 door, const Roads& roads, const std::vector<LaneId>& lanes) {
    const auto isWayOut = [&](LaneId lane) { return roads.isWayOut(lane); };
    if (const auto out = std::ranges::find_if(lanes, isWayOut); out != lanes.end()) {
        const LaneId in = *std::ranges::find_if_not(lanes, isWayOut);
        return {{*out, static_cast<float>(roads.lanes[*out].length())}, {in, 0}};
    }
    const LanePoint point = kerbFor(door, roads, lanes);
    return {point, point};
}

} // namespace

double setbackOf(const City& city, double crossWidth) {
    return crossWidth / 2 + std::max(kLeastSetback, city.pavementWidth + 0.5);
}

Roads layLanes(const City& city, const TrafficSettings& settings) {
    return LaneLayer(city, settings).lay();
}

void layDriveways(City& city) {
    IdVector<StreetId, std::vector<LaneId>> lanesOf(city.streets.size());
    for (const LaneId lane : city.roads.lanes.ids())
        lanesOf[city.roads.lanes[lane].street].push_back(lane);
    for (const Place& place : city.places)
        city.roads.driveways.add(drivewayOf(city.walks.nodes[place.door], city.roads, lanesOf[place.street]));
}

LanePoint kerbFor(Vec2 door, const Roads& roads, const std::vector<LaneId>& lanes) {
    const auto offsetOn = [&](const Lane& lane) { return lane.kerbOffsetNear(door + lane.direction() * 2); };
    const LaneId nearest = std::ranges::min(lanes, {}, [&](LaneId id) {
        const Lane& lane = roads.lanes[id];
        // The lane on the door's own side comes first, though the other may pass a little nearer.
        const Vec2 kerb = lane.pointAt(offsetOn(lane));
        const Vec2 onLine = lane.bends.empty() ? lane.start : kerb;
        return (kerb - door).length() + 2 * std::abs((door - onLine).cross(lane.directionAt(offsetOn(lane))));
    });
    return {nearest, static_cast<float>(offsetOn(roads.lanes[nearest]))};
}

} // namespace workaday
