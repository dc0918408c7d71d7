#include "record/attendance.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace workaday {
namespace {

TEST(Attendance, AgreesWithACountOfEveryoneWhicheverWayTheMomentMoves) {
    workaday::Run run(town({"people.count=2000"}));
    run.advanceTo(at(3, 0));
    CountedMoment shown(run.record(), run.record().momentAt(at(1, 12)));
    Dice dice(1, Purpose("seeking"));
    for (int seek = 0; seek < 60; ++seek) {
        const double hours = dice.between(-1, 1.3) * (seek % 5 == 0 ? 12 : 0.2);
        shown.seek(run.record(), shown.moment.time() + durationOf(hours, kHour));

        std::map<PlaceId, std::set<std::pair<PersonId, ActivityId>>> there;
        std::map<PlaceId, int> heading;
        int walkingToWork = 0;
        int idle = 0;
        for (const PersonId person : shown.moment.everyone()) {
            const Situation& situation = shown.moment.situationOf(person);
            if (situation.isWalking())
                ++heading[situation.place];
            else
                there[situation.place].emplace(person, situation.activity);
            walkingToWork += situation.isWalking() && situation.activity == ActivityId(3) ? 1 : 0;
            idle += situation.leg == Leg::Idle ? 1 : 0;
        }
        ASSERT_EQ(shown.attendance.countOnTheWay(StatusId(3)), walkingToWork);
        ASSERT_EQ(shown.attendance.countThere(kIdleStatus), idle);
        for (const PlaceId place : shown.moment.world().city().places.ids()) {
            std::set<std::pair<PersonId, ActivityId>> listed;
            for (const auto& [person, activity] : shown.attendance.at(place))
                ASSERT_TRUE(listed.emplace(person, activity).second);
            ASSERT_EQ(listed, there[place]);
            ASSERT_EQ(shown.attendance.countHeadingFor(place), heading[place]);
            ASSERT_EQ(shown.attendance.countAt(place, {}),
                      std::ranges::count_if(listed, [](const auto& one) { return !one.second; }));
        }
    }
}

TEST(PageIndex, SparesMostPagesAndLosesNoEventInMemoryOnDiskOrInABranch) {
    const Scenario scenario = town({"people.count=100000", "city.blocks=16"});
    workaday::Run run(scenario, Budget{1 << 20, 1 << 30});
    run.advanceTo(at(1, 21));
    ASSERT_GT(run.record().spilledBytes(), 0);
    const auto check = [](const Record& record, PersonId person) {
        std::vector<Event> expected;
        std::size_t spared = 0;
        for (std::size_t index = 0; index < record.events().end(); ++index) {
            if (record.events().personOf(index) == person)
                expected.push_back(record.events()[index]);
            spared += index % 1000 == 0 && record.events().pageWithout(person, index) ? 1000 : 0;
        }
        std::vector<Event> traced;
        Moment moment = record.momentAt(record.start(), person);
        while (moment.time() < record.end())
            record.replay(moment, moment.time() + 7 * kMinute, &traced);
        EXPECT_EQ(traced, expected);
        EXPECT_GT(spared, record.events().end() * 2 / 3);
    };
    check(run.record(), PersonId(7));
    check(run.record(), PersonId(99'999));

    workaday::Run branch(run.record(), at(1, 19));
    branch.change(std::vector<Edit>{{{"needs", "hunger", "threshold"}, 0.2}});
    branch.advanceTo(at(1, 21));
    check(branch.record(), PersonId(7));
}

} // namespace
} // namespace workaday
