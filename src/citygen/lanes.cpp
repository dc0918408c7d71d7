#include "citygen/lanes.h"

#include <map>

namespace workaday {
namespace {

// In metres.
constexpr double kTouching = 0.01;
/// A street that goes on for less than this past its last junction just ends there.
constexpr double kShortestWayOut = 25;
/// From the kerb of the street across to the stop line, which leaves room for a crossing.
constexpr double kLeastSetback = 3.5;
/// A driveway is far enough along its lane for any vehicle to be clear of the junction behind.
constexpr double kFirstDriveway = 9;
constexpr double kKilometresAnHour = 1 / 3.6;

Vec2 directionOf(const Street& street) {
    return (street.to - street.from).unit();
}

double alongOf(const Street& street, Vec2 point) {
    return (point - street.from).dot(directionOf(street));
}

bool holds(const Street& street, Vec2 point) {
    return Rect::spanning(street.from, street.to).grown(kTouching).contains(point);
}

class LaneLayer {
public:
    LaneLayer(const City& city, const IdVector<StreetId, char>& areMain, const TrafficSettings& settings)
        : city_(city), areMain_(areMain), settings_(settings), stops_(city.streets.size()),
          lanesOf_(city.streets.size()) {
        roads_.drivesOnLeft = settings.side == RoadSide::Left;
    }

    Roads lay() && {
        for (const StreetId street : city_.streets.ids())
            findJunctions(street);
        for (const StreetId street : city_.streets.ids())
            addLanes(street);
        rankLanes();
        for (const Place& place : city_.places)
            roads_.driveways.add(drivewayOf(place));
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
        std::map<double, Stop>& stops = stops_[id];
        for (const Street& other : city_.streets) {
            const Vec2 point = street.from + directionOf(street) * alongOf(street, other.from);
            if (std::abs(directionOf(street).dot(directionOf(other))) > 0.5 || !holds(street, point) ||
                !holds(other, point))
                continue;
            Stop& stop = stops[std::round(alongOf(street, point))];
            stop.junction = junctionAt(point);
            stop.reach =
                std::max(stop.reach, other.width / 2 + std::max(kLeastSetback, city_.pavementWidth + 0.5));
        }
        for (const Vec2 end : {street.from, street.to}) {
            const double along = alongOf(street, end);
            if (along > stops.begin()->first - kShortestWayOut &&
                along < stops.rbegin()->first + kShortestWayOut)
                continue;
            stops[along] = {junctionAt(end), 0};
            roads_.junctions[junctionAt(end)].isExit = true;
        }
    }

    void addLanes(StreetId street) {
        const Stop* last = nullptr;
        for (const auto& [along, stop] : stops_[street]) {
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
        const double limit = areMain_[street] ? settings_.mainSpeed : settings_.minorSpeed;
        lanesOf_[street].push_back(
            roads_.lanes.add({from.junction, to.junction, start + aside + onward * from.reach,
                              end + aside - onward * to.reach, street, limit * kKilometresAnHour}));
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
                lane.rank = (areMain_[lane.street] ? 2 : 0) + (goesOn ? 1 : 0);
                mainArms += areMain_[lane.street] ? 1 : 0;
            }
            roads_.junctions[junction].hasSignals = settings_.hasSignals && mainArms == 4;
        }
    }

    Driveway drivewayOf(const Place& place) const {
        const Vec2 door = city_.walks.nodes[place.door];
        const std::vector<LaneId>& lanes = lanesOf_[place.street];
        const auto isWayOut = [&](LaneId lane) { return roads_.isWayOut(lane); };
        if (const auto out = std::ranges::find_if(lanes, isWayOut); out != lanes.end()) {
            const LaneId in = *std::ranges::find_if_not(lanes, isWayOut);
            return {{*out, static_cast<float>(roads_.lanes[*out].length())}, {in, 0}};
        }
        const auto offsetOn = [&](const Lane& lane) {
            return std::clamp((door - lane.start).dot(lane.direction()) + 2, kFirstDriveway,
                              lane.length() - 1);
        };
        const LaneId nearest = std::ranges::min(lanes, {}, [&](LaneId id) {
            const Lane& lane = roads_.lanes[id];
            return (lane.start + lane.direction() * offsetOn(lane) - door).length() +
                   100 * std::abs((door - lane.start).cross(lane.direction()));
        });
        const LanePoint point{nearest, static_cast<float>(offsetOn(roads_.lanes[nearest]))};
        return {point, point};
    }

    const City& city_;
    const IdVector<StreetId, char>& areMain_;
    const TrafficSettings& settings_;
    Roads roads_;
    std::map<std::pair<long, long>, RoadJunctionId> junctionsAt_;
    /// By their distance along it.
    IdVector<StreetId, std::map<double, Stop>> stops_;
    IdVector<StreetId, std::vector<LaneId>> lanesOf_;
};

} // namespace

Roads layLanes(const City& city, const IdVector<StreetId, char>& areMain, const TrafficSettings& settings) {
    return LaneLayer(city, areMain, settings).lay();
}

} // namespace workaday
