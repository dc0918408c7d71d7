// What the window draws of towers, lines and happiness.
#include "scenario/reader.h"
#include "support/window_fixture.h"
#include "ui/document/colours.h"
#include "ui/document/heat_map.h"
#include "ui/panels/tower/cut_away.h"

#include <QAction>

namespace workaday {
namespace {

class Towers : public Window {
protected:
    void openHighrise(Time time, const std::vector<Setting>& settings = {}) {
        document = std::make_unique<Document>(loadScenario("highrise", settings));
        window =
            std::make_unique<MainWindow>(*document, MainWindow::Setup{"highrise", &remembered, {1366, 768}});
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        goTo(time);
    }
    void goTo(Time time) {
        document->playback().seek(time);
        document->settle();
        cutAway().settle();
    }
    CutAway& cutAway() const { return window->cutAway(); }
    const Moment& moment() const { return document->moment(); }
    const City& city() const { return moment().world().city(); }
    QAction& action(const char* name) const { return find<QAction>(*window, name); }
    QPointF pixelOf(const Occupant& occupant) const { return boxOf(occupant, cutAway().lens()).center(); }

    TowerId towerOf(PersonId person) const {
        const Situation& situation = moment().situationOf(person);
        if (situation.isInTransit())
            return moment().person(person).memory()->passage.tower;
        return situation.isAtPlace() ? city().places[situation.place].tower : TowerId();
    }
};

TEST_F(Towers, TheCutAwayAndTheSpeedComeAndGoWithTheScenario) {
    open({}, {1366, 768});
    EXPECT_FALSE(cutAway().isVisible());
    EXPECT_FALSE(action("showMoods").isEnabled());
    const auto openExample = [&](const char* name) {
        ScenarioFile(*document, {"town"}).open(name);
        ASSERT_TRUE(eventually([&] { return !document->playback().isRestarting(); }));
    };
    openExample("highrise");
    EXPECT_TRUE(cutAway().isVisible());
    EXPECT_EQ(document->playback().speed(), 12);
    action("showCutAway").trigger();
    EXPECT_FALSE(cutAway().isVisible());
    action("showCutAway").trigger();
    action("showMoods").trigger();
    QTest::qWait(50);

    openExample("town");
    EXPECT_FALSE(cutAway().isVisible());
    EXPECT_EQ(document->playback().speed(), kNormalSpeed);
    EXPECT_FALSE(action("showMoods").isChecked());
    EXPECT_EQ(document->heatMap(), nullptr);
}

TEST_F(Towers, EveryoneIsDrawnInOneViewOrIsOutOfTheCity) {
    openHighrise(at(1, 8, 5));
    EXPECT_EQ(document->playback().speed(), 12);
    for (const Time time : {at(1, 8, 5), at(1, 12, 20), at(1, 8, 6)}) {
        goTo(time);
        window->view().settleCamera();
        IdVector<PersonId, int> inside(moment().world().population().size());
        IdVector<PersonId, int> outside = inside;
        for (const Occupant& occupant : cutAway().bustle().people) {
            ++inside[occupant.person];
            EXPECT_TRUE(cutAway().lens().area.adjusted(-1, 0, 1, 0).contains(pixelOf(occupant)));
        }
        for (const Figure& figure : stage().crowd().figures())
            ++outside[figure.person];
        for (const PersonId person : moment().everyone()) {
            const Situation& situation = moment().situationOf(person);
            const bool isAway =
                situation.isAtPlace() && moment().world().kindOf(situation.place).role == PlaceRole::Gate;
            ASSERT_EQ(inside[person], towerOf(person) ? 1 : 0);
            ASSERT_EQ(outside[person], towerOf(person) || isAway ? 0 : 1);
        }
    }
}

TEST_F(Towers, FollowingGoesThroughTheDoorAndUpTheLift) {
    openHighrise(at(1, 8));
    PersonId person(0);
    while (!moment().situationOf(person).isWalking() ||
           city().places[moment().situationOf(person).place].floor < 40)
        person = PersonId(person.index() + 1);
    const int floor = city().places[moment().situationOf(person).place].floor;
    document->select(Selection::following(person));
    const double wholeFloor = cutAway().lens().floorHeight;
    bool hasRidden = false;
    while (moment().situationOf(person).isOnTheWay()) {
        goTo(moment().time() + 10 * kSecond);
        hasRidden |= moment().situationOf(person).leg == Leg::Riding;
        if (!towerOf(person))
            continue;
        ASSERT_NE(cutAway().bustle().find(person), nullptr);
        EXPECT_GT(cutAway().lens().floorHeight, 4 * wholeFloor);
        EXPECT_TRUE(cutAway().lens().area.contains(pixelOf(*cutAway().bustle().find(person))));
    }
    EXPECT_TRUE(hasRidden);
    EXPECT_EQ(cutAway().bustle().find(person)->level, floor);
    window->view().settleCamera();
    EXPECT_NEAR(stage().eye().y(), 3.5 * floor, 30);

    press(Qt::Key_Escape);
    cutAway().settle();
    EXPECT_EQ(cutAway().lens().floorHeight, wholeFloor);
}

TEST_F(Towers, TheWheelZoomsDraggingPansAndAClickPicks) {
    openHighrise(at(1, 10));
    const QPointF middle = cutAway().lens().area.center();
    const QPointF before = cutAway().lens().pointAt(middle + QPointF(0, 50));
    QWheelEvent wheel(middle + QPointF(0, 50), {}, {}, {0, 8 * 120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&cutAway(), &wheel);
    cutAway().settle();
    const Lens zoomed = cutAway().lens();
    EXPECT_GT(zoomed.floorHeight, 20);
    EXPECT_NEAR(zoomed.pointAt(middle + QPointF(0, 50)).y(), before.y(), 0.1);
    drag(cutAway(), middle.toPoint(), middle.toPoint() + QPoint(0, 60));
    EXPECT_NEAR(cutAway().lens().origin.y(), zoomed.origin.y() + 60, 1);
    EXPECT_EQ(document->selection(), Selection());

    const int floor = static_cast<int>(cutAway().lens().pointAt(middle).y());
    QTest::mouseClick(&cutAway(), Qt::LeftButton, {}, cutAway().lens().pixelOf(70, floor + 0.85).toPoint());
    ASSERT_TRUE(document->selection().place);
    EXPECT_EQ(city().places[document->selection().place].floor, floor);

    const Occupant last = *std::ranges::find_if(cutAway().bustle().people, [&](const Occupant& occupant) {
        return occupant.level == floor && cutAway().lens().area.contains(pixelOf(occupant));
    });
    QTest::mouseClick(&cutAway(), Qt::LeftButton, {}, pixelOf(last).toPoint());
    ASSERT_TRUE(document->selection().person);
    EXPECT_NEAR(cutAway().bustle().find(document->selection().person)->tile, last.tile, 0.5);
}

TEST_F(Towers, TheOpeningViewFramesEveryTowerAndPickingOneCutsItAway) {
    openHighrise(at(1, 7, 31), {{"towers.highrise.count=2"}});
    window->view().settleCamera();
    for (const TowerId tower : {TowerId(1), TowerId(0)}) {
        const Building& building = city().buildings[city().towers[tower].building];
        for (const double height : {0.0, building.height})
            EXPECT_TRUE(
                QRectF(window->view().rect())
                    .contains(
                        stage().viewpoint().project(lift(building.footprint.centre(), height)).value()));
        const Vec2 corner = building.footprint.nearestTo(groundOf(stage().eye()));
        const Selection picked =
            stage().pickAt(stage()
                               .viewpoint()
                               .project(lift(lerp(corner, building.footprint.centre(), 0.02), 3.5 * 70.5))
                               .value());
        ASSERT_TRUE(picked.place);
        EXPECT_EQ(city().places[picked.place].floor, 70);
        document->select(picked);
        cutAway().settle();
        EXPECT_EQ(cutAway().section()->tower(), tower);
    }
}

TEST_F(Towers, ALineInTheStreetStandsInOrderAndMovesUp) {
    open({"places.restaurant.capacity=1"}, {1366, 768});
    int checked = 0;
    for (Time time = at(1, 11); time < at(1, 14); time += 10 * kMinute) {
        goTo(time);
        for (const PlaceId place : city().places.ids()) {
            const std::vector<PersonId>& line = moment().people().commons()->places[place].line;
            Vec2 ahead = city().walks.nodes[city().places[place].door];
            for (const PersonId person : line) {
                const Vec2 position = figureOf(person).position;
                EXPECT_LT((position - ahead).length(), 2.5);
                EXPECT_GT((position - std::exchange(ahead, position)).length(), 0.5);
            }
            checked += line.size() > 2 ? 1 : 0;
        }
    }
    EXPECT_GT(checked, 0);
}

TEST_F(Towers, TheOverlayShowsWhereTheLiftsMakePeopleUnhappy) {
    openHighrise(at(1, 11), {{"connectors.high.cars=1"}, {"connectors.high.capacity=6"}});
    const auto pixelsOfCause = [](const QImage& picture) {
        const QColor wanted = colourOf(kLiftCause);
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = picture.width() * 6 / 10; x < picture.width(); ++x) // right of the key
                if (const QColor seen = picture.pixelColor(x, y);
                    std::abs(seen.hue() - wanted.hue()) < 4 &&
                    std::abs(seen.saturation() - wanted.saturation()) < 15)
                    ++count;
        return count;
    };
    action("showMoods").trigger();
    ASSERT_TRUE(document->heatMap());
    double lostHigh = 0;
    double lostLow = 0;
    for (const PlaceId unit : cutAway().section()->units()) {
        const PlaceMood& mood = document->heatMap()->moods[unit];
        lostHigh += Extent{40, 50}.holds(city().places[unit].floor) ? mood.lost() : 0;
        lostLow += Extent{10, 20}.holds(city().places[unit].floor) ? mood.lost() : 0;
    }
    EXPECT_GT(lostHigh, 3 * lostLow);
    window->view().settleCamera();
    EXPECT_GT(pixelsOfCause(cutAway().grab().toImage()), 300);
    EXPECT_GT(pixelsOfCause(window->view().picture()), 100);

    action("showMoods").trigger();
    EXPECT_EQ(document->heatMap(), nullptr);
    EXPECT_LT(pixelsOfCause(cutAway().grab().toImage()), 30);
}

} // namespace
} // namespace workaday
