// What the panels show of a city that changes within a run.
#include "support/changing_city_fixture.h"
#include "ui/document/run_list.h"
#include "ui/panels/facts/fact_sheet.h"

#include <QComboBox>
#include <QToolButton>

#include <fmt/format.h>

namespace workaday {
namespace {

class PanelsOfChangingCity : public ChangingCity {
protected:
    void edit(const std::vector<std::string>& lines) const {
        live([&] {
            document->revise("editing", [&](Scenario& scenario) {
                std::ranges::copy(readCityEdits(lines), std::back_inserter(scenario.cityEdits));
            });
        });
        ASSERT_TRUE(city().works.misfits.empty()) << city().works.misfits.front().reason;
    }
    static std::string textOf(Vec2 point) { return fmt::format("{:.2f},{:.2f}", point.x, point.y); }
    std::string on(PlaceId place) const { return " at " + textOf(city().places[place].grounds.centre()); }
    QString titleOf(PlaceId place) const { return QString::fromStdString(city().titleOf(place)); }
    PlaceId firstOf(const char* kind) const {
        return world().placesOf(findNamed(world().scenario().placeKinds, kind)).front();
    }

    /// Brings every dock to the front in turn, and lets it finish and paint.
    void lookAtEverything() const {
        for (const char* name : {"overseer", "charts", "log", "analysis", "scenario", "runs", "inspector"}) {
            dock(name).show();
            dock(name).raise();
            QCoreApplication::processEvents();
            Errand::settleAllOf(dock(name));
            dock(name).grab();
        }
        document->settle();
        window->view().settleCamera();
    }
    QStringList linesOfLog() const {
        dock("log").show();
        dock("log").raise();
        const QAbstractItemModel& model = *rowsOf("log").model();
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row)
            lines.append(model.index(row, 0).data().toString());
        return lines;
    }
    QString fact(const QString& caption) const {
        const Facts& facts = find<FactSheet>(*window, "placeFacts").facts();
        const auto found = std::ranges::find(facts, caption, &Fact::caption);
        return found == facts.end() ? QString() : found->text;
    }
};

TEST_F(PanelsOfChangingCity, OnTheIslandFollowEditsUndoAndSeeks) {
    openAt(island({"people.count=400"}), at(1, 7));
    const PersonId person(399);
    const PlaceId home = world().population().particularsOf(person).home;
    const PlaceId shop = firstOf("shop");
    const PlaceId office = firstOf("office");
    const QString shopTitle = titleOf(shop);
    const Rect lot = city().places[office].grounds;
    const std::size_t places = city().places.size();
    document->select({.person = person});
    lookAtEverything();

    edit({"demolish" + on(home), "change" + on(shop) + " capacity 7 hours 9-17", "demolish" + on(office),
          "build restaurant from " + textOf(lot.low) + " to " + textOf(lot.high)});
    const PlaceId newHome = world().population().particularsOf(person).home;
    const PlaceId built(places);
    ASSERT_NE(newHome, home);
    EXPECT_TRUE(find<QLabel>(*window, "home").text().contains(titleOf(newHome)));
    document->select({.place = shop});
    EXPECT_EQ(fact("Its own hours"), "09:00 to 17:00");
    EXPECT_EQ(fact("Its own seats"), "7");
    document->select({.place = home});
    EXPECT_NE(fact("Demolished"), "");

    const Street& street = city().streets[city().places[shop].street];
    edit({"close road at " + textOf(street.pointAt(street.alongOf(city().places[shop].grounds.centre())))});
    seekTo(at(1, 13));
    document->select({.place = built});
    lookAtEverything();
    const QString builtTitle = titleOf(built);
    EXPECT_FALSE(rowOf("places", builtTitle).isEmpty());
    EXPECT_FALSE(rowOf("places", shopTitle).isEmpty());
    for (const QTableWidgetItem* cell :
         find<QTableWidget>(*window, "places").findItems("demolished", Qt::MatchContains))
        ADD_FAILURE() << cell->text().toStdString();

    seekTo(at(1, 6));
    EXPECT_EQ(city().places.size(), places);
    EXPECT_EQ(document->selection(), Selection());
    lookAtEverything();
    EXPECT_TRUE(find<QLabel>(*window, "unbuilt").isVisible());
    seekTo(at(1, 13));
    EXPECT_EQ(document->selection().place, built);

    undo();
    undo();
    EXPECT_NE(fact("Demolished"), "");
    document->select({.person = person});
    for (const Time time : {at(1, 14), at(1, 7, 1), at(1, 6, 59), at(1, 13, 1)}) {
        seekTo(time);
        lookAtEverything();
        const PlaceId own = world().population().particularsOf(person).home;
        EXPECT_TRUE(find<QLabel>(*window, "home").text().contains(titleOf(own)));
        EXPECT_FALSE(linesOfLog().isEmpty());
    }
}

TEST_F(PanelsOfChangingCity, InTheTowerFollowFloorsAndLiftsThatComeAndGo) {
    openAt(highrise({"people.count=300"}), at(1, 8));
    action("showMoods").trigger();
    const std::size_t places = city().places.size();
    live([&] {
        document->revise("growing", [](Scenario& scenario) {
            scenario.towers.begin()->floors = 110;
            scenario.storeys.add(
                {.name = "top", .tower = "highrise", .levels = {100, 109}, .holds = "office"});
            scenario.connectors.add({.name = "shuttle",
                                     .tower = "highrise",
                                     .kind = ConnectorKind::Lift,
                                     .tile = 130,
                                     .speed = 20});
        });
    });
    ASSERT_EQ(city().places.size(), places + 20);
    document->select({.place = PlaceId(places)});
    seekTo(at(1, 9));
    lookAtEverything();
    undo();
    edit({"demolish" + on(firstOf("cinema")) + " unit 4,75"});
    seekTo(at(1, 9, 20));
    auto& kinds = find<QComboBox>(dock("log"));
    kinds.setCurrentIndex(kinds.findText("boarded a lift"));
    for (const Time time : {at(1, 7, 59), at(1, 8, 30), at(1, 9, 20)}) {
        seekTo(time);
        lookAtEverything();
        EXPECT_EQ(linesOfLog().filter("“shuttle”").isEmpty(), time < at(1, 8));
    }

    // A branch has neither the lift that was undone, nor a restart.
    document->runs().branch(now());
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(document->scenario().connectors.size(), 7U);
    EXPECT_EQ(document->scenario().storeys.size(), 9U);
    EXPECT_EQ(now(), at(1, 9, 20));
}

TEST_F(PanelsOfChangingCity, TellOfThoseWhoLoseTheirHomeAndComeBackUnderTheirOwnName) {
    openAt(town({"people.count=20"}), at(1, 7));
    const PersonId person(3);
    const QString name = document->wording()->nameOf(person);
    const QString address = titleOf(world().population().particularsOf(person).home);
    document->select({.person = person});
    edit({"clear from " + textOf(city().bounds.low) + " to " + textOf(city().bounds.high)});
    seekTo(at(1, 8));
    lookAtEverything();
    EXPECT_EQ(find<QLabel>(*window, "home").text(), "No home: the city has none for them.");
    EXPECT_EQ(linesOfLog().filter(name + " left the city, which had no home").size(), 1);

    undo();
    seekTo(at(1, 9));
    lookAtEverything();
    EXPECT_EQ(linesOfLog().filter(name + " found a home, and moved in at " + address).size(), 1);
    seekTo(at(1, 8, 30));
    EXPECT_EQ(linesOfLog().filter(name + " left the city").size(), 1);
}

TEST_F(PanelsOfChangingCity, CompareListsTheEditsThatDifferAndTheFormCountsThem) {
    openAt(town(), at(1, 8));
    const std::string first = "demolish" + on(firstOf("restaurant"));
    const std::string second = "change" + on(firstOf("office")) + " capacity 5";
    edit({first});
    document->runs().branch(now());
    ASSERT_TRUE(runStarts());
    edit({second});
    find<QToolButton>(*window, "section:city").setChecked(true);
    EXPECT_TRUE(find<QLabel>(dock("scenario"), "city.edits").text().startsWith("2 so far."));
    seekTo(at(1, 9));
    clickTab("Compare");
    ASSERT_TRUE(eventually([&] { return !rowOf("differences", "Change ").isEmpty(); }));
    EXPECT_EQ(rowOf("differences", "Change ").mid(1), (QStringList{"missing", "there"}));
    EXPECT_TRUE(rowOf("differences", "demolish").isEmpty());
}

TEST(EditOfManyPeople, IsTakenInOnAWorker) {
    Document document(town({"people.count=25000"}));
    seekAndWait(document, at(1, 6, 10));
    bool hasSought = false;
    QObject::connect(&document.playback(), &Playback::jumped,
                     [&] { hasSought |= document.playback().isSeeking(); });
    document.edit({{"city", "edits"}, std::vector<std::string>{"clear from 0,0 to 100,100"}});
    ASSERT_TRUE(eventually([&] { return document.moment().world().hasBeenEdited(); }));
    EXPECT_TRUE(hasSought);
    EXPECT_EQ(document.moment().time(), at(1, 6, 10));
}

} // namespace
} // namespace workaday
