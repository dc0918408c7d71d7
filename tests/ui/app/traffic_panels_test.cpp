// What the docks and the exports say of cars.
#include "scenario/reader.h"
#include "support/workspace_fixture.h"
#include "ui/document/passers.h"
#include "ui/models/log_model.h"
#include "ui/models/vehicle_model.h"
#include "ui/panels/controls/step_row.h"
#include "ui/panels/facts/fact_sheet.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QToolButton>

namespace workaday {
namespace {

class TrafficPanels : public Workspaces {
protected:
    void SetUp() override {}

    /// In the rush hour.
    void openIsland() {
        document = std::make_unique<Document>(loadScenario("island"));
        window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"island", &remembered, kSize});
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        seekAndWait(*document, at(1, 8, 40));
    }

    std::vector<Sample> samples() const { return document->record().vehiclesAt(now()); }
    Sample firstSample(bool hasOwner) const {
        for (const Sample& sample : samples())
            if (static_cast<bool>(ownerOf(sample.vehicle)) == hasOwner)
                return sample;
        throw std::logic_error("no such vehicle is on the road");
    }
    QString streetOf(LaneId lane) const {
        const City& city = document->moment().world().city();
        return QString::fromStdString(city.streets[city.roads.lanes[lane].street].name);
    }
    QString factOf(const char* sheet, const QString& caption) const {
        for (const Fact& fact : find<FactSheet>(*window, sheet).facts())
            if (fact.caption == caption)
                return fact.text;
        return {};
    }
    std::vector<Event> events() const {
        std::vector<Event> all;
        for (std::size_t index = 0; index < document->moment().eventCount(); ++index)
            all.push_back(document->record().events()[index]);
        return all;
    }
    bool isShown(const char* name) const { return find<QWidget>(*window, name).isVisible(); }
    bool hasKnob(const char* key) const { return dock("knobs").findChild<QWidget*>(key) != nullptr; }
};

TEST(VehicleWords, EveryStateHasANameOfItsOwn) {
    std::set<QString> names;
    for (int state = 0; state <= static_cast<int>(VehicleState::Parked); ++state)
        EXPECT_TRUE(names.insert(VehicleWording::nameOf(static_cast<VehicleState>(state))).second) << state;
}

TEST_F(TrafficPanels, TheyComeAndGoWithTheRoads) {
    open({}, kSize);
    const auto expectRoads = [&](bool hasThem) {
        ASSERT_TRUE(runStarts());
        QTest::qWait(50);
        EXPECT_EQ(isShown("overseerTabs"), hasThem);
        EXPECT_EQ(isShown("underWay"), hasThem);
        EXPECT_NE(isShown("meanNeeds"), hasThem);
        EXPECT_EQ(action("exportVehicles").isVisible(), hasThem);
        EXPECT_EQ(hasKnob("people.car_share"), hasThem);
        EXPECT_TRUE(hasKnob("city.blocks"));
        clickTab("Log");
        EXPECT_EQ(find<QComboBox>(dock("log")).findText("drove off") > 0, hasThem);
        clickTab("Charts");
    };
    expectRoads(false);
    document->edit({{"people", "car_share"}, 0.5});
    expectRoads(true);
    clickTab("Vehicles");
    EXPECT_TRUE(isShown("vehicles"));
    document->undoStack().undo();
    expectRoads(false);
    EXPECT_FALSE(isShown("vehicles"));
    EXPECT_TRUE(rowsOf("overseer").isVisible());
}

TEST_F(TrafficPanels, TheTableAndTheInspectorShareTheSelection) {
    openIsland();
    EXPECT_TRUE(hasKnob("city.chunks"));
    clickTab("Vehicles");
    auto& table = find<PersonRows>(*window, "vehicles");
    auto& model = dynamic_cast<VehicleModel&>(*table.model());
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Warning);
    ASSERT_EQ(model.rowCount(), std::ssize(samples()));
    table.sortByColumn(VehicleModel::Speed, Qt::DescendingOrder);
    for (int row = 1; row < model.rowCount(); ++row)
        ASSERT_GE(model.index(row - 1, VehicleModel::Speed).data().toInt(),
                  model.index(row, VehicleModel::Speed).data().toInt());
    const auto pick = [&](VehicleId vehicle) {
        table.scrollTo(model.indexOf(vehicle));
        clickRow(table, model.indexOf(vehicle).row());
    };

    const Sample driven = firstSample(true);
    pick(driven.vehicle);
    EXPECT_EQ(document->selection(), Selection::following(ownerOf(driven.vehicle)));
    EXPECT_TRUE(find<QLabel>(dock("inspector"), "now").text().startsWith("Driving to "));
    EXPECT_TRUE(find<QLabel>(dock("inspector"), "car").text().contains(VehicleWording::nameOf(driven.state)));

    const Sample passing = firstSample(false);
    pick(passing.vehicle);
    EXPECT_EQ(document->selection().passer, passing.vehicle);
    EXPECT_TRUE(isShown("passerFacts"));
    EXPECT_EQ(factOf("passerFacts", "Street"), streetOf(passing.at.lane));
    table.copy();
    EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("Heading for\nthrough traffic\t"));
    seekAndWait(*document, now() + kSecond);
    EXPECT_EQ(table.currentIndex().row(), model.indexOf(passing.vehicle).row());

    seekAndWait(*document, now() + 15 * kMinute);
    EXPECT_EQ(model.rowCount(), std::ssize(samples()));
    EXPECT_FALSE(table.selectionModel()->hasSelection());
    EXPECT_TRUE(factOf("passerFacts", "State").startsWith("left the city at Day 1, 08:4"));
    document->release();
    EXPECT_EQ(document->selection(), Selection{.passer = passing.vehicle});
    document->restart();
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(document->selection(), Selection());
}

TEST_F(TrafficPanels, TheInspectorAndTheLogSayWhatBecameOfEachCar) {
    openIsland();
    const Moment& moment = document->moment();
    const Wording& wording = *document->wording();
    std::set<EventKind> kinds;
    for (const Event& event : events()) {
        kinds.insert(event.kind);
        ASSERT_FALSE(wording.describe(event).contains('%'));
        if (event.kind != EventKind::CameIn)
            continue;
        const Passer passer = passerIn(event);
        ASSERT_EQ(findPasser(document->record(), passer.vehicle, now()).value_or(Passer()).to, passer.to);
        ASSERT_FALSE(findPasser(document->record(), passer.vehicle, event.time - kSecond));
    }
    for (const EventKind kind : {EventKind::Waited, EventKind::Drove, EventKind::Parked, EventKind::CameIn})
        EXPECT_TRUE(kinds.contains(kind));
    const LogModel::Sieve sieve({}, document->wording());
    using enum EventKind;
    for (const EventKind kind : {Drove, Diverted, Towed, Collided})
        EXPECT_TRUE(sieve.passes({}, 0, kind));
    for (const EventKind kind : {Waited, Parked, CameIn, WentOut})
        EXPECT_FALSE(sieve.passes({}, 0, kind));

    const Commons& commons = *moment.people().commons();
    PersonId owner(0);
    while (!commons.standingOf(owner).car ||
           moment.world().kindOf(commons.standingOf(owner).car).role != PlaceRole::Workplace)
        owner = PersonId(owner.index() + 1);
    const PlaceId place = commons.standingOf(owner).car;
    document->select({.person = owner});
    EXPECT_TRUE(
        find<QLabel>(dock("inspector"), "car").text().contains("parked at " + wording.titleOf(place)));
    document->select({.place = place});
    EXPECT_EQ(factOf("placeFacts", "Parking"), QStringLiteral("%1 of %2 spaces taken")
                                                   .arg(commons.places[place].parked)
                                                   .arg(moment.world().kindOf(place).parking));

    bool hasFollowedDriver = false;
    for (int tries = 0; tries < 200 && !hasFollowedDriver; ++tries) {
        document->followSomeone();
        hasFollowedDriver = moment.situationOf(document->selection().person).leg == Leg::Driving;
        seekAndWait(*document, now() + kSecond);
    }
    EXPECT_TRUE(hasFollowedDriver);
}

TEST_F(TrafficPanels, TheChartsAndTheExportsComeFromTheRecord) {
    openIsland();
    const Bin& last = *document->record().binAt(now() - kMinute);
    EXPECT_EQ(chart("underWay").table.columns[0].numbers.back(), static_cast<double>(last.roads.underWay));
    EXPECT_NEAR(chart("meanSpeed").curves.back().points.back().y(), last.roads.speed * 3.6F, 0.01);
    EXPECT_TRUE(isShown("delay"));
    clickTab("Trips");
    EXPECT_TRUE(isShown("parked") && isShown("modeSplit") && !isShown("delay"));
    EXPECT_GE(find<Plot>(*window, "modeSplit").width(), 190);

    const CsvRow split = readCsv(exportTo("exportChart:modeSplit.csv", "split.csv")).back();
    EXPECT_EQ(numberIn(split, "by_car"), last.roads.drives);
    EXPECT_EQ(numberIn(split, "on_foot"), last.departures - last.roads.drives);

    const std::vector<CsvRow> vehicles = readCsv(exportTo("exportVehicles", "vehicles.csv"));
    ASSERT_EQ(vehicles.size(), samples().size());
    EXPECT_NEAR(numberIn(vehicles[0], "km_per_hour"), samples()[0].speed * 3.6F, 0.06);
    EXPECT_EQ(vehicles.back().at("person") + vehicles.back().at("driver"), "through traffic");
}

TEST_F(TrafficPanels, TheScenarioDockEditsTheTrafficAndPicking) {
    openIsland();
    clickTab("Scenario");
    find<QToolButton>(dock("scenario"), "section:traffic").click();
    EXPECT_TRUE(eventually([&] { return isShown("row:traffic.through"); }));

    const std::string script = "call at a shop";
    find<QToolButton>(dock("scenario"), QString::fromStdString("section:" + formatKey({"scripts", script})))
        .click();
    const auto& row = find<StepRow>(dock("scenario"));
    auto& verb = find<QComboBox>(row, "verb");
    auto& name = find<QComboBox>(row, "name");
    EXPECT_EQ(verb.currentText() + ' ' + name.currentText(), "pick shop");
    QTest::keyClicks(&name, "rest");
    const Scenario& scenario = document->scenario();
    EXPECT_EQ(scenario.scripts[findNamed(scenario.scripts, script)].steps[0], "pick restaurant");

    const auto& help = find<QLabel>(dock("scenario"), "help");
    verb.setFocus();
    EXPECT_TRUE(help.text().startsWith("Picks any place"));
    QTest::keyClicks(&verb, "m");
    EXPECT_TRUE(help.text().startsWith("Takes all wear off"));
}

} // namespace
} // namespace workaday
