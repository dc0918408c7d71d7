// A few streets with vehicles on them and nothing else, in which every step is checked for collisions.
#pragma once

#include "citygen/lanes.h"
#include "traffic/collisions.h"
#include "traffic/traffic.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace workaday {

inline constexpr Vec2 kEast{1, 0};
inline constexpr Vec2 kNorth{0, 1};

class RoadScene {
public:
    struct Road {
        Vec2 from;
        Vec2 to;
        bool isMain = false;
    };
    /// What became of one vehicle. Times are seconds from the start.
    struct Log {
        std::optional<double> inJunction;
        std::optional<double> gone;
        /// Within 40 m of the origin.
        float slowest = 99;
        float fastestInTurn = 0;
        std::set<VehicleState> states;
    };

    explicit RoadScene(const std::vector<Road>& roads, RoadSide side = RoadSide::Left,
                       const WalkGraph& walks = {}, bool hasSignals = false)
        : map_(roads_ = roadsOf(roads, side, hasSignals), walks), traffic_(map_, 20 * kSecond) {}

    /// The point of a lane of that direction that is nearest a spot.
    LanePoint at(Vec2 spot, Vec2 direction) const {
        LanePoint best;
        double least = 5;
        for (const LaneId id : roads_.lanes.ids()) {
            const Lane& lane = roads_.lanes[id];
            const double offset = std::clamp((spot - lane.start).dot(direction), 0.0, lane.length());
            const double distance = (lane.start + direction * offset - spot).length();
            if (lane.direction().dot(direction) > 0.9 && distance < least) {
                least = distance;
                best = {id, static_cast<float>(offset)};
            }
        }
        EXPECT_TRUE(best.lane);
        return best;
    }

    /// All drivers are alike.
    VehicleId add(LanePoint from, LanePoint goal, VehicleKind kind = VehicleKind::Car) {
        const VehicleId id(logs_.size());
        const auto [build, acceleration] = kUsualVehicles[static_cast<std::size_t>(kind)];
        traffic_.add(id, build, {acceleration, 1.2F, 1}, from, goal);
        logs_[id] = {};
        return id;
    }

    void run(double seconds, const Traffic::Attendant& attendant = {}) {
        for (const Time end = now_ + durationOf(seconds, kSecond); now_ < end; now_ += kTrafficStep) {
            const double clock = countOf(now_.time_since_epoch(), kSecond);
            for (const auto& [vehicle, isByDecree] : traffic_.step(now_, attendant)) {
                logs_[vehicle].gone = clock;
                towed_ += isByDecree ? 1 : 0;
            }
            std::vector<Body> bodies;
            traffic_.forEachVehicle([&](const Vehicle& vehicle) {
                bodies.push_back({map_.network.bodyAt(vehicle.at, vehicle.length, vehicle.width)});
                note(vehicle, bodies.back().box.centre, clock);
            });
            ASSERT_TRUE(findCollisions(bodies).empty()) << "at " << clock;
        }
    }

    const Log& operator[](VehicleId vehicle) const { return logs_.at(vehicle); }
    bool haveAllGone() const { return traffic_.isEmpty(); }
    int towed() const { return towed_; }
    Time now() const { return now_; }
    const RoadMap& map() const { return map_; }
    Traffic& traffic() { return traffic_; }

private:
    static Roads roadsOf(const std::vector<Road>& roads, RoadSide side, bool hasSignals) {
        City city;
        for (const Road& road : roads)
            city.streets.add({"", road.from, road.to, 7, road.isMain});
        return layLanes(city, {side, 50, 30, hasSignals});
    }

    void note(const Vehicle& vehicle, Vec2 point, double clock) {
        Log& log = logs_[vehicle.id];
        log.states.insert(vehicle.state);
        if (vehicle.at.via && !log.inJunction)
            log.inJunction = clock;
        if (vehicle.at.via && vehicle.at.offset < 0)
            log.fastestInTurn = std::max(log.fastestInTurn, vehicle.speed);
        if (point.length() < 40)
            log.slowest = std::min(log.slowest, vehicle.speed);
    }

    Roads roads_;
    RoadMap map_;
    Traffic traffic_;
    Time now_;
    std::map<VehicleId, Log> logs_;
    int towed_ = 0;
};

} // namespace workaday
