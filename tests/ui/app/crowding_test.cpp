#include "record/details.h"
#include "record/road_details.h"
#include "sim/run.h"
#include "support/workspace_fixture.h"
#include "ui/document/explainer.h"
#include "ui/models/log_files.h"
#include "ui/models/people_model.h"
#include "ui/models/roles.h"
#include "ui/panels/facts/fact_sheet.h"
#include "ui/panels/inspector/person_page.h"

#include <QComboBox>
#include <QHeaderView>
#include <QRegularExpression>
#include <QtTest/QAbstractItemModelTester>

#include <gmock/gmock.h>

namespace workaday {
namespace {

constexpr Time kEnd = at(6, 0);

/// Small, but so short of seats and patience that everything goes wrong within days.
Scenario troubled() {
    return highrise({"people.count=400", "places.restaurant.capacity=1", "places.restaurant.longest_line=2",
                     "places.office.wear=0.1", "happiness.line=0.4", "happiness.leave_after=1",
                     "upkeep.vacancy=1"});
}

const Record& troubledRecord() {
    static const Record record = [] {
        Run run(troubled());
        run.advanceTo(kEnd);
        return run.record();
    }();
    return record;
}

std::shared_ptr<const Wording> troubledWording() {
    return std::make_shared<const Wording>(troubledRecord().latestWorld());
}

/// The first from that time on.
Event firstEvent(EventKind kind, Time from = {}) {
    const EventLog& events = troubledRecord().events();
    for (std::size_t index = 0; index < events.end(); ++index)
        if (events.kindOf(index) == kind && events.timeOf(index) >= from)
            return events[index];
    throw std::logic_error("nothing " + Wording::nameOf(kind).toStdString());
}

/// Made up, since no run has a collision.
Event eventOnRoads(EventKind kind) {
    if (hasPerson(kind))
        return {at(1, 9),
                PersonId(1),
                PlaceId(2),
                ActivityId(0),
                kind,
                {{EdgeId(0), 0}, {}},
                detailOf(Drive{PlaceId(3), PlaceId(4)})};
    return {at(1, 9),
            {},
            {},
            {},
            kind,
            {},
            kind == EventKind::Collided ? detailOf(Collision{1, 2, true})
                                        : detailOf(Passer{VehicleId(kFirstPasser)})};
}

QString nameAt(Time time, PersonId person) {
    return QString::fromStdString(troubledRecord().momentAt(time).person(person).name());
}

TEST(CrowdingLog, EveryKindOfEventHasANameAndASentence) {
    const auto inTower = troubledWording();
    const auto onIsland =
        std::make_shared<const Wording>(std::make_shared<const World>(island({"city.chunks=2"})));
    const auto ruled = worldOf(R"(rules.text = """
        destination(0, Home, eat) if home(0, Home).
        change(0, hunger, 0.1) if began person(0).
        say(0, "Hello.") if began person(0).
        tally greetings if began person(0).
        endless(0) if clock(1, 6, 1). endless(N + 1) if endless(N).""")");
    const auto byRules = std::make_shared<const Wording>(ruled);
    const std::vector<Event> ruledEvents = eventsUntil(ruled, at(1, 6, 2));
    for (std::size_t number = 0; number < kEventKinds; ++number) {
        const auto kind = static_cast<EventKind>(number);
        const auto& wording = kind > EventKind::Collided   ? byRules
                              : kind > EventKind::DayEnded ? onIsland
                                                           : inTower;
        const auto ofRules = std::ranges::find(ruledEvents, kind, &Event::kind);
        ASSERT_TRUE(wording != byRules || ofRules != ruledEvents.end()) << number;
        const Event event = wording == byRules    ? *ofRules
                            : wording == onIsland ? eventOnRoads(kind)
                                                  : firstEvent(kind);
        const QString sentence = wording->describe(event);
        EXPECT_FALSE(Wording::nameOf(event.kind).isEmpty());
        EXPECT_TRUE(sentence.contains(QRegularExpression("^Day \\d, \\d\\d:\\d\\d: [^ %][^%]+[^ ]\\.”?$")))
            << sentence.toStdString();
        EXPECT_TRUE(!event.person || sentence.contains(wording->nameOf(event.person)));
    }
}

TEST(CrowdingLog, SmallEventsAreListedOnlyByKindOrForOnePerson) {
    const auto wording = troubledWording();
    const auto kindsUnder = [&](const LogModel::Filter& filter) {
        LogModel model;
        model.show(troubledRecord(), troubledRecord().momentAt(at(2, 1)), wording, filter);
        std::set<EventKind> kinds;
        for (int row = 0; row < model.rowCount(); ++row)
            kinds.insert(model.eventAt(row).kind);
        return kinds;
    };
    using enum EventKind;
    using testing::AnyOf, testing::Contains, testing::Not;
    EXPECT_THAT(kindsUnder({}), testing::IsSupersetOf({Departed, Refused, DayEnded}));
    EXPECT_THAT(kindsUnder({}), Not(Contains(AnyOf(Crossed, CarLeft, Stepped))));
    EXPECT_THAT(kindsUnder({.search = "a"}), Not(Contains(AnyOf(Crossed, DayEnded))));
    EXPECT_THAT(kindsUnder({.kind = CarLeft}), testing::ElementsAre(CarLeft));
    EXPECT_THAT(kindsUnder({.person = firstEvent(Boarded).person}),
                testing::IsSupersetOf({Crossed, Boarded}));
}

TEST(CrowdingLog, AnEventHasTheNameOfWhoeverThenHadTheNumber) {
    const Event arrival = firstEvent(EventKind::MovedIn, at(5, 0));
    const Moment end = troubledRecord().momentAt(kEnd);
    const auto wording = troubledWording();
    LogModel model;
    model.show(troubledRecord(), end, wording, {.person = arrival.person});
    QStringList lines;
    std::set<QString> names;
    for (int row = 0; row < model.rowCount(); ++row) {
        lines.prepend(model.index(row).data().toString());
        const Event& event = model.eventAt(row);
        if (event.kind != EventKind::Departed && event.kind != EventKind::MovedIn)
            continue;
        const QString name = nameAt(event.time + Duration(1), event.person);
        EXPECT_TRUE(lines.front().contains(name)) << lines.front().toStdString();
        names.insert(name);
    }
    EXPECT_GE(names.size(), 2);

    const ScratchFolder folder;
    LogFiles(troubledRecord(), end, wording, {.person = arrival.person})
        .saveText(folder.pathOf("log.txt"), [](double) {});
    EXPECT_EQ(QString::fromStdString(bytesOf(folder.pathOf("log.txt"))), lines.join('\n') + '\n');

    model.show(troubledRecord(), end, wording,
               {.search = nameAt(arrival.time + Duration(1), arrival.person)});
    ASSERT_GT(model.rowCount(), 0);
    EXPECT_EQ(model.eventAt(model.rowCount() - 1), arrival);
}

TEST(CrowdingLog, TheCsvLeavesAMissingPersonOrPlaceEmpty) {
    const ScratchFolder folder;
    LogFiles(troubledRecord(), troubledRecord().momentAt(kEnd), troubledWording(),
             {.kind = EventKind::DayEnded})
        .saveCsv(folder.pathOf("log.csv"), {}, [](double) {});
    const std::vector<CsvRow> rows = readCsv(folder.pathOf("log.csv"));
    ASSERT_EQ(rows.size(), 4);
    EXPECT_EQ(rows[0].at("name") + rows[0].at("place_name"), "");
    EXPECT_EQ(rows[0].at("text"), "Day 2, 00:00: The day ended, and rent fell due.");
}

TEST(CrowdingOverseer, SortsByHappinessAndFindsNewcomersByTheirOwnNames) {
    const Event arrival = firstEvent(EventKind::MovedIn);
    const CountedMoment shown(troubledRecord(), troubledRecord().momentAt(arrival.time + 14 * kHour));
    const auto wording = troubledWording();
    PeopleModel model(troubledRecord(), shown, wording);
    new QAbstractItemModelTester(&model, QAbstractItemModelTester::FailureReportingMode::Warning, &model);
    const LaterColumns later = model.laterColumns();
    model.sort(later.happiness, Qt::AscendingOrder);
    std::vector<double> levels;
    for (int row = 0; row < model.rowCount(); ++row) {
        const Standing& standing = *shown.moment.person(personAt(model.index(row, 0))).standing();
        levels.push_back(standing.isAbsent ? 2 : standing.happiness());
        ASSERT_EQ(model.index(row, DoingColumn).data() == "moved out", standing.isAbsent);
    }
    EXPECT_TRUE(std::ranges::is_sorted(levels));
    EXPECT_LT(levels.front(), 0.5);
    EXPECT_EQ(levels.back(), 2);
    model.sort(later.cause, Qt::AscendingOrder);
    EXPECT_NE(model.index(0, later.cause).data().toString(), "");

    const QString name = nameAt(shown.moment.time(), arrival.person);
    model.setFilter({.search = name});
    EXPECT_EQ(model.indexOf(arrival.person).data().toString(), name);
    model.setFilter({.search = nameAt(at(1, 12), arrival.person)});
    EXPECT_FALSE(model.indexOf(arrival.person).isValid());
}

class Crowding : public Workspaces {
protected:
    void SetUp() override {
        document = std::make_unique<Document>(troubled(), troubledRecord());
        window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"highrise", &remembered, kSize});
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }
    void goToJustAfter(const Event& event) {
        seekAndWait(*document, event.time + Duration(1));
        document->select({.person = event.person});
        document->settle();
    }
    QString text(const char* label) const { return find<QLabel>(dock("inspector"), label).text(); }
    QString identity() const { return find<QLabel>(find<PersonPage>(*window), "identity").text(); }
    Fact fact(const char* sheet, const QString& caption) const {
        const Facts& facts = find<FactSheet>(*window, sheet).facts();
        const auto found = std::ranges::find(facts, caption, &Fact::caption);
        return found == facts.end() ? Fact() : *found;
    }
};

TEST_F(Crowding, TheInspectorFollowsSomeoneIntoALineAndOutOfTheCity) {
    const Event queued = firstEvent(EventKind::Queued, at(1, 12));
    goToJustAfter(queued);
    EXPECT_EQ(cellText(document->moment(), *document->wording(), queued.person, DoingColumn), "queues");
    EXPECT_TRUE(text("now").startsWith("Number "));
    EXPECT_TRUE(fact("routine", "Step").text.endsWith(": queue"));
    EXPECT_EQ(fact("routine", "Target").link, queued.place);
    EXPECT_TRUE(text("routineLines").contains("so yes."));
    document->select({.place = queued.place});
    EXPECT_TRUE(fact("placeFacts", "Line").text.contains("waiting; the next can expect"));

    const Event arrival = firstEvent(EventKind::MovedIn);
    goToJustAfter(arrival);
    EXPECT_TRUE(identity().contains(nameAt(now(), arrival.person)));
    EXPECT_EQ(fact("happiness", "Happiness").text, "1.00");
    seekAndWait(*document, arrival.time - kMinute);
    EXPECT_TRUE(identity().contains(nameAt(at(1, 12), arrival.person)));
    EXPECT_EQ(fact("happiness", "Notice").text, "They have moved out.");

    const Event vacated = firstEvent(EventKind::Vacated);
    seekAndWait(*document, vacated.time + kHour);
    document->select({.place = vacated.place});
    EXPECT_TRUE(fact("placeFacts", "Vacant").text.endsWith(QString("day %1").arg(dayOf(vacated.time) + 1)));
}

TEST_F(Crowding, DecisionsAreSoughtOnAWorkerAndThoseFollowedAreInTheCity) {
    goToJustAfter(firstEvent(EventKind::Queued, at(1, 12)));
    const Time before = now();
    document->why().stepBack(ThoughtFilter::ChangesOfPlan);
    EXPECT_TRUE(document->why().isBusy());
    EXPECT_EQ(now(), before);
    document->settle();
    EXPECT_LT(now(), before);
    EXPECT_EQ(document->why().explanation()->thought.time + Duration(1), now());

    seekAndWait(*document, at(3, 3));
    for (int round = 0; round < 12; ++round) {
        document->followSomeone();
        const Situation& situation = document->moment().situationOf(document->selection().person);
        EXPECT_NE(situation.leg, Leg::Absent);
        EXPECT_NE(document->moment().world().kindOf(situation.place).role, PlaceRole::Gate);
    }
}

TEST_F(Crowding, ChartsAndColumnsAppearOnlyWhereTheyApply) {
    seekAndWait(*document, at(3, 12, 30));
    const Mood mood = troubledRecord().binAt(now() - kMinute)->mood;
    EXPECT_NEAR(chart("causes").curves.front().points.back().y(), 1 - mood.happiness(), 1e-6);
    std::uint32_t longest = 0;
    Moment during = document->record().momentAt(document->moment().time() - kBinLength);
    while (during.time() < document->moment().time()) {
        document->record().replay(during, during.time() + kWindow);
        longest = std::max(longest, during.people().commons()->mood({}).inLines);
    }
    EXPECT_EQ(chart("waiting").table.columns.front().numbers.back(), longest);
    EXPECT_GT(mood.inLines, 0);
    EXPECT_LE(rowsOf("overseer").horizontalHeader()->length(), rowsOf("overseer").viewport()->width());
    EXPECT_FALSE(find<Plot>(*window, "meanNeeds").isVisible());
    clickTab("Needs");
    EXPECT_TRUE(find<Plot>(*window, "meanNeeds").isVisible());

    document->replace(town());
    ASSERT_TRUE(runStarts());
    EXPECT_FALSE(find<QTabBar>(*window, "chartSets").isVisible());
    EXPECT_FALSE(find<Plot>(*window, "waiting").isVisible());
    EXPECT_EQ(find<QComboBox>(dock("log")).count(), 6);
    const int columns = rowsOf("overseer").model()->columnCount();

    document->edit({{"happiness", "enabled"}, true});
    seekAndWait(*document, at(1, 8));
    EXPECT_EQ(rowsOf("overseer").model()->columnCount(), columns + 2);
    seekAndWait(*document, document->record().start());
}

TEST_F(Crowding, TheTableOfPlacesHasThePeriodsOwnFigures) {
    clickTab("Analyse");
    ASSERT_TRUE(eventually([&] { return find<QTabBar>(*window, "analysisTabs").isVisible(); }));
    clickTab("Places");
    const PlaceId place = firstEvent(EventKind::Paid, kEnd - kDay).place;
    std::int64_t takings = 0;
    for (std::size_t index = 0; index < troubledRecord().events().end(); ++index)
        if (const Event event = troubledRecord().events()[index];
            event.kind == EventKind::Paid && event.place == place && event.time >= kEnd - kDay)
            takings += static_cast<std::int64_t>(event.detail);
    EXPECT_EQ(rowOf("places", document->wording()->titleOf(place)).value(6), Wording::money(takings));
    EXPECT_EQ(chart("occupancy").table.columns.back().name, "takings");
    clickRow(find<QTableWidget>(*window, "places"), 0);
    EXPECT_TRUE(document->selection().place);
}

} // namespace
} // namespace workaday
