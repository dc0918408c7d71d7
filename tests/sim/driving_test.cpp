// People with cars in whole cities.
#include "analysis/headless_run.h"
#include "analysis/why/explanation.h"
#include "base/threads.h"
#include "mind/journey.h"
#include "record/commons_fold.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "sim/run.h"
#include "support/auditor.h"
#include "support/command_line.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace workaday {
namespace {

using testing::HasSubstr;

const std::vector<std::string> kSmall{"city.chunks=2", "people.count=900", "traffic.reluctance=0"};

std::shared_ptr<const World> islandWorld(const std::vector<std::string>& settings = {}) {
    return std::make_shared<const World>(island(settings));
}

RoadTotals totalsOf(const std::shared_ptr<const World>& world, int days) {
    return runHeadless(world, days).commons.value_or(Commons()).totals.roads;
}

class IslandSeeds : public testing::TestWithParam<int> {};

TEST_P(IslandSeeds, HaveNoCollisionsAndHardlyAnyInterventionsInTwoDays) {
    for (int seed = 5 * GetParam() + 1; seed <= 5 * GetParam() + 5; ++seed) {
        SCOPED_TRACE(seed);
        const RoadTotals totals = totalsOf(islandWorld({"seed=" + std::to_string(seed)}), 2);
        EXPECT_GT(totals.trips, 2 * 5000);
        EXPECT_GT(100 * totals.finished, 98 * totals.trips);
        EXPECT_LE(1000 * totals.interventions, totals.trips);
        EXPECT_EQ(totals.collisions, 0);
    }
}

INSTANTIATE_TEST_SUITE_P(Twenty, IslandSeeds, testing::Range(0, 4));

/// By its corners, so as to share nothing with the engine's own search.
struct Outline {
    explicit Outline(const OrientedBox& box) {
        const Vec2 along = box.heading * box.halfLength;
        const Vec2 aside = box.heading.turnedRight() * box.halfWidth;
        corners = {box.centre + along + aside, box.centre + along - aside, box.centre - along - aside,
                   box.centre - along + aside};
    }
    /// Whether the points all lie beyond one of its sides, by more than the margin.
    bool excludes(std::span<const Vec2> points, double margin = 0) const {
        for (std::size_t side = 0; side < 4; ++side) {
            const Vec2 onward = (corners[(side + 1) % 4] - corners[side]).unit();
            if (std::ranges::all_of(
                    points, [&](Vec2 point) { return onward.cross(point - corners[side]) < -margin; }))
                return true;
        }
        return false;
    }

    std::array<Vec2, 4> corners;
};

void expectApart(const Record& record, const Moment& moment) {
    const World& world = moment.world();
    std::vector<Outline> vehicles;
    for (const Sample& sample : record.vehiclesAt(moment.time())) {
        const Build build = buildOf(world.scenario().seed, sample.vehicle);
        vehicles.emplace_back(
            world.roadMap()->network.bodyAt(sample.positionAt(moment.time()), build.length, build.width));
    }
    const auto isNear = [](const Outline& one, Vec2 point) { return (one.corners[0] - point).length() < 17; };
    for (const Outline& one : vehicles)
        for (const Outline* other = vehicles.data(); other != &one; ++other)
            ASSERT_TRUE(!isNear(one, other->corners[0]) || one.excludes(other->corners) ||
                        other->excludes(one.corners));
    for (const PersonId id : moment.everyone()) {
        if (const Leg leg = moment.situationOf(id).leg; leg != Leg::Walking && leg != Leg::Waiting)
            continue;
        const std::array point{world.city().walks.pointOf(moment.person(id).spot())};
        for (const Outline& vehicle : vehicles)
            ASSERT_TRUE(!isNear(vehicle, point[0]) || vehicle.excludes(point, 0.25))
                << "person " << id.index();
    }
}

TEST(Driving, TheRushHourHasQueuesAndNoTwoBodiesOfTheRecordTouch) {
    workaday::Run run(islandWorld());
    run.advanceTo(at(1, 9, 10));
    const Record& record = run.record();
    std::ptrdiff_t mostMoving = 0;
    std::ptrdiff_t mostQueueing = 0;
    for (Moment moment = record.momentAt(at(1, 8, 30)); moment.time() < record.end();
         record.replay(moment, moment.time() + Duration(9'300))) {
        ASSERT_NO_FATAL_FAILURE(expectApart(record, moment)) << formatTime(moment.time());
        const std::vector<Sample> vehicles = record.vehiclesAt(moment.time());
        mostMoving = std::max(mostMoving, std::ranges::count_if(vehicles, [&](const Sample& sample) {
                                  return ownerOf(sample.vehicle) &&
                                         !isCommuter(ownerOf(sample.vehicle), moment.world()) &&
                                         sample.speed > 1;
                              }));
        mostQueueing = std::max(
            mostQueueing, std::ranges::count(vehicles, VehicleState::WaitingForVehicle, &Sample::state));
    }
    EXPECT_GE(mostMoving, 50);
    EXPECT_GE(mostQueueing, 20);
    EXPECT_GT(record.vehiclesAt(at(1, 6) + 3 * kSecond).size(), 2)
        << "through traffic is under way at the start";
}

TEST(Driving, SamplesAreFewAndWithinAQuarterOfAMetre) {
    workaday::Run run(islandWorld(kSmall));
    run.advanceTo(at(1, 8, 40));
    std::size_t compared = 0;
    while (run.record().end() < at(1, 9)) {
        run.step();
        std::map<VehicleId, Sample> drawn;
        for (const Sample& sample : run.record().vehiclesAt(run.record().end()))
            drawn[sample.vehicle] = sample;
        run.engine().streets()->traffic().forEachVehicle([&](const Vehicle& vehicle) {
            const Sample sample = drawn.extract(vehicle.id).mapped();
            EXPECT_EQ(sample.at.lane, vehicle.at.lane);
            EXPECT_EQ(sample.state, vehicle.state);
            EXPECT_NEAR(sample.positionAt(run.record().end()).offset, vehicle.at.offset, 0.25);
            ++compared;
        });
        EXPECT_TRUE(drawn.empty());
    }
    EXPECT_GT(compared, 1000);
    const auto steps = static_cast<std::size_t>(120 * run.record().binAt(at(1, 8, 55))->roads.underWay);
    EXPECT_LT(run.record().reelAt(at(1, 8, 55))->size(), 0.7 * static_cast<double>(steps));
}

/// Follows each car through the events.
class CarBook {
public:
    explicit CarBook(const World& world) : world_(world), parked_(world.city().places.size()) {
        for (const PersonId id : world.population().ids())
            cars_.add(world.population().particularsOf(id).home);
    }

    void hear(const Event& event) {
        if (event.kind == EventKind::Drove) {
            ASSERT_TRUE(ownsCar(event.person, world_));
            ASSERT_EQ(driveIn(event).from, cars_[event.person]) << "a car stays where it was left";
            parked_[cars_[event.person]] -= takesSpace(event.person) ? 1 : 0;
            cars_[event.person] = {};
        } else if (event.kind == EventKind::Diverted) {
            ASSERT_EQ(parked_[driveIn(event).from], world_.kindOf(driveIn(event).from).parking);
        } else if (event.kind == EventKind::Parked) {
            const PlaceId place = cars_[event.person] = driveIn(event).to;
            ASSERT_TRUE(!takesSpace(event.person) || ++parked_[place] <= world_.kindOf(place).parking);
        }
    }

private:
    bool takesSpace(PersonId id) const {
        return cars_[id] != world_.population().particularsOf(id).home &&
               world_.kindOf(cars_[id]).role != PlaceRole::Gate;
    }

    const World& world_;
    IdVector<PersonId, PlaceId> cars_;
    IdVector<PlaceId, int> parked_;
};

RoadTotals audited(const Scenario& scenario, Time end) {
    Engine engine(std::make_shared<const World>(scenario));
    Auditor auditor(engine.world());
    CarBook book(engine.world());
    while (engine.now() < end && !testing::Test::HasFatalFailure()) {
        const std::span events = engine.step();
        auditor.hear(events, engine.world());
        for (const Event& event : events)
            book.hear(event);
    }
    auditor.expectAgreement(engine, 3 * kHour);
    const RoadTotals& totals = engine.people().commons()->totals.roads;
    const Fleet fleet = engine.checkpoint().fleet;
    EXPECT_EQ(totals.trips - totals.finished, fleet.driving.size() + fleet.joining.size());
    EXPECT_EQ(totals.collisions, 0);
    return totals;
}

TEST(Driving, AFullCarParkSendsThemToTheNextAndWithNoneTheyWalk) {
    std::vector<std::string> settings = kSmall;
    settings.insert(settings.end(), {"places.office.parking=0", "places.\"car park\".parking=12"});
    const RoadTotals totals = audited(island(settings), at(1, 20));
    EXPECT_GT(totals.diversions, 20);
    EXPECT_GT(totals.walkedInstead, 20);
}

TEST(Driving, WorksOnTheGridOnEitherSideAndFromTowers) {
    EXPECT_GT(
        audited(town({"people.car_share=0.7", "traffic.side=right", "city.pavement_width=2"}), at(2, 12))
            .finished,
        1000);
    EXPECT_GT(
        audited(highrise({"people.count=400", "people.car_share=0.5", "traffic.reluctance=0"}), at(1, 23))
            .finished,
        100);
    EXPECT_EQ(townWorld()->roadMap(), nullptr);
}

TEST(Driving, TooManyCarsMakeAJamThatClears) {
    workaday::Run run(islandWorld({"city.chunks=2", "people.count=3000", "people.car_share=1",
                                   "people.head=timetable", "traffic={reluctance=0, through=0}",
                                   "places.office.parking=5000", "groups.visitors.removed=true"}));
    run.advanceTo(at(1, 11, 50));
    EXPECT_GT(run.record().binAt(at(1, 8, 15))->roads.delay, 0.8);
    const RoadTotals& totals = run.engine().people().commons()->totals.roads;
    EXPECT_GT(totals.trips, 1500);
    EXPECT_EQ(totals.finished, totals.trips);
    EXPECT_EQ(totals.collisions, 0);
}

TEST(Driving, GivesOneHashOnAnyNumberOfThreads) {
    const auto world = islandWorld({"people.count=9000", "people.car_share=0.2"});
    std::set<std::uint64_t> hashes;
    for (const int threads : {1, 2, 3, 8}) {
        withThreads(threads, [&] {
            Engine engine(world);
            engine.runUntil(at(1, 9), [](std::span<const Event>, Time) {});
            hashes.insert(engine.hash());
        });
    }
    EXPECT_EQ(hashes.size(), 1);
}

TEST(Driving, GoesOnTheSameFromAFileOrASpilledRecordWithCarsInMotion) {
    const ScratchFolder folder;
    const auto world = islandWorld(kSmall);
    const auto goOn = [](workaday::Run& run) {
        run.advanceTo(at(1, 9, 5));
        run.change(std::vector<Edit>{{{"traffic", "green"}, 10.0}, {{"people", "walk_speed"}, 2.0}});
        run.advanceTo(at(1, 18));
    };
    workaday::Run whole(world);
    goOn(whole);

    workaday::Run first(world);
    first.advanceTo(at(1, 8, 50));
    first.takeCheckpoint();
    ASSERT_GT(first.engine().checkpoint().fleet.driving.size(), 10);
    first.advanceTo(at(1, 8, 53) + 20 * kSecond);
    saveRun(first.record(), folder.pathOf("run.workaday"));
    const Record saved = openRun(folder.pathOf("run.workaday")).record;
    EXPECT_EQ(saved.latestWorld()->city(), world->city());
    EXPECT_EQ(saved.vehiclesAt(saved.end()), whole.record().vehiclesAt(saved.end()));
    workaday::Run resumed(saved, saved.end(), {}, Budget{.memoryBytes = 1 << 20, .diskBytes = 1 << 30});
    goOn(resumed);

    EXPECT_FALSE(resumed.hasStrayed());
    EXPECT_EQ(resumed.engine().hash(), whole.engine().hash());
    EXPECT_GT(resumed.record().spilledBytes(), 0);
    EXPECT_EQ(resumed.record().binsBetween({}, kNever), whole.record().binsBetween({}, kNever));
    for (Time time = at(1, 6, 1); time < at(1, 18); time += 7 * kMinute + Duration(1234))
        ASSERT_EQ(resumed.record().vehiclesAt(time), whole.record().vehiclesAt(time)) << formatTime(time);
}

TEST(Driving, WhySaysWhatTheyMadeOfTheCar) {
    workaday::Run run(islandWorld(kSmall));
    run.advanceTo(at(1, 9));
    const Record& record = run.record();
    std::map<Mode, std::string> reasons;
    for (std::size_t index = 0; index < record.events().end(); ++index) {
        const Event event = record.events()[index];
        if (event.kind != EventKind::WalkedOut || reasons.contains(setoutIn(event).mode))
            continue;
        if (const std::optional<Thought> thought =
                thoughtBefore(record, event.person, event.time + Duration(1))) {
            const Explanation why = explain(*thought);
            EXPECT_TRUE(why.thought.isFaithful);
            reasons[setoutIn(event).mode] = why.routine.empty() ? "" : why.routine.back();
        }
    }
    EXPECT_THAT(reasons[Mode::Drives], HasSubstr("By car, to park at "));
    EXPECT_THAT(reasons[Mode::WalkIsQuicker], HasSubstr("On foot: "));
}

TEST(Driving, VisitorsComeOverABridgeAndCallAtShopsAndThenAHouse) {
    const auto world = islandWorld(kSmall);
    std::map<PersonId, std::vector<std::string>> calls;
    for (const Event& event : eventsUntil(world, at(1, 14)))
        if (event.kind == EventKind::Started && isCommuter(event.person, *world))
            calls[event.person].push_back(world->kindOf(event.place).name);
    const std::vector<std::string> visit{"bridge", "shop", "shop", "shop", "home", "bridge"};
    EXPECT_GT(std::ranges::count(calls, visit, [](const auto& entry) { return entry.second; }), 30);
}

TEST(Driving, TheCommandLineReportsTheTrafficAndExportsItForSumo) {
    const ScratchFolder folder;
    const std::string path = folder.pathOf("run.workaday");
    const Outcome run =
        cli({"run", "island", "--days", "1", "--set", "people.count=300", "--json", "--record", path});
    const nlohmann::json traffic = nlohmann::json::parse(run.results)["traffic"];
    EXPECT_EQ(traffic["trips"], traffic["finished"].get<int>() + traffic["under_way"].get<int>());
    EXPECT_EQ(traffic["collisions"], 0);
    EXPECT_EQ(traffic["interventions"], 0);

    ASSERT_EQ(cli({"export", path, "--format", "sumo", "--out", folder.pathOf("sumo")}).exitCode, 0);
    const auto numbersAfter = [&](const std::string& file, const std::string& opening) {
        std::vector<double> numbers;
        std::ifstream lines(folder.pathOf("sumo/" + file));
        for (std::string line; std::getline(lines, line);)
            if (const std::size_t found = line.find(opening); found != std::string::npos)
                numbers.push_back(std::stod(line.substr(found + opening.size())));
        return numbers;
    };
    const std::vector<double> departures = numbersAfter("cars.rou.xml", "depart=\"");
    EXPECT_EQ(departures.size(), traffic["trips"]);
    EXPECT_TRUE(std::ranges::is_sorted(departures));
    const Roads roads = islandWorld()->city().roads;
    EXPECT_EQ(numbersAfter("city.edg.xml", "<edge id=\"l").size(), roads.lanes.size());
    EXPECT_EQ(numbersAfter("city.nod.xml", "<node id=\"j").size(), roads.junctions.size());
}

} // namespace
} // namespace workaday
