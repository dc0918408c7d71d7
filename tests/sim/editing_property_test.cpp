#include "analysis/survey.h"
#include "citygen/map/suggestion.h"
#include "exchange/csv_set.h"
#include "exchange/record_feed.h"
#include "exchange/run_export.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "scenario/reader.h"
#include "scenario/validation.h"
#include "sim/resumption.h"
#include "sim/run.h"
#include "support/any_edit.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"
#include "support/slanting_town.h"

#include <queue>

#include <gtest/gtest.h>

namespace workaday {
namespace {

constexpr std::string_view kTowers = R"(
towers.block = {floors = 12, tiles = 60, count = 2}
floors.offices = {tower = "block", levels = [1, 6], tiles = [0, 45], holds = "office", units = 2}
floors.flats = {tower = "block", levels = [7, 20], tiles = [0, 45], holds = "home", units = 3}
connectors.lift = {tower = "block", kind = "lift", tile = 30, cars = 1, capacity = 4}
connectors.stairs = {tower = "block", tile = 5}
)";

/// People who are often on their way, so that edits catch them there.
constexpr std::string_view kRestless = R"(
clock.start = 7
people.walk_speed = 1.2
needs.hunger.growth = 1
needs.hunger.relief = 6
needs.social.growth = 0.8
needs.social.relief = 5
traffic.reluctance = 0
)";

template <typename Id, typename Onward>
std::int64_t dijkstra(Id from, Id to, Onward forEachNext) {
    std::set<Id> settled;
    std::priority_queue<std::pair<std::int64_t, Id>, std::vector<std::pair<std::int64_t, Id>>, std::greater<>>
        frontier;
    for (frontier.emplace(0, from); !frontier.empty();) {
        const auto [cost, here] = frontier.top();
        frontier.pop();
        if (here == to)
            return cost;
        if (settled.insert(here).second)
            forEachNext(here, [&, sofar = cost](Id next, std::int64_t more) {
                frontier.emplace(sofar + more, next);
            });
    }
    return -1;
}

void expectShortestWalk(const City& city, const Router& router, const Place& from, const Place& to) {
    IdVector<NodeId, std::vector<std::pair<NodeId, Millimetres>>> arcs(city.walks.nodes.size());
    for (const Edge& edge : city.walks.edges) {
        if (!edge.isClosed) {
            arcs[edge.a].emplace_back(edge.b, edge.length);
            arcs[edge.b].emplace_back(edge.a, edge.length);
        }
    }
    std::int64_t walked = 0;
    for (const Route::Stretch& stretch : router.route(from.doorSpot(), to.door).stretches) {
        ASSERT_FALSE(city.walks.edges[stretch.edge].isClosed);
        walked += stretch.extent();
    }
    ASSERT_EQ(walked, dijkstra(from.door, to.door, [&](NodeId node, const auto& reach) {
                  for (const auto& [next, length] : arcs[node])
                      reach(next, length);
              }));
}

void expectQuickestDrive(const RoadMap& map, LaneId from, LaneId to) {
    const RoadNetwork& network = map.network;
    const auto costOf = [&](TurnId turn) {
        const RoadNetwork::Way& way = network.ways()[network.turns()[turn].from];
        return static_cast<int>(1000 * way.length / way.speedLimit) + millisecondsIn(network, turn, to);
    };
    std::int64_t driven = -1;
    if (map.router.timeBetween({from, 0}, {to, 1})) {
        driven = 0;
        for (const TurnId turn : map.router.turnsBetween({from, 0}, {to, 1}))
            driven += costOf(turn);
    }
    ASSERT_EQ(driven, dijkstra(from, to, [&](LaneId lane, const auto& reach) {
                  for (std::size_t index = 0; index < network.ways()[lane].turnCount; ++index) {
                      const TurnId turn(network.ways()[lane].firstTurn.index() + index);
                      if (network.roads().lanes[network.turns()[turn].to].use == LaneUse::Open)
                          reach(network.turns()[turn].to, costOf(turn));
                  }
              }));
}

void expectNobodyLostOrStuck(const Engine& engine, Time lastInput) {
    const World& world = engine.world();
    const bool isLarge = world.city().atlas && world.city().bounds.size().length() > 1500;
    const Duration longestLeg = (isLarge ? 180 : 45) * kMinute;
    std::set<VehicleId> vehicles;
    const Fleet fleet = engine.streets() ? engine.streets()->save() : Fleet();
    for (const auto* list : {&fleet.driving, &fleet.joining})
        for (const Vehicle& vehicle : *list)
            ASSERT_TRUE(vehicles.insert(vehicle.id).second);
    for (const PersonId id : world.population().ids()) {
        const Person person = engine.people().at(id, engine.now());
        const Situation& situation = person.situation();
        SCOPED_TRACE(id.index());
        ASSERT_FALSE(world.city().walks.edges[person.spot().edge].isClosed);
        ASSERT_EQ(situation.leg == Leg::Driving, vehicles.contains(carOf(id)));
        ASSERT_TRUE(person.particulars().isHomeless ||
                    world.city().places[person.particulars().home].isInUse());
        if (situation.isOnTheWay()) {
            ASSERT_LT(engine.now() - situation.since, longestLeg)
                << "leg " << static_cast<int>(situation.leg);
        } else if (engine.now() > std::max(lastInput, situation.since) + 2 * kWindow) {
            ASSERT_TRUE(situation.leg == Leg::Absent ? person.particulars().isHomeless
                                                     : !world.isLost(situation.place));
        }
    }
}

/// Edits, undoes and redoes at random, as the window's stack would.
class Meddler {
public:
    Meddler(const Scenario& scenario, int seed)
        : run(scenario), history_{scenario}, dice_(seed, Purpose("meddling")) {}

    void meddle() {
        const Scenario former = history_[current_];
        if (dice_.chance(0.2) && current_ > 0) {
            --current_;
        } else if (dice_.chance(0.5) && current_ + 1 < history_.size()) {
            ++current_;
        } else {
            history_.resize(++current_);
            history_.push_back(changed(former));
        }
        run.change(editsBetween(former, history_[current_]));
        ASSERT_EQ(run.engine().world().scenario().cityEdits, history_[current_].cityEdits);
        check();
        run.advanceTo(run.engine().now() + static_cast<int>(dice_.below(20)) * kWindow);
        check();
    }

    void check() {
        const World& world = run.engine().world();
        const City& city = world.city();
        const PlaceId from(dice_.below(city.places.size()));
        const PlaceId to(dice_.below(city.places.size()));
        expectShortestWalk(city, world.router(), city.places[from], city.places[to]);
        if (world.roadMap())
            expectQuickestDrive(*world.roadMap(), city.roads.driveways[from].departure.lane,
                                city.roads.driveways[to].arrival.lane);
        const std::size_t inputs = run.record().endMark().inputCount;
        expectNobodyLostOrStuck(run.engine(), inputs == 0 ? Time() : run.record().input(inputs - 1).time);
    }

    workaday::Run run;
    std::set<CityEdit::Action> made;

private:
    /// Most edits that do not fit are tried again, but some are kept.
    Scenario changed(const Scenario& former) {
        while (true) {
            Scenario scenario = former;
            if (!scenario.towers.empty() && dice_.chance(0.1)) {
                changeTowersAnyhow(scenario, dice_);
                if (!findProblem(scenario) && impactOfChange(former, scenario) == Applies::Live)
                    return scenario;
                continue;
            }
            const CityEdit edit = anyCityEdit(run.engine().world(), run.engine().now(), dice_);
            const bool fits =
                propose(run.engine().world().cities(), scenario, edit, run.engine().now()).objection.empty();
            if (fits)
                made.insert(edit.action);
            scenario.cityEdits.push_back(edit);
            if (fits || dice_.chance(0.03))
                return scenario;
        }
    }

    std::vector<Scenario> history_;
    std::size_t current_ = 0;
    Dice dice_;
};

void meddleWith(const Scenario& scenario, int steps, std::size_t leastActions) {
    Meddler meddler(scenario, static_cast<int>(scenario.seed));
    workaday::Run& run = meddler.run;
    for (int step = 0; step < steps; ++step) {
        meddler.meddle();
        ASSERT_FALSE(testing::Test::HasFailure())
            << "at step " << step << ", after "
            << testing::PrintToString(formatCityEdits(run.engine().world().scenario().cityEdits));
    }
    EXPECT_GE(meddler.made.size(), leastActions);
    const Time end = run.engine().now();
    const ScratchFolder folder;
    saveRun(run.record(), folder.pathOf("run.workaday"));
    run.advanceTo(end + kHour);
    meddler.check();
    if (const Commons* commons = run.engine().people().commons()) {
        EXPECT_EQ(commons->totals.roads.collisions, 0);
    }

    const OpenedRun opened = openRun(folder.pathOf("run.workaday"));
    const Record& saved = opened.record;
    ASSERT_EQ(opened.shortfall, "");
    EXPECT_EQ(saved.latestWorld()->city(), run.record().worldAt(end)->city());
    workaday::Run resumed(saved, end);
    resumed.advanceTo(run.engine().now());
    EXPECT_FALSE(resumed.hasStrayed());
    EXPECT_EQ(resumed.engine().hash(), run.engine().hash());
    EXPECT_EQ(resumed.record().momentAt(kNever).people().situations(), run.engine().people().situations());

    // Whatever reads the whole record must find each event's own city.
    CsvSet files(folder.pathOf("csv"), kStandardCsv);
    feedRecord(saved, {saved.start(), saved.end()}, {}, files, [](double) {});
    EXPECT_EQ(files.eventCount(), saved.events().end());
    for (const RunFormat format : {RunFormat::GeoJson, RunFormat::Matsim, RunFormat::Sumo})
        EXPECT_GT(
            exportRun(saved, {format, folder.pathOf("other"), {saved.start(), end}}, [](double) {}).trips,
            0U);
    EXPECT_GT(surveyOf(saved, periodOf(saved)).tripMetres.median, 0);
    for (Time time = saved.start(); time < end && saved.latestWorld()->roadMap(); time += kWindow)
        for (const Sample& sample : saved.vehiclesAt(time))
            if (sample.at.via) {
                ASSERT_EQ(saved.worldAt(time)->roadMap()->network.turns()[sample.at.via].to, sample.at.lane);
            }
}

Scenario restless(std::string_view more, const std::vector<Setting>& settings) {
    std::vector<Setting> all = settings;
    if (const char* seed = std::getenv("WORKADAY_TEST_SEED"))
        all.push_back({"seed=" + std::string(seed)});
    return readScenario(std::string(kRestless) + std::string(more), "test", all);
}

TEST(RandomEdits, KeepAnIslandWithCarsAndTowersWhole) {
    meddleWith(restless(std::string(kTowers) +
                            "places.bridge = {activity = 'sleep', role = 'gate', form = 'waterfront'}\n"
                            "groups.commuters = {share = 0.1, home = 'bridge'}",
                        {{"city.kind=island"},
                         {"city.chunks=2"},
                         {"people.count=300"},
                         {"people.car_share=0.7"},
                         {"traffic.through=300"}}),
               150, 15);
}

TEST(RandomEdits, KeepAGridWithGuidedDriversAndTowersWhole) {
    meddleWith(restless(kTowers, {{"city.blocks=5"},
                                  {"city.block_size=60"},
                                  {"people.count=250"},
                                  {"people.car_share=0.7"},
                                  {"flow.guides_drivers=true"}}),
               200, 15);
}

TEST(RandomEdits, KeepATownOfWalkersWhole) {
    meddleWith(
        restless(
            "groups.drifters = {share = 0.2, head = 'random'}\ngroups.clerks = {share = 0.2, head = 'timetable'}",
            {{"city.blocks=4"}}),
        200, 8);
}

TEST(RandomEdits, BuildUpEmptyLand) {
    meddleWith(
        restless(
            "city.edits = ['zone home from -200,-200 to -100,-100', 'zone restaurant from 100,100 to 200,200']",
            {{"city.kind=land"}, {"people.count=150"}, {"people.car_share=0.5"}}),
        150, 10);
}

/// WORKADAY_TEST_MAP names another map to try it on.
TEST(RandomEdits, KeepAMapWithEveryHeadAndGuidedDriversWhole) {
    const ScratchFolder folder;
    const char* other = std::getenv("WORKADAY_TEST_MAP");
    const char* seed = std::getenv("WORKADAY_TEST_SEED");
    std::vector<Setting> settings{{"people.count=300"},
                                  {"people.car_share=0.7"},
                                  {"traffic.through=200"},
                                  {"flow.guides_drivers=true"},
                                  {"groups.drifters={share = 0.1, head = 'random'}"},
                                  {"groups.clerks={share = 0.1, head = 'timetable'}"},
                                  {"groups.regulars={share = 0.1, head = 'routine', schedule = 'errands'}"},
                                  {"schedules.errands={gaps = 'needs'}"},
                                  {"spans.brunch={schedule = 'errands', hours = [7.5, 9], activity = 'eat'}"},
                                  {"clock.start=7"},
                                  {"record.budget=2048"},
                                  {"needs.hunger.growth=1"},
                                  {"needs.hunger.relief=6"},
                                  {"traffic.reluctance=0"},
                                  {"seed=" + std::string(seed ? seed : "1")}};
    meddleWith(scenarioForMap(other ? other : folder.write("town.osm", slantingTown().text()), settings), 100,
               12);
}

} // namespace
} // namespace workaday
