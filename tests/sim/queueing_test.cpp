#include "record/details.h"
#include "sim/engine.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace workaday {
namespace {

/// Homes, and one counter with one seat. Everyone makes for it at noon.
constexpr std::string_view kCounter = R"(
base = "empty"
city.blocks = 3
people = {count = 10, head = "routine", schedule = "day", walk_speed = 1.3, patience = [600, 600]}
activities.eat = {}
places.home = {activity = "", role = "home", form = "house", centre = 1, ring = 1, outskirts = 1, riverside = 1}
places.counter = {activity = "eat", form = "park", centre = 1e-9, capacity = 1, service = 10, price = 2.5, rent = 7}
schedules.day = {}
one_offs.lunch = {schedule = "day", at = 12, activity = "eat"}
)";

std::vector<Event> only(EventKind kind, std::vector<Event> events) {
    std::erase_if(events, [&](const Event& event) { return event.kind != kind; });
    return events;
}

PlaceState counterAt(Time time, const std::vector<std::string>& settings = {}) {
    Engine engine(worldOf(kCounter, settings));
    engine.runUntil(time, [](std::span<const Event>, Time) {});
    for (const PlaceId place : engine.world().city().places.ids())
        if (engine.world().kindOf(place).name == "counter")
            return engine.people().commons()->places[place];
    return {};
}

/// 4,000 people × 4 one-offs × 0.024 is one arrival in 3.75 minutes, evenly over the day. With service of 3
/// minutes the load is 0.8, and the mean wait in line is 0.8 / (1 − 0.8) × 3 = 12 minutes.
TEST(Queueing, OneServerAtEightyPercentGivesTheMeanWaitOfTheory) {
    std::vector<std::string> settings{
        "people.count=4000", "one_offs.lunch.removed=true", "people.patience=[10000,10000]",
        "places.counter={service=3, service_times=\"random\", longest_line=10000}"};
    for (const int hour : {3, 9, 15, 21})
        settings.push_back(fmt::format(
            R"(one_offs.at{0}={{schedule="day", at={0}, spread=180, chance=0.024, activity="eat"}})", hour));
    Engine engine(worldOf(kCounter, settings));
    IdVector<PersonId, std::optional<Time>> queued(4000);
    double minutes = 0;
    double served = 0;
    constexpr int kDays = 800;
    engine.runUntil(startOfDay(kDays + 1), [&](std::span<const Event> events, Time) {
        for (const Event& event : events) {
            if (event.kind == EventKind::Queued)
                queued[event.person] = event.time;
            if (event.kind == EventKind::Started) {
                minutes += countOf(event.time - std::exchange(queued[event.person], {}).value_or(event.time),
                                   kMinute);
                ++served;
            }
        }
    });
    EXPECT_EQ(engine.people().commons()->totals.refused, 0);
    EXPECT_NEAR(served / kDays, 384, 4);
    EXPECT_NEAR(minutes / served, 12, 0.05 * 12);
}

TEST(Queueing, PeopleAreServedOneAfterAnotherInTheOrderOfArriving) {
    const std::vector<Event> events = eventsUntil(worldOf(kCounter), at(1, 15));
    const std::vector<Event> arrivals = only(EventKind::Arrived, events);
    const std::vector<Event> starts = only(EventKind::Started, events);
    ASSERT_EQ(starts.size(), 10);
    for (int turn = 0; turn < 10; ++turn) {
        EXPECT_EQ(starts[turn].person, arrivals[turn].person);
        EXPECT_EQ(starts[turn].time, arrivals.front().time + turn * 10 * kMinute);
    }
}

TEST(Queueing, PeopleBalkAtALongLineOrGiveUpInIt) {
    const auto refusals = [](const std::vector<std::string>& settings) {
        std::map<Refusal, int> counts;
        for (const Event& event :
             only(EventKind::Refused, eventsUntil(worldOf(kCounter, settings), at(1, 23))))
            ++counts[reasonIn<Refusal>(event)];
        return counts;
    };
    using Counts = std::map<Refusal, int>;
    EXPECT_EQ(refusals({"places.counter.longest_line=3"}), (Counts{{Refusal::Balked, 6}}));
    EXPECT_EQ(refusals({"places.counter.longest_line=0"}), (Counts{{Refusal::Full, 9}}));
    // All arrive within four minutes, so seats come free in time for the second and the third.
    EXPECT_EQ(refusals({"people.patience=[25,25]"}), (Counts{{Refusal::GaveUp, 7}}));
    EXPECT_EQ(refusals({"places.counter.hours=[6,12.6]"}), (Counts{{Refusal::Closed, 6}}));
}

TEST(Queueing, NobodyBouncesBetweenFullPlacesUnderAnyHead) {
    for (const char* head : {"needs", "timetable", "random"}) {
        const auto world =
            townWorld({"people.count=4000", fmt::format("people.head={}", head), "people.walk_speed=2",
                       "places.restaurant={capacity=1, longest_line=0}", "heads.needs.nearest=16"});
        std::map<std::pair<PersonId, PlaceId>, Time> refused;
        std::map<PersonId, std::set<PlaceId>> tried;
        for (const Event& event : only(EventKind::Refused, eventsUntil(world, at(1, 18)))) {
            const Time before = std::exchange(refused[{event.person, event.place}], event.time);
            ASSERT_GE(event.time - before, kHour) << head;
            tried[event.person].insert(event.place);
        }
        EXPECT_GT(std::ranges::count_if(tried, [](const auto& one) { return one.second.size() > 1; }), 10)
            << head;
    }
}

TEST(Queueing, AReservationKeepsTheSeatFromThoseWhoComeSooner) {
    const std::vector<Event> events =
        eventsUntil(worldOf(kCounter, {"places.counter.reservations=true"}), at(1, 15));
    const std::vector<Event> reserved = only(EventKind::Reserved, events);
    ASSERT_EQ(reserved.size(), 1);
    ASSERT_NE(only(EventKind::Arrived, events).front().person, reserved.front().person);
    EXPECT_EQ(only(EventKind::Started, events).front().person, reserved.front().person);
    EXPECT_EQ(only(EventKind::Queued, events).size(), 9);
}

TEST(Queueing, APriceOnWaitingSendsPeopleToShorterLines) {
    const auto queuedWith = [](const std::string& cost) {
        const auto world =
            townWorld({"people.count=1500", "places.restaurant.capacity=2", "heads.needs.nearest=16",
                       "people.walk_speed=1.3", "heads.needs.wait_cost=" + cost});
        return only(EventKind::Queued, eventsUntil(world, at(3, 0))).size();
    };
    EXPECT_LT(2 * queuedWith("0.5"), queuedWith("0"));
}

TEST(Accounts, CustomersPayAndTenantsPayRent) {
    const PlaceState counter = counterAt(at(3, 6));
    EXPECT_EQ(counter.visits, 20);
    EXPECT_EQ(counter.takings, 20 * 250);
    EXPECT_EQ(counter.rentPaid, 2 * 700);
}

TEST(Accounts, AShopWithoutCustomersClosesAndIsLetAgain) {
    const std::vector<std::string> mondaysOnly{"places.counter.closes_after=2", "upkeep.vacancy=5",
                                               "one_offs.lunch.days=[\"mon\"]"};
    EXPECT_FALSE(counterAt(at(3, 23), mondaysOnly).isVacant);
    EXPECT_TRUE(counterAt(at(4, 1), mondaysOnly).isVacant);
    const PlaceState nextMonday = counterAt(at(8, 23), mondaysOnly);
    EXPECT_EQ(nextMonday.visits, 10);
    EXPECT_EQ(nextMonday.rentPaid, 3 * 700);
    EXPECT_FALSE(counterAt(at(9, 1), mondaysOnly).isVacant);
}

TEST(Accounts, AWornPlaceAsksForRepairAndOneOfTheCrewMendsIt) {
    const std::vector<std::string> crew{
        "places.counter.wear=0.125",
        "activities.fix={}",
        "schedules.crew={}",
        R"(groups.crew={share=0.3, schedule="crew"})",
        R"(scripts.rounds.steps=["answer", "go target", "do fix for 15", "mend", "repeat"])",
        R"(spans.shift={schedule="crew", hours=[16, 20], script="rounds"})"};
    const std::vector<Event> events = eventsUntil(worldOf(kCounter, crew), at(1, 23));
    ASSERT_EQ(only(EventKind::RepairAsked, events).size(), 1);
    EXPECT_EQ(only(EventKind::RepairAsked, events).front().time, only(EventKind::Started, events).at(3).time);
    ASSERT_EQ(only(EventKind::Answered, events).size(), 1);
    ASSERT_EQ(only(EventKind::Mended, events).size(), 1);
    EXPECT_EQ(only(EventKind::Mended, events).front().time,
              only(EventKind::Started, events).back().time + 15 * kMinute);
    EXPECT_GE(counterAt(at(1, 15), crew).wear, 0.75);
    EXPECT_EQ(counterAt(at(1, 17), crew).wear, 0);
}

} // namespace
} // namespace workaday
