// Each rule of the road, in a scene of its own.
#include "base/dice.h"
#include "support/road_scene.h"
#include "traffic/crossing_rules.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::Contains;
using testing::Not;
using enum VehicleState;

constexpr double kArm = 200;
constexpr float kMainSpeed = 50 / 3.6F;

/// The one from west to east is a main road, if either is.
std::vector<RoadScene::Road> crossroads(int mainRoads) {
    return {{{-kArm, 0}, {kArm, 0}, mainRoads > 0}, {{0, -kArm}, {0, kArm}, mainRoads > 1}};
}

/// From that far before the origin, to the end of an arm.
VehicleId send(RoadScene& scene, Vec2 heading, double metres, Vec2 onward,
               VehicleKind kind = VehicleKind::Car) {
    return scene.add(scene.at(heading * -metres, heading), scene.at(onward * kArm, onward), kind);
}

TEST(RoadRules, AMinorRoadGivesWayAndTheMainRoadDoesNotSlow) {
    RoadScene scene(crossroads(1));
    const VehicleId main = send(scene, kEast, 150, kEast);
    // At the limit it needs 10.3 s to its line, and the other reaches theirs sooner.
    const VehicleId minor = send(scene, kNorth, 60, kNorth);
    scene.run(60);
    EXPECT_LT(scene[main].inJunction, scene[minor].inJunction);
    EXPECT_FLOAT_EQ(scene[main].slowest, kMainSpeed);
    EXPECT_THAT(scene[minor].states, Contains(GivingWay));
    EXPECT_TRUE(scene.haveAllGone());
}

TEST(RoadRules, AMinorRoadTakesAGapThatIsLongEnough) {
    RoadScene scene(crossroads(1));
    const VehicleId main = send(scene, kEast, 195, kEast);
    const VehicleId minor = send(scene, kNorth, 30, kNorth);
    scene.run(60);
    EXPECT_LT(scene[minor].inJunction, scene[main].inJunction);
    EXPECT_FLOAT_EQ(scene[main].slowest, kMainSpeed);
}

TEST(RoadRules, AnEndlessStreamLetsADriverOutInTheEnd) {
    RoadScene scene(crossroads(1));
    for (int car = 0; car < 100; ++car)
        send(scene, kEast, kArm, kEast);
    scene.run(20);
    const VehicleId minor = send(scene, kNorth, 20, kNorth);
    scene.run(60);
    EXPECT_GT(scene[minor].inJunction, 20 + 30);
    EXPECT_FALSE(scene.haveAllGone());
}

TEST(RoadRules, TurningAcrossWaitsForTheOncomingAndIsSlow) {
    for (const RoadSide side : {RoadSide::Left, RoadSide::Right}) {
        RoadScene scene(crossroads(1), side);
        const VehicleId turning = send(scene, kEast, 90, side == RoadSide::Left ? -kNorth : kNorth);
        const VehicleId oncoming = send(scene, -kEast, 130, -kEast);
        scene.run(70);
        EXPECT_LT(scene[oncoming].inJunction, scene[turning].inJunction);
        EXPECT_FLOAT_EQ(scene[oncoming].slowest, kMainSpeed);
        EXPECT_LE(scene[turning].fastestInTurn, 6.5);
        EXPECT_THAT(scene[turning].states, testing::IsSupersetOf({GivingWay, Turning, Leaving}));
    }
}

TEST(RoadRules, TurningToTheKerbNeedsNoGapInTheOncoming) {
    RoadScene scene(crossroads(1));
    const VehicleId turning = send(scene, kEast, 90, kNorth);
    send(scene, -kEast, 130, -kEast);
    scene.run(70);
    EXPECT_GT(scene[turning].slowest, 4);
    EXPECT_LE(scene[turning].fastestInTurn, 5.5);
    EXPECT_THAT(scene[turning].states, Contains(SlowingForTurn));
}

TEST(RoadRules, FourCarsThatArriveTogetherAllGetThrough) {
    for (const int quarterTurns : {0, 1, 3}) {
        RoadScene scene(crossroads(0));
        for (const Vec2 heading : {kEast, kNorth, -kEast, -kNorth}) {
            Vec2 onward = heading;
            for (int turn = 0; turn < quarterTurns; ++turn)
                onward = onward.turnedRight();
            send(scene, heading, 50, onward, VehicleKind::Lorry);
        }
        scene.run(70);
        EXPECT_TRUE(scene.haveAllGone()) << quarterTurns;
        EXPECT_EQ(scene.towed(), 0);
    }
}

/// Two crossroads with a lane of 12 m between them, which holds one car.
std::vector<RoadScene::Road> shortLink() {
    return {{{-kArm, 0}, {kArm, 0}}, {{0, -kArm}, {0, kArm}}, {{26, -kArm}, {26, kArm}}};
}

WalkGraph crossingBetween(Vec2 a, Vec2 b, EdgeKind kind) {
    WalkGraph walks;
    walks.edges.add({walks.nodes.add(a), walks.nodes.add(b), 30'000, kind});
    return walks;
}

TEST(RoadRules, NobodyEntersAJunctionWhoseExitIsBlocked) {
    RoadScene scene(shortLink(), RoadSide::Left, crossingBetween({21, -5}, {21, 5}, EdgeKind::Crossing));
    occupy(CrossingId(0), scene.now() + 50 * kSecond, scene.traffic().state());
    const VehicleId first = send(scene, kEast, 40, kEast);
    const VehicleId second = send(scene, kEast, 60, kEast);
    scene.run(15);
    const VehicleId across = send(scene, kNorth, 40, kNorth);
    scene.run(34);
    EXPECT_THAT(scene[first].states, Contains(Obstructed));
    EXPECT_THAT(scene[second].states, Contains(WaitingForExit));
    EXPECT_FALSE(scene[second].inJunction);
    EXPECT_TRUE(scene[across].gone) << "the junction is free for the other road";
    scene.run(50);
    EXPECT_TRUE(scene.haveAllGone());
}

TEST(RoadRules, AShortLinkNeverLocks) {
    RoadScene scene(shortLink());
    const Roads& roads = scene.map().network.roads();
    Dice dice(1, Purpose("trips"));
    for (int added = 0; added < 300;) {
        const LaneId from(dice.below(roads.lanes.size()));
        const LaneId to(dice.below(roads.lanes.size()));
        const LanePoint goal{to, static_cast<float>(roads.lanes[to].length())};
        if (!roads.isWayIn(from) || !roads.isWayOut(to) || !scene.map().router.timeBetween({from, 0}, goal))
            continue;
        scene.add({from, 0}, goal, static_cast<VehicleKind>(added++ % 3));
    }
    scene.run(3600);
    EXPECT_TRUE(scene.haveAllGone());
    EXPECT_EQ(scene.towed(), 0);
}

/// Asks before each step. Returns how long they waited, in seconds.
double crossWhenAllowed(RoadScene& scene) {
    const Time came = scene.now();
    while (
        !askToCross(CrossingId(0), scene.now() - came, 8 * kSecond, scene.traffic().state(), scene.now()) &&
        scene.now() < came + 10 * kMinute)
        scene.run(kStepSeconds);
    occupy(CrossingId(0), scene.now() + 8 * kSecond, scene.traffic().state());
    return countOf(scene.now() - came, kSecond);
}

TEST(RoadRules, CarsStopForSomeoneAtAZebraAndElsewherePeopleWaitForAGap) {
    for (const double x : {-5.0, -60.0}) {
        for (const EdgeKind kind : {EdgeKind::Crossing, EdgeKind::Unmarked}) {
            RoadScene scene(crossroads(1), RoadSide::Left, crossingBetween({x, -5}, {x, 5}, kind));
            std::vector<VehicleId> stream;
            stream.reserve(10);
            for (int car = 0; car < 10; ++car)
                stream.push_back(send(scene, kEast, kArm, kEast));
            scene.run(14);
            const double waited = crossWhenAllowed(scene);
            for (int step = 0; step < 16; ++step) {
                scene.traffic().forEachVehicle([&](const Vehicle& car) {
                    const OrientedBox body = scene.map().network.bodyAt(car.at, car.length, car.width);
                    EXPECT_GT(std::abs(body.centre.x - x), body.halfLength + 1);
                });
                scene.run(kStepSeconds);
            }
            const auto stopped = std::ranges::count_if(
                stream, [&](VehicleId car) { return scene[car].states.contains(Obstructed); });
            EXPECT_EQ(waited < 6, kind == EdgeKind::Crossing) << x << ' ' << waited;
            EXPECT_TRUE(kind == EdgeKind::Unmarked || stopped > 0) << x;
            scene.run(60);
            EXPECT_TRUE(scene.haveAllGone());
        }
    }
}

/// The first car waits for the walker, who waits for one that has been let into the junction and is stuck
/// behind the first.
TEST(RoadRules, AZebraWithAQueueBackThroughAJunctionNeverLocks) {
    for (const double x : {14.0, 20.0, 26.0, 32.0}) {
        RoadScene scene(crossroads(1), RoadSide::Left, crossingBetween({x, -5}, {x, 5}, EdgeKind::Crossing));
        occupy(CrossingId(0), scene.now() + 40 * kSecond, scene.traffic().state());
        for (int car = 0; car < 10; ++car)
            send(scene, kEast, 60, kEast);
        scene.run(39);
        EXPECT_LT(crossWhenAllowed(scene), 120) << x;
        scene.run(120);
        EXPECT_TRUE(scene.haveAllGone()) << x;
        EXPECT_EQ(scene.towed(), 0);
    }
}

TEST(RoadRules, AnEndlessStreamOfPeopleLetsADriverOverAZebra) {
    RoadScene scene(crossroads(1), RoadSide::Left, crossingBetween({-60, -5}, {-60, 5}, EdgeKind::Crossing));
    const VehicleId car = send(scene, kEast, 150, kEast);
    while (!scene[car].gone && scene.now() < Time(3 * kMinute)) {
        crossWhenAllowed(scene);
        scene.run(2);
    }
    EXPECT_THAT(scene[car].states, Contains(Obstructed));
    EXPECT_TRUE(scene[car].gone);
}

TEST(RoadRules, AQueueMovesOffOneAfterAnotherAtGreenAndNobodyGoesAtRed) {
    RoadScene scene(crossroads(2), RoadSide::Left, {}, true);
    const RoadNetwork::Way& way = scene.map().network.ways()[scene.at({-50, 0}, kEast).lane];
    const auto signalAt = [&](Time time) { return signalOf(way, 20 * kSecond, time); };
    while (signalAt(scene.now()) != Signal::Amber)
        scene.run(kStepSeconds);
    std::vector<VehicleId> queue;
    for (const double metres : {40, 55, 70, 85})
        queue.push_back(send(scene, kEast, metres, kEast));
    scene.run(70);
    EXPECT_THAT(scene[queue.front()].states, Contains(AtRedLight));
    EXPECT_THAT(scene[queue.back()].states, Contains(WaitingForVehicle));
    double last = 0;
    for (const VehicleId car : queue) {
        const double entered = scene[car].inJunction.value_or(0);
        EXPECT_EQ(signalAt(Time(durationOf(entered, kSecond))), Signal::Green);
        EXPECT_GE(entered - std::exchange(last, entered), 1.5);
    }
}

TEST(RoadRules, AVehicleStopsAtItsGoalAndDrivesOnIfItIsSentElsewhere) {
    RoadScene scene(crossroads(1));
    const LanePoint first = scene.at({-50, 0}, kEast);
    const VehicleId car = scene.add(scene.at({-150, 0}, kEast), first);
    std::vector<float> stops;
    scene.run(60, [&](VehicleId) -> std::optional<LanePoint> {
        scene.traffic().forEachVehicle([&](const Vehicle& vehicle) { stops.push_back(vehicle.at.offset); });
        return stops.size() == 1 ? std::optional(scene.at({-20, 0}, kEast)) : std::nullopt;
    });
    EXPECT_THAT(stops, testing::ElementsAre(testing::FloatNear(150, 0.1F), testing::FloatNear(180, 0.1F)));
    EXPECT_THAT(scene[car].states, testing::IsSupersetOf({Entering, Accelerating, Driving, Parking}));
    EXPECT_THAT(scene[car].states, Not(Contains(Leaving)));
}

TEST(Collisions, AreOverlapsOfBodiesAtAnyAngle) {
    const auto count = [](OrientedBox other, bool isOnFoot = false) {
        std::vector<Body> bodies{{{{0, 0}, kEast, 2, 1}, 1}, {other, 2, isOnFoot}};
        return findCollisions(bodies).size();
    };
    EXPECT_EQ(count({{3.9, 0}, kEast, 2, 1}), 1);
    EXPECT_EQ(count({{4.1, 0}, kEast, 2, 1}), 0);
    EXPECT_EQ(count({{0, 2.9}, kNorth, 2, 1}), 1);
    // Its side passes the corner (2, 1) at a distance of √2 × shift, less its half width of 1.
    const Vec2 slant = Vec2{1, -1}.unit();
    EXPECT_EQ(count({{2.69, 1.69}, slant, 2, 1}), 1);
    EXPECT_EQ(count({{2.72, 1.72}, slant, 2, 1}), 0);
    EXPECT_EQ(count(bodyOnFoot(2, {2.2, 0}).box, true), 1);
    std::vector people{bodyOnFoot(1, {}), bodyOnFoot(2, {})};
    EXPECT_TRUE(findCollisions(people).empty());
}

} // namespace
} // namespace workaday
