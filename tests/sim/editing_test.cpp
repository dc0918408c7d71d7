#include "analysis/headless_run.h"
#include "analysis/why/thought.h"
#include "city/lookup.h"
#include "sim/resumption.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

void edit(workaday::Run& run, const CityEdit& made) {
    Scenario scenario = run.engine().world().scenario();
    scenario.cityEdits.push_back(made);
    run.change(scenario);
    ASSERT_THAT(run.engine().world().city().works.misfits, testing::IsEmpty());
}

void undo(workaday::Run& run) {
    Scenario scenario = run.engine().world().scenario();
    scenario.cityEdits.pop_back();
    run.change(scenario);
}

CityEdit editAt(CityEdit::Action action, Vec2 point) {
    return {.action = action, .at = point};
}

Vec2 pointOf(const Person& person) {
    return person.world().city().walks.pointOf(person.spot());
}

/// Where most are doing something.
PlaceId busiestPlace(const People& people, PlaceRole role) {
    IdVector<PlaceId, int> counts(people.world().city().places.size());
    for (const Situation& situation : people.situations())
        counts[situation.place] +=
            situation.leg == Leg::Doing && people.world().kindOf(situation.place).role == role;
    return PlaceId(static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin()));
}

TEST(Editing, ReroutesFromWhereTheyStandOnlyThoseWhomAClosureTouches) {
    workaday::Run run(town({"people.count=3000"}));
    run.advanceTo(at(1, 8, 30));
    const Moment before = run.record().momentAt(kNever);
    const Street& street = before.world().city().streets[StreetId(4)];
    edit(run, editAt(CityEdit::Action::CloseStreet, street.pointAt(street.length() / 2 + 20)));
    const Moment after = run.record().momentAt(kNever);
    ASSERT_EQ(after.time(), before.time());

    const Vec2 barrier = after.world().city().works.signs[0].post;
    int rerouted = 0;
    int untouched = 0;
    for (const PersonId id : after.everyone()) {
        const Person was = before.person(id);
        const Person is = after.person(id);
        EXPECT_LT((pointOf(is) - pointOf(was)).length(), 0.5);
        EXPECT_EQ(is.situation().place, was.situation().place);
        if (!was.situation().isWalking())
            continue;
        const WalkGraph& walks = before.world().city().walks;
        const auto passesBarrier = [&](const Route::Stretch& stretch) {
            return distanceToLine(barrier, walks.pointOf({stretch.edge, stretch.from}),
                                  walks.pointOf({stretch.edge, stretch.to})) < street.width / 2 + 1.6;
        };
        if (std::ranges::none_of(
                was.world()
                    .router()
                    .route(was.spot(), walks.edges[was.world().doorwayOf(was.walkGoal()).edge].a)
                    .stretches,
                passesBarrier)) {
            EXPECT_EQ(is.situation().arrival(), was.situation().arrival());
            ++untouched;
        } else {
            rerouted += is.situation().arrival() > was.situation().arrival() ? 1 : 0;
        }
    }
    EXPECT_GT(rerouted, 3);
    EXPECT_GT(untouched, 200);
}

TEST(Editing, BringsPeopleOutOfADemolishedOfficeAndGivesOnlyItsWorkersOtherJobs) {
    workaday::Run run(town());
    run.advanceTo(at(1, 11));
    const Moment before = run.record().momentAt(kNever);
    const PlaceId office = busiestPlace(before.people(), PlaceRole::Workplace);
    edit(run, editAt(CityEdit::Action::Demolish, before.world().city().places[office].grounds.centre()));
    run.advanceTo(at(1, 11) + kWindow);

    int cameOut = 0;
    for (const PersonId id : before.everyone()) {
        const Person is = run.engine().people().at(id, run.engine().now());
        const Population::Particulars& was = before.person(id).particulars();
        EXPECT_NE(is.situation().place, office);
        EXPECT_EQ(is.particulars().home, was.home);
        EXPECT_EQ(is.particulars().workplace != was.workplace, was.workplace == office);
        cameOut += before.situationOf(id).place == office && is.situation().isWalking() ? 1 : 0;
    }
    EXPECT_GT(cameOut, 3);
    EXPECT_TRUE(run.record().worldAt(at(1, 10))->city().places[office].isInUse());

    undo(run);
    EXPECT_EQ(run.engine().world().population().particulars(), before.world().population().particulars());
}

TEST(Editing, FillsEmptyLandAndEmptiesItAgain) {
    workaday::Run run(town({"city.kind=land", "city.blocks=4", "city.block_size=43", "people.count=3000"}));
    const auto countPresent = [&] {
        run.advanceTo(run.engine().now() + 30 * kMinute);
        return std::ranges::count_if(run.engine().people().situations(),
                                     [](const Situation& one) { return one.leg != Leg::Absent; });
    };
    EXPECT_EQ(countPresent(), 0);
    edit(run, readCityEdit("build home from -30,-92 to -20,-82"));
    EXPECT_EQ(countPresent(), 3000);
    const std::string name = run.engine().people().at(PersonId(7), run.engine().now()).name();

    edit(run, readCityEdit("build home from -30,82 to -20,92"));
    const World& two = *run.record().latestWorld();
    edit(run, readCityEdit("build home from 30,82 to 40,92"));
    const World& three = run.engine().world();
    std::map<PlaceId, int> residents;
    for (const PersonId id : three.population().ids()) {
        const PlaceId home = three.population().particularsOf(id).home;
        ++residents[home];
        EXPECT_TRUE(home == two.population().particularsOf(id).home ||
                    home == placeAt(three.city(), {35, 87}));
    }
    for (const auto& [home, count] : residents)
        EXPECT_NEAR(count, 1000, 90);

    edit(run, readCityEdit("clear from -100,-100 to 100,100"));
    EXPECT_EQ(countPresent(), 0);
    undo(run);
    EXPECT_EQ(countPresent(), 3000);
    EXPECT_EQ(run.engine().people().at(PersonId(7), run.engine().now()).name(), name);
}

TEST(Editing, GivesANewHomeTheSameShareAsAGeneratedOne) {
    const World before(town({"people.count=100000"}));
    const PlaceKindId home = findNamed(before.scenario().placeKinds, "home");
    const PlaceId office = before.placesOf(findNamed(before.scenario().placeKinds, "office"))[0];
    Scenario scenario = before.scenario();
    scenario.cityEdits = {{.action = CityEdit::Action::Change,
                           .at = before.city().places[office].grounds.centre(),
                           .into = "home"}};
    const World after(before, scenario);
    const double share = 100'000.0 / static_cast<double>(after.placesOf(home).size());
    EXPECT_NEAR(static_cast<double>(std::ranges::count(after.population().particulars(), office,
                                                       &Population::Particulars::home)),
                share, 4 * std::sqrt(share));
    EXPECT_EQ(World(scenario).population().particulars(), after.population().particulars());
}

TEST(Editing, HoldsOnePlaceToItsOwnHoursAndCapacity) {
    workaday::Run plain(town());
    plain.advanceTo(at(1, 13));
    const PlaceId place = busiestPlace(plain.engine().people(), PlaceRole::Public);
    workaday::Run run(town());
    CityEdit change =
        editAt(CityEdit::Action::Change, plain.engine().world().city().places[place].grounds.centre());
    change.terms = {.capacity = 1, .hours = Span{12, 15}};
    edit(run, change);

    int most = 0;
    while (run.engine().now() < at(2, 0)) {
        for (const Event& event : run.step())
            if (event.kind == EventKind::Started && event.place == place) {
                EXPECT_TRUE(event.time >= at(1, 12) && event.time < at(1, 15));
            }
        most = std::max(most, run.engine().people().commons()->places[place].seated);
    }
    EXPECT_EQ(most, 1);
}

TEST(Editing, ClosesABridgeOnScheduleWithOrWithoutARecord) {
    const std::vector<std::string> small{"city.chunks=2", "people.count=600", "traffic.through=600"};
    Scenario scenario = island(small);
    const World generated(scenario);
    const Roads& roads = generated.city().roads;
    LaneId wayIn(0);
    while (!roads.isWayIn(wayIn))
        wayIn = LaneId(wayIn.index() + 1);
    CityEdit closure =
        editAt(CityEdit::Action::CloseStreet, lerp(roads.lanes[wayIn].start, roads.lanes[wayIn].end, 0.5));
    std::tie(closure.since, closure.until) = std::pair(at(1, 8), at(1, 10));
    scenario.cityEdits = {closure};

    std::array<int, 24> cameIn{};
    const RunOutcome headless =
        runHeadless(std::make_shared<const World>(scenario), 1, [&](std::span<const Event> events, Time) {
            for (const Event& event : events)
                if (event.kind == EventKind::CameIn && passerIn(event).from == wayIn)
                    ++cameIn[timeOfDay(event.time) / kHour];
        });
    EXPECT_GT(std::min(cameIn[7], cameIn[10]), 100);
    EXPECT_EQ(cameIn[8] + cameIn[9], 0);
    EXPECT_EQ(headless.commons->totals.roads.collisions + headless.commons->totals.roads.interventions, 0);

    workaday::Run run(scenario);
    run.advanceTo(at(2, 0));
    EXPECT_EQ(run.engine().hash(), headless.hash);
    EXPECT_THAT(run.record().inputTimesBetween(at(1, 0), at(2, 0)),
                testing::ElementsAre(at(1, 8), at(1, 10)));
    EXPECT_TRUE(thoughtBefore(run.record(), PersonId(3), at(1, 10, 20))->isFaithful);

    for (const Time time : {at(1, 7), at(1, 8), at(1, 9)}) {
        workaday::Run branch(run.record(), time, planAfter(run.record(), time));
        branch.advanceTo(at(1, 11));
        EXPECT_EQ(branch.record().endMark().inputCount, 2);
        EXPECT_EQ(branch.engine().people().situations(),
                  run.record().momentAt(at(1, 11)).people().situations());
    }
}

TEST(Editing, InABranchKeepsTheEditsThatItsParentMadeLater) {
    const std::string first = "build home from -30,-92 to -20,-82";
    const std::string later = "build office from -30,82 to -20,92";
    const std::string own = "build restaurant from 30,82 to 40,92";
    workaday::Run parent(
        town({"city.kind=land", "city.blocks=4", "city.block_size=43", "city.edits=['" + first + "']"}));
    parent.advanceTo(at(1, 10));
    edit(parent, readCityEdit(later));
    parent.advanceTo(at(1, 11));
    parent.change({{{"city", "edits"}, std::vector{later}}});

    workaday::Run branch(parent.record(), at(1, 7), planAfter(parent.record(), at(1, 7)));
    branch.change({{{"city", "edits"}, std::vector{first, own}}});
    branch.advanceTo(at(1, 10));
    EXPECT_THAT(formatCityEdits(branch.engine().world().scenario().cityEdits),
                testing::ElementsAre(first, own, later));
    branch.advanceTo(at(1, 11));
    EXPECT_THAT(formatCityEdits(branch.engine().world().scenario().cityEdits),
                testing::ElementsAre(own, later));
}

TEST(Editing, LetsNobodyDriveWhereNoRoadLeads) {
    const auto drivesOf = [](const Scenario& scenario, bool countsOnlyGates) {
        const auto world = std::make_shared<const World>(scenario);
        return std::ranges::count_if(eventsUntil(world, at(1, 13)), [&](const Event& event) {
            return event.kind == EventKind::Drove &&
                   (!countsOnlyGates || world->kindOf(driveIn(event).from).role == PlaceRole::Gate);
        });
    };
    Scenario bridged = island({"city.chunks=2", "people.count=600"});
    EXPECT_GT(drivesOf(bridged, true), 5);
    for (const World world(bridged);
         const PlaceId gate : world.placesOf(findNamed(bridged.placeKinds, "bridge")))
        bridged.cityEdits.push_back(
            editAt(CityEdit::Action::CloseRoad, world.city().walks.nodes[world.doorwayOf(gate).door]));
    EXPECT_EQ(drivesOf(bridged, true), 0);

    Scenario ring =
        town({"city.kind=land", "people.car_share=1",
              "city.edits=['zone home from -170,-170 to -140,170', 'zone office from 140,-170 to 170,170']"});
    EXPECT_GT(drivesOf(ring, false), 50);
    ring.cityEdits.push_back(readCityEdit("remove street at 50,172"));
    EXPECT_EQ(drivesOf(ring, false), 0);
}

TEST(Editing, BringsEveryoneDownFromFloorsThatAreRemoved) {
    workaday::Run run(highrise());
    run.advanceTo(at(1, 9));
    Scenario scenario = highrise();
    const int top = scenario.towers[DesignId(0)].floors / 2;
    const auto countAbove = [&] {
        return std::ranges::count_if(run.engine().people().situations(), [&](const Situation& situation) {
            return run.record().worldAt(at(1, 8))->city().places[situation.place].floor >= top &&
                   situation.leg != Leg::Absent;
        });
    };
    EXPECT_GT(countAbove(), 20);
    scenario.towers[DesignId(0)].floors = top;
    run.change(scenario);
    run.advanceTo(at(1, 10, 30));
    EXPECT_EQ(countAbove(), 0);
}

} // namespace
} // namespace workaday
