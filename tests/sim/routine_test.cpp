#include "analysis/headless_run.h"
#include "analysis/why/explanation.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// The source's office worker, in the town.
constexpr std::string_view kOffice = R"(
people = {head = "routine", schedule = "office", walk_speed = 1.3}
schedules.office = {}
scripts.desk.steps = ["go job", "do work"]
scripts.lunch.steps = ["remember eat", "go target", "sit", "do eat for 30", "pay 5"]
spans.day = {schedule = "office", hours = [8, 16.5], script = "desk"}
spans.night = {schedule = "office", hours = [16.5, 8], activity = "sleep"}
one_offs.lunch = {schedule = "office", at = 12, chance = 0.5, script = "lunch"}
)";

workaday::Run office(Time until, const std::vector<std::string>& settings = {}) {
    workaday::Run run(worldOf(kOffice, settings));
    run.advanceTo(until);
    return run;
}

int countDoing(const workaday::Run& run, ActivityId activity, Time time) {
    const Moment moment = run.record().momentAt(time);
    return static_cast<int>(std::ranges::count(moment.people().situations(), activity, &Situation::doing));
}

TEST(Routine, TheTimetableIsAScheduleWithTheSameResults) {
    const auto hashOf = [](const std::shared_ptr<const World>& world) { return runHeadless(world, 3).hash; };
    const std::uint64_t timetable = hashOf(townWorld({"people.head=timetable"}));
    EXPECT_EQ(hashOf(townWorld({"people.head=routine"})), timetable);
    EXPECT_EQ(hashOf(worldOf(R"(
        people = {head = "routine", schedule = "day"}
        schedules.day = {}
        spans.a = {schedule = "day", hours = [8, 12], activity = "work"}
        spans.b = {schedule = "day", hours = [12, 13], activity = "eat"}
        spans.c = {schedule = "day", hours = [13, 18], activity = "work"}
        spans.d = {schedule = "day", hours = [18, 8], activity = "sleep"})")),
              timetable);
}

TEST(Routine, AboutHalfGoToLunchAndThenBackToWork) {
    const workaday::Run run = office(at(2, 13), {"people.count=4000"});
    EXPECT_EQ(countDoing(run, kWork, at(1, 11)), 4000);
    // Three standard deviations are 95.
    EXPECT_NEAR(countDoing(run, kEat, at(1, 12, 20)), 2000, 95);
    EXPECT_EQ(countDoing(run, kWork, at(1, 13)), 4000);
    EXPECT_EQ(countDoing(run, kSleep, at(2, 3)), 4000);

    const Moment first = run.record().momentAt(at(1, 12, 20));
    const Moment second = run.record().momentAt(at(2, 12, 20));
    int onBothDays = 0;
    for (const PersonId person : first.everyone())
        onBothDays +=
            first.situationOf(person).doing() == kEat && second.situationOf(person).doing() == kEat ? 1 : 0;
    EXPECT_NEAR(onBothDays, 1000, 82);
}

TEST(Routine, OneOffsOfTheSameTimeComeOneAfterTheOtherUnlessTheyLapse) {
    const auto mealsWith = [](const std::string& lapses) {
        const auto world =
            worldOf(kOffice, {"people.count=20", "one_offs.lunch.chance=1", "heads.routine.lapses=" + lapses,
                              R"(one_offs.seconds={schedule="office", at=12, script="lunch"})"});
        return std::ranges::count(eventsUntil(world, at(1, 16)), EventKind::Paid, &Event::kind);
    };
    EXPECT_EQ(mealsWith("120"), 40);
    EXPECT_EQ(mealsWith("20"), 20);
}

TEST(Routine, EntriesKeepToTheirDaysAndSpread) {
    const workaday::Run run =
        office(at(8, 10), {R"(spans.day={days=["mon", "fri"], spread=30})", "one_offs.lunch.chance=0"});
    for (int day = 1; day <= 8; ++day)
        EXPECT_EQ(countDoing(run, kWork, at(day, 9)), day % 7 == 1 || day == 5 ? 300 : 0) << day;
    EXPECT_EQ(countDoing(run, kSleep, at(5, 7, 29)), 300);
    EXPECT_NEAR(countDoing(run, kSleep, at(5, 7, 45)), 225, 23);
    EXPECT_NEAR(countDoing(run, kSleep, at(5, 8, 15)), 75, 23);
    EXPECT_EQ(countDoing(run, {}, at(2, 9)), 300) << "a gap is for idling";
}

TEST(Routine, AFreeSpanIsLeftToTheNeedsAndGroupsKeepTheirOwnHeads) {
    const workaday::Run run =
        office(at(2, 12), {"spans.night.free=true", R"(groups.rest={share=0.2, head="needs"})"});
    const Moment evening = run.record().momentAt(at(1, 20));
    const Moment morning = run.record().momentAt(at(2, 11));
    std::array<int, 2> atWork{};
    for (const PersonId id : morning.everyone())
        atWork[morning.person(id).particulars().group ? 1 : 0] +=
            morning.situationOf(id).doing() == kWork ? 1 : 0;
    EXPECT_NEAR(atWork[0], 240, 2);
    EXPECT_LT(atWork[1], 55);
    EXPECT_GT(countDoing(run, ActivityId(2), evening.time()), 10) << "only a need leads to company";
}

TEST(Routine, AStayWithNoGoOfItsOwnResumesWhereTheScriptLastWent) {
    const workaday::Run run =
        office(at(1, 14), {R"(scripts.desk.steps=["go job", "do work for 60", "do work"])"});
    for (const PersonId id : run.engine().world().population().ids())
        EXPECT_EQ(run.engine().people().situationOf(id).place,
                  run.engine().world().population().particularsOf(id).workplace);
}

TEST(Routine, ACustomerPaysBeforeAOneOffTakesThemAway) {
    const workaday::Run run = office(
        at(1, 14), {"places.restaurant.service=60",
                    R"(scripts.desk.steps=["remember eat", "go target", "do eat", "pay 7"])",
                    "spans.day.hours=[11.5, 16.5]", R"(scripts.lunch.steps=["go home", "do sleep for 5"])",
                    "one_offs.lunch.chance=1"});
    std::int64_t takings = 0;
    for (const PlaceId place : run.engine().world().city().places.ids())
        if (run.engine().world().kindOf(place).name == "restaurant")
            takings += run.engine().people().commons()->places[place].takings;
    EXPECT_EQ(takings, 300 * 700);
}

TEST(Routine, AOneOffThatFindsNoRequestToAnswerIsOver) {
    const workaday::Run run = office(at(1, 19), {R"(scripts.lunch.steps=["answer", "go target", "mend"])"});
    EXPECT_EQ(countDoing(run, kSleep, at(1, 19)), 300);
}

TEST(Routine, AnEditDisturbsOnlyTheEntriesThatItTouches) {
    workaday::Run run =
        office(at(1, 12, 15), {R"(one_offs.nap={schedule="office", at=14, chance=1, activity="sleep"})"});
    const int eating = countDoing(run, kEat, at(1, 12, 15));
    ASSERT_GT(eating, 100);
    run.change(std::vector<Edit>{
        {{"scripts", "desk", "steps"}, std::vector<std::string>{"go job", "sit", "do work"}},
        {{"one_offs", "lunch", "at"}, 16.0}});
    run.advanceTo(at(1, 14, 20));
    EXPECT_EQ(countDoing(run, kEat, at(1, 12, 20)), eating) << "their lunch's script is the same";
    EXPECT_EQ(countDoing(run, kSleep, at(1, 14, 20)), 300) << "moving lunch past the nap skips nothing";
}

TEST(Routine, LeavingTakesPeopleToAGate) {
    const workaday::Run run =
        office(at(1, 20), {"activities.away={}", R"(places.riverside={role="gate", activity="away"})",
                           R"(scripts.out.steps=["leave"])", "spans.night.script=out"});
    for (const Situation& situation : run.engine().people().situations()) {
        EXPECT_EQ(situation.doing(), ActivityId(4));
        EXPECT_EQ(run.engine().world().kindOf(situation.place).name, "riverside");
    }
}

TEST(Routine, WhyShowsTheEntryTheRollAndTheStep) {
    const workaday::Run run = office(at(1, 13));
    const Moment lunchtime = run.record().momentAt(at(1, 12, 20));
    for (const PersonId person : IdRange<PersonId>(12)) {
        const Explanation why = explain(thoughtBefore(run.record(), person, at(1, 12, 1)).value());
        if (lunchtime.situationOf(person).doing() == kEat) {
            EXPECT_THAT(why.routine,
                        ElementsAre("Entry of office: “lunch”, which interrupts “day” since 08:00.",
                                    HasSubstr("which is below 0.5, so yes."),
                                    "Script lunch, step 2 of 5: go target."));
        } else {
            EXPECT_THAT(why.routine, ElementsAre("Entry of office: “day” since 08:00.",
                                                 HasSubstr("which is not below 0.5, so no."),
                                                 "Script desk, step 2 of 2: do work."));
        }
    }
}

TEST(Routine, SomeoneWhoCannotReachTheirGoalGivesUpWithAReason) {
    const auto whyAt = [](Time time, const std::vector<std::string>& settings) {
        return explain(thoughtBefore(office(time, settings).record(), PersonId(0), time).value());
    };
    EXPECT_THAT(whyAt(at(1, 9), {"places.office.removed=true"}).summary,
                HasSubstr("gave up “day”: they have no job."));
    EXPECT_THAT(whyAt(at(1, 9), {"places.office.hours=[10,18]"}).summary, HasSubstr("closed until 10:00."));
    EXPECT_THAT(whyAt(at(1, 12, 5), {"places.restaurant.removed=true", "one_offs.lunch.chance=1"}).routine,
                Contains("Gave up “lunch”: no place was open to them to eat."));
    EXPECT_EQ(countDoing(office(at(1, 11), {"places.office.hours=[10,18]"}), kWork, at(1, 11)), 300)
        << "they try again";
}

} // namespace
} // namespace workaday
