#include "sim/run.h"
#include "support/scenes.h"
#include "support/waiting.h"
#include "ui/models/legend_model.h"
#include "ui/models/log_model.h"
#include "ui/models/people_model.h"
#include "ui/models/roles.h"

#include <QtTest/QAbstractItemModelTester>

namespace workaday {
namespace {

constexpr StatusId kWork{3};
constexpr int kHungerColumn = FirstNeedColumn + 1;

struct Recorded {
    explicit Recorded(const std::vector<std::string>& settings) : run(town(settings)) {
        run.advanceTo(workaday::at(3, 0));
    }
    CountedMoment at(int day, int hour) const {
        return {run.record(), run.record().momentAt(workaday::at(day, hour))};
    }

    Run run;
    std::shared_ptr<const Wording> wording =
        std::make_shared<const Wording>(run.engine().people().sharedWorld());
};

void watch(QAbstractItemModel& model) {
    new QAbstractItemModelTester(&model, QAbstractItemModelTester::FailureReportingMode::Warning, &model);
}

TEST(PeopleModel, SortsAndFiltersAsTheMomentMovesAndRowsFollowTheirPeople) {
    const Recorded day({});
    CountedMoment shown = day.at(1, 6);
    PeopleModel model(day.run.record(), shown, day.wording);
    watch(model);
    model.sort(kHungerColumn, Qt::DescendingOrder);
    model.setFilter({.status = kWork});
    EXPECT_EQ(model.rowCount(), 0);

    int followed = 0;
    for (int hour = 7; hour < 24; ++hour) {
        const QPersistentModelIndex held = model.index(model.rowCount() / 2, 0);
        const PersonId heldPerson = personAt(held);
        shown.seek(day.run.record(), at(1, hour));
        model.refresh(day.wording);
        const Moment& moment = shown.moment;

        std::vector<PersonId> expected;
        for (const PersonId person : moment.everyone())
            if (statusOf(moment.situationOf(person)) == kWork)
                expected.push_back(person);
        std::ranges::stable_sort(expected, std::greater(),
                                 [&](PersonId id) { return moment.person(id).need(NeedId(1)); });
        ASSERT_EQ(model.rowCount(), expected.size());
        for (int row = 0; row < model.rowCount(); ++row)
            ASSERT_EQ(personAt(model.index(row, 0)), expected[row]);
        EXPECT_EQ(personAt(held), std::ranges::count(expected, heldPerson) > 0 ? heldPerson : PersonId());
        followed += held.isValid() ? 1 : 0;
    }
    EXPECT_GT(followed, 3);
}

TEST(PeopleModel, SearchesNamesNumbersAndPlaces) {
    const Recorded day({});
    const CountedMoment shown = day.at(1, 6);
    PeopleModel model(day.run.record(), shown, day.wording);
    watch(model);
    const auto found = [&](const QString& search) {
        model.setFilter({.search = search});
        return model.rowCount();
    };
    EXPECT_EQ(found("home"), 300);
    EXPECT_EQ(found("no such name"), 0);
    EXPECT_EQ(found("42"), 1);
    EXPECT_EQ(personAt(model.index(0, 0)), PersonId(42));
    EXPECT_EQ(found(day.wording->nameOf(PersonId(7)).toUpper()), 1);
    EXPECT_EQ(personAt(model.index(0, 0)), PersonId(7));
}

TEST(PeopleModel, ListsALargeCityOnAWorkerAndEndsOnTheLatestQuestion) {
    const Recorded day({"people.count=12000"});
    CountedMoment shown = day.at(1, 9);
    PeopleModel model(day.run.record(), shown, day.wording);
    EXPECT_EQ(model.rowCount(), 12'000);
    for (const int column : {NameColumn, DoingColumn, WhereColumn}) {
        model.setFilter({.search = "zz"});
        model.sort(column, Qt::DescendingOrder);
        model.setFilter({.search = "AN"});
        EXPECT_TRUE(model.isOutdated());
        shown.seek(day.run.record(), at(2, 20 - 5 * column));
        model.refresh(day.wording);
        Errand::settleAllOf(model);

        const auto textOf = [&](PersonId person, int of) {
            return cellText(shown.moment, *day.wording, person, of);
        };
        std::vector<PersonId> expected;
        for (const PersonId person : shown.moment.everyone())
            if ((textOf(person, NameColumn) + '/' + textOf(person, WhereColumn)).toLower().contains("an"))
                expected.push_back(person);
        std::ranges::stable_sort(expected, std::greater(),
                                 [&](PersonId person) { return textOf(person, column); });
        ASSERT_EQ(model.rowCount(), expected.size());
        for (int row = 0; row < model.rowCount(); ++row)
            ASSERT_EQ(personAt(model.index(row, 0)), expected[row]);
    }
}

TEST(LogModel, SearchesALongRecordOnAWorker) {
    workaday::Run run(town({"people.count=50000"}));
    run.advanceTo(at(1, 20));
    const auto wording = std::make_shared<const Wording>(run.engine().people().sharedWorld());
    const PersonId person(43'210);
    LogModel model;
    model.show(run.record(), run.record().momentAt(at(1, 20)), wording, {.person = person});
    EXPECT_TRUE(model.isSearching());
    Errand::settleAllOf(model);
    int row = 0;
    for (std::size_t index = run.record().events().end(); index-- > 0;)
        if (const Event event = run.record().events()[index]; event.person == person) {
            EXPECT_EQ(model.index(row++).data().toString(), wording->describe(event));
        }
    EXPECT_EQ(model.rowCount(), row);
    EXPECT_GT(row, 8);
}

TEST(PeopleModel, TakesItsColumnsFromTheRun) {
    const Recorded full({});
    const Recorded empty({"people.count=0", "needs.fatigue.removed=true"});
    Record record = full.run.record();
    CountedMoment shown = full.at(2, 12);
    PeopleModel model(record, shown, full.wording);
    watch(model);
    model.sort(6, Qt::AscendingOrder);
    EXPECT_EQ(model.headerData(3, Qt::Horizontal, Qt::DisplayRole).toString(), "fatigue");
    record = empty.run.record();
    shown = empty.at(2, 12);
    model.refresh(empty.wording);
    EXPECT_EQ(model.rowCount(), 0);
    EXPECT_EQ(model.columnCount(), 6);
    EXPECT_EQ(model.headerData(3, Qt::Horizontal, Qt::DisplayRole).toString(), "hunger");
}

TEST(LogModel, HoldsTheLatestEventsBeforeThePlayheadThatPassTheFilter) {
    const Recorded day({});
    const std::vector<Event> events = eventsUntil(townWorld(), at(3, 0));
    LogModel model;
    watch(model);
    const LogModel::Filter filters[] = {
        {}, {.person = PersonId(5)}, {.search = "5", .kind = EventKind::Departed}};
    for (const LogModel::Filter& filter : filters) {
        for (const Time time : {at(1, 6), at(1, 9), at(1, 9, 5), at(2, 20), at(2, 21), at(1, 15)}) {
            model.show(day.run.record(), day.run.record().momentAt(time), day.wording, filter);
            std::vector<Event> expected = events;
            std::erase_if(expected, [&](const Event& event) {
                return event.time >= time || (filter != LogModel::Filter{} && event.person != PersonId(5)) ||
                       (filter.kind && event.kind != filter.kind);
            });
            ASSERT_EQ(model.rowCount(), std::min(expected.size(), LogModel::kMostLines));
            for (int row = 0; row < model.rowCount(); row += 7)
                ASSERT_EQ(model.index(row).data().toString(), day.wording->describe(expected.rbegin()[row]));
        }
    }
}

TEST(LogModel, FindsAPlaceByPartOfItsName) {
    const Recorded day({});
    const std::vector<Event> events = eventsUntil(townWorld(), at(3, 0));
    const City& city = day.run.record().latestWorld()->city();
    const auto named = std::ranges::find_if(
        events, [&](const Event& event) { return event.place && !city.places[event.place].name.empty(); });
    ASSERT_NE(named, events.end());
    const std::string name = city.places[named->place].name;

    LogModel model;
    model.show(day.run.record(), day.run.record().momentAt(at(3, 0)), day.wording,
               {.search = QString::fromStdString(name).toUpper(), .kind = EventKind::Arrived});
    EXPECT_GT(model.rowCount(), 0);
    EXPECT_EQ(model.rowCount(), std::ranges::count_if(events, [&](const Event& event) {
                  return event.kind == EventKind::Arrived && city.places[event.place].name == name;
              }));
}

TEST(LegendModel, CountsEveryoneOnceUnderTheColourTheyHave) {
    const Recorded day({"people.head=timetable"});
    LegendModel model;
    watch(model);
    const auto cell = [&](int row, int role) { return model.index(row).data(role); };

    model.show({day.run.record(), day.run.record().momentAt(at(2, 8) + Duration(1))}, *day.wording);
    ASSERT_EQ(model.rowCount(), 5);
    EXPECT_EQ(cell(3, LegendModel::NameRole).toString(), "work");
    EXPECT_EQ(cell(3, LegendModel::ColourRole).value<QColor>().hue() / 10, 19); // cyan
    EXPECT_EQ(cell(3, LegendModel::OnTheWayRole).toInt(), 300);
    EXPECT_EQ(cell(3, LegendModel::ThereRole).toInt(), 0);

    model.show(day.at(2, 3), *day.wording);
    EXPECT_EQ(cell(0, LegendModel::ThereRole).toInt(), 300);
    EXPECT_EQ(cell(3, LegendModel::OnTheWayRole).toInt(), 0);
}

} // namespace
} // namespace workaday
