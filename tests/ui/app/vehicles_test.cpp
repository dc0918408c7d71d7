#include "mind/journey.h"
#include "scenario/reader.h"
#include "support/window_fixture.h"
#include "ui/scene/vehicles/bays.h"

#include <QQuickItem>
#include <QQuickView>

namespace workaday {
namespace {

Scenario smallIsland() {
    return loadScenario("island", {{"people.count=800"}, {"traffic.through=600"}});
}

constexpr Time kRush = at(1, 8, 30);

void goTo(Document& document, Time time) {
    document.playback().setPlaying(false);
    document.playback().seek(time);
    document.settle();
}

const VehicleFigure* findOnRoad(const Stage& stage, bool isPasser) {
    for (const VehicleFigure& vehicle : stage.vehicles().figures())
        if (vehicle.isOnRoad() && !ownerOf(vehicle.id) == isPasser && vehicle.at.offset > 15 &&
            !vehicle.isBraking)
            return &vehicle;
    return nullptr;
}

class VehiclesOnStage : public testing::Test {
protected:
    VehiclesOnStage() {
        stage.attach(document);
        show(kRush);
    }
    void show(Time time) {
        goTo(document, time);
        stage.settleCamera();
    }
    const City& city() const { return document.moment().world().city(); }

    Document document{smallIsland()};
    Stage stage;
};

std::map<VehicleId, std::pair<double, double>> placesOf(const Stage& stage) {
    std::map<VehicleId, std::pair<double, double>> places;
    for (const VehicleFigure& vehicle : stage.vehicles().figures())
        EXPECT_TRUE(places.try_emplace(vehicle.id, vehicle.body.centre.x, vehicle.body.centre.y).second);
    return places;
}

TEST_F(VehiclesOnStage, ACarAtItsHouseIsAlwaysInTheSameBay) {
    std::map<VehicleId, Vec2> bays;
    for (const int hour : {6, 9, 12}) {
        show(at(1, hour));
        const World& world = document.moment().world();
        std::map<PlaceId, std::size_t> owners;
        for (const PersonId person : document.moment().everyone())
            owners[world.population().particularsOf(person).home] += ownsCar(person, world) ? 1 : 0;
        for (const VehicleFigure& car : stage.vehicles().figures()) {
            if (car.isOnRoad())
                continue;
            const PlaceId home = world.population().particularsOf(ownerOf(car.id)).home;
            const std::vector<Bay> atHome = baysOf(home, city());
            if (owners[home] <= atHome.size() &&
                std::ranges::count(atHome, car.body.centre, &Bay::centre) > 0) {
                EXPECT_EQ(bays.try_emplace(car.id, car.body.centre).first->second, car.body.centre);
            }
        }
    }
    EXPECT_GT(bays.size(), 100);
}

TEST_F(VehiclesOnStage, EachIsDrawnOnceAndAReplayLooksAsLiveDid) {
    const auto live = placesOf(stage);
    const std::vector<Sample> samples = document.record().vehiclesAt(kRush);
    ASSERT_GT(samples.size(), 5);
    EXPECT_EQ(std::ranges::count_if(stage.vehicles().figures(), &VehicleFigure::isOnRoad), samples.size());
    EXPECT_GT(live.size(), samples.size() + 100);

    for (int minute = 1; minute <= 5; ++minute)
        show(kRush + minute * kMinute);
    EXPECT_NE(placesOf(stage), live);
    Stage fresh;
    fresh.attach(document);
    EXPECT_EQ(placesOf(stage), placesOf(fresh));
    show(kRush);
    EXPECT_EQ(placesOf(stage), live);
}

TEST_F(VehiclesOnStage, ParkedCarsStandInBaysWhereTheyWereLeftAndClearOfThePavement) {
    const std::span vehicles = stage.vehicles().figures();
    for (const VehicleFigure& car : vehicles) {
        const Person owner = document.moment().person(car.isOnRoad() ? PersonId(0) : ownerOf(car.id));
        if (car.isOnRoad() || owner.situation().leg == Leg::Driving)
            continue;
        EXPECT_EQ(std::ranges::count(baysOf(carPlaceOf(owner), city()), car.body.centre, &Bay::centre), 1);
        const Rect room =
            Rect::around(car.body.centre, Vec2{car.body.reachAlong({1, 0}), car.body.reachAlong({0, 1})} * 2);
        EXPECT_TRUE(std::ranges::any_of(city().blocks, [&](const Block& block) {
            const Rect land = block.kerb.shrunk(city().pavementWidth);
            return land.contains(room.low) && land.contains(room.high);
        }));
        const auto touches = [&](const VehicleFigure& other) { return other.body.overlaps(car.body); };
        EXPECT_EQ(std::ranges::count_if(vehicles, touches), 1);
    }
}

TEST_F(VehiclesOnStage, WalkersAreWhereTheEngineHasThemAndDriversAreNoFigures) {
    int walkers = 0;
    int waiters = 0;
    for (int step = 0; step < 60; ++step) {
        show(kRush + step * Duration(1700));
        for (const Figure& figure : stage.crowd().figures()) {
            const Person person = document.moment().person(figure.person);
            const Leg leg = person.situation().leg;
            ASSERT_NE(leg, Leg::Driving);
            if (leg != Leg::Walking && leg != Leg::Waiting)
                continue;
            const Vec2 error = figure.position - city().walks.pointOf(person.spot());
            ASSERT_LT(error.length(), 1.05);
            if (leg == Leg::Walking) {
                ASSERT_LT(std::abs(error.dot(figure.heading)), 0.15);
                ++walkers;
                continue;
            }
            const Edge& crossing = city().walks.edges[person.spot().edge];
            const Vec2 middle = lerp(city().walks.nodes[crossing.a], city().walks.nodes[crossing.b], 0.5);
            ASSERT_GT((middle - figure.position).unit().dot(figure.heading), 0.9);
            ++waiters;
        }
    }
    EXPECT_GT(walkers, 100);
    EXPECT_GT(waiters, 0);
}

TEST_F(VehiclesOnStage, FollowingGoesWithADriverAlongTheirRouteAndOutOfTheCar) {
    const VehicleFigure* car = findOnRoad(stage, false);
    ASSERT_TRUE(car);
    const PersonId driver = ownerOf(car->id);
    document.select(Selection::following(driver));
    int steps = 0;
    for (; document.moment().situationOf(driver).leg == Leg::Driving; show(kRush + ++steps * 2 * kSecond)) {
        stage.settleCamera();
        ASSERT_LT(steps, 600);
        const VehicleFigure shown = stage.vehicles().selected().value_or(VehicleFigure());
        ASSERT_EQ(shown.id, carOf(driver));
        EXPECT_LT((stage.eye() - lift(shown.body.centre, 0)).length(), 30);
        const PlaceId parking = document.moment().person(driver).memory()->outing.parking;
        const LanePoint goal = city().roads.driveways[parking].arrival;
        const Lane& last = city().roads.lanes[goal.lane];
        const std::span way = stage.roads().wayAhead();
        ASSERT_FALSE(way.empty());
        EXPECT_LT((way.front() - shown.body.centre).length(), 4);
        EXPECT_LT((way.back() - last.start - last.direction() * goal.offset).length(), 0.01);
    }
    EXPECT_GT(steps, 0);
    EXPECT_FALSE(stage.vehicles().selected());
    const Figure onFoot = stage.crowd().selected().value_or(Figure());
    EXPECT_LT((stage.eye() - lift(onFoot.position, 0)).length(), 30);
}

class VehiclesInWindow : public Window {
protected:
    void openIsland() {
        open({}, {1366, 768});
        EXPECT_FALSE(find<QAction>(*window, "showLanes").isEnabled());
        document->replace(smallIsland());
        ASSERT_TRUE(eventually([&] { return document->moment().world().roadMap() != nullptr; }));
        goTo(*document, kRush);
        window->view().settleCamera();
    }
};

TEST_F(VehiclesInWindow, AClickFollowsAPasserOrAnOwnerAndEscapeLetsGo) {
    openIsland();
    for (const bool isPasser : {false, true}) {
        const VehicleFigure* found = findOnRoad(stage(), isPasser);
        ASSERT_TRUE(found);
        const VehicleFigure vehicle = *found;
        const Selection wanted = isPasser ? Selection{.isFollowing = true, .passer = vehicle.id}
                                          : Selection::following(ownerOf(vehicle.id));
        document->select(wanted);
        window->view().settleCamera();
        const QPointF pixel = stage().viewpoint().project(lift(vehicle.body.centre, 1)).value_or(QPointF());
        document->select({});
        QTest::mouseClick(&window->view(), Qt::LeftButton, {}, pixel.toPoint());
        ASSERT_EQ(document->selection(), wanted);
        window->view().settleCamera();
        EXPECT_TRUE(stage().roads().hasWay());
        EXPECT_EQ(find<Captions>(stage()).property("label").toString().endsWith("passing through"), isPasser);

        press(Qt::Key_Escape);
        EXPECT_EQ(document->selection(), (Selection{.person = wanted.person, .passer = wanted.passer}));
        press(Qt::Key_Escape);
        EXPECT_EQ(document->selection(), Selection{});
        window->view().settleCamera();
        EXPECT_FALSE(stage().roads().hasWay());
    }
}

TEST_F(VehiclesInWindow, KLaysTheLanesOverTheRoadsWithAKey) {
    openIsland();
    const auto& key = find<QQuickItem>(*window->view().sceneWindow().rootObject(), "laneKey");
    const auto middleOfView = [&] {
        const QImage picture = window->view().picture();
        return picture.copy(QRect(picture.rect().center(), QSize(120, 120)));
    };
    const QImage plain = middleOfView();
    EXPECT_FALSE(key.isVisible());
    press(Qt::Key_K);
    EXPECT_TRUE(key.isVisible());
    EXPECT_NE(middleOfView(), plain);
    press(Qt::Key_K);
    EXPECT_EQ(middleOfView(), plain);
}

} // namespace
} // namespace workaday
