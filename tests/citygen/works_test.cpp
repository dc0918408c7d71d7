#include "city/lookup.h"
#include "citygen/works/revision.h"
#include "mind/world.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// Empty land whose ring road is 100 m from the centre. Roads are 7 m wide and pavements 3 m, so people walk
/// 5 m from the middle of a road.
Scenario land(const std::vector<std::string>& edits, const std::string& carShare = "0.5") {
    Scenario scenario =
        town({"city.kind=land", "city.blocks=4", "city.block_size=43", "people.car_share=" + carShare});
    scenario.cityEdits = readCityEdits(edits);
    return scenario;
}

std::vector<std::string> with(std::vector<std::string> edits, const std::vector<std::string>& more) {
    edits.insert(edits.end(), more.begin(), more.end());
    return edits;
}

/// A house on the south side and one on the north, with their doors at x = −25.
const std::vector<std::string> kHouses{"build home from -30,-92 to -20,-82",
                                       "build home from -30,82 to -20,92"};
const std::vector<std::string> kCrossroads =
    with(kHouses, {"draw street from 0,-100 to 0,100", "draw street from -100,0 to 100,0"});

double metresBetweenHouses(const std::vector<std::string>& edits) {
    const World world(land(edits));
    const City& city = world.city();
    EXPECT_THAT(city.works.misfits, IsEmpty());
    return metresOf(world.router().length(city.places[placeAt(city, {-25, -87})].doorSpot(),
                                          city.places[placeAt(city, {-25, 87})].door));
}

std::string objectionTo(const std::string& edit, const std::vector<std::string>& edits = kCrossroads) {
    const Scenario scenario = land(edits);
    return propose(buildCities(scenario), scenario, readCityEdit(edit), at(1, 9)).objection;
}

std::vector<Lane> lanesAt(const City& city, Vec2 point) {
    std::vector<Lane> found;
    for (const Lane& lane : city.roads.lanes)
        if (lane.use == LaneUse::Open && distanceToLine(point, lane.start, lane.end) < 3)
            found.push_back(lane);
    return found;
}

TEST(Works, GiveWalksTheLengthsOfTheirGeometry) {
    EXPECT_NEAR(metresBetweenHouses(kHouses), 70 + 190 + 70, 0.3);
    EXPECT_NEAR(metresBetweenHouses(kCrossroads), 20 + 190 + 20, 0.3);
    EXPECT_NEAR(metresBetweenHouses(with(kHouses, {"draw footpath from -35,-94 to -35,96"})), 10 + 190 + 10,
                0.3);
    for (const char* undoing : {"remove footpath at -35,0", "close footpath at -35,0"})
        EXPECT_NEAR(metresBetweenHouses(with(kHouses, {"draw footpath from -35,-94 to -35,96", undoing})),
                    330, 0.3);
    for (const char* undoing : {"remove street at 0,50", "close street at 0,50"})
        EXPECT_NEAR(metresBetweenHouses(with(kCrossroads, {undoing})), 330, 0.4);
    EXPECT_NEAR(metresBetweenHouses(with(kCrossroads, {"close road at 0,50"})), 230, 0.3);
    EXPECT_NEAR(
        metresBetweenHouses(with(kCrossroads, {"remove street at 0,50", "draw street from 0,0 to 0,100"})),
        230, 0.3);
    EXPECT_NEAR(metresBetweenHouses(with(kCrossroads, {"remove crossing at -5,0"})), 230 + 20, 0.4);
    EXPECT_NEAR(metresBetweenHouses(with(
                    kCrossroads, {"remove crossing at -5,0", "remove crossing at 5,0", "crossing at -30,0"})),
                230 + 50, 0.4);
}

TEST(Works, SetTheRulesOfOneStretch) {
    const auto cityWith = [](const std::vector<std::string>& edits) {
        return *buildCities(land(with(kCrossroads, edits))).now;
    };
    EXPECT_THAT(lanesAt(cityWith({}), {0, 50}), SizeIs(2));
    EXPECT_THAT(lanesAt(cityWith({"close road at 0,50"}), {0, 50}), IsEmpty());
    EXPECT_THAT(lanesAt(cityWith({"close road at 0,50"}), {0, -50}), SizeIs(2));
    EXPECT_THAT(lanesAt(cityWith({"one-way at 0,50 to 0,0", "two-way at 0,20"}), {0, 50}), SizeIs(2));
    const std::vector<Lane> oneWay =
        lanesAt(cityWith({"one-way at 0,50 to 0,0", "limit at 0,50 speed 18"}), {0, 50});
    ASSERT_THAT(oneWay, SizeIs(1));
    EXPECT_EQ(oneWay[0].direction(), (Vec2{0, -1}));
    EXPECT_NEAR(oneWay[0].speedLimit, 5, 1e-9);

    const City ranked = cityWith({"priority at 0,50", "give way at 50,0", "signals at 2,99"});
    EXPECT_GT(lanesAt(ranked, {0, 50})[0].rank, lanesAt(ranked, {50, 100})[0].rank);
    EXPECT_LT(lanesAt(ranked, {50, 0})[0].rank, lanesAt(ranked, {0, -50})[0].rank);
    for (const Junction& junction : ranked.roads.junctions)
        EXPECT_EQ(junction.hasSignals, (junction.centre == Vec2{0, 100}));
}

TEST(Works, KeepCarsOutOfDeadEnds) {
    const City city =
        *buildCities(
             land(with(kCrossroads, {"draw street from 50,0 to 50,60", "build office from 58,40 to 70,52"})))
             .now;
    EXPECT_THAT(city.works.misfits, IsEmpty());
    EXPECT_THAT(lanesAt(city, {50, 40}), IsEmpty());
    const PlaceId office = placeAt(city, {60, 45});
    EXPECT_TRUE(city.places[office].isInUse());
    EXPECT_EQ(city.roads.lanes[city.roads.driveways[office].arrival.lane].use, LaneUse::Open);
}

TEST(Works, SayWhySomethingCannotGoThere) {
    for (const auto& [edit, reason] : std::vector<std::pair<std::string, std::string>>{
             {"build home from -28,-90 to -10,-80", "is in the way"},
             {"build home from 2,40 to 12,50", "is in the way"},
             {"build home from 45,45 to 55,55", "no pavement passes within 20 m"},
             {"build home from 20,10 to 22,12", "from 4 to 250 m"},
             {"build home from 110,0 to 120,10", "beyond the city's land"},
             {"build igloo from 10,10 to 20,20", "no kind of place \"igloo\""},
             {"demolish at 50,50", "nothing stands there"},
             {"demolish office at -25,87", "no office stands there"},
             {"draw street from 0,0 to 50,50", "north and south"},
             {"draw street from 0,20 to 0,80", "is there already"},
             {"draw street from 20,0 to 20,100", "of another junction"},
             {"draw street from -25,0 to -25,100", "is in the way"},
             {"draw street from 50,0 to 50,94", "without meeting it"},
             {"draw footpath from -20,50 to 20,50", "add a crossing"},
             {"draw footpath from 30,30 to 60,60", "join no pavement"},
             {"crossing at 50,100", "no pavement on one side"},
             {"crossing at 0,6", "there already"},
             {"signals at 50,0", "no junction"},
             {"one-way at 0,50 to 9,50", "further along"},
             {"zone home from -900,0 to 900,50", "up to 1000 m"},
             {"close street at 50,50", "no street there"}})
        EXPECT_THAT(objectionTo(edit), HasSubstr(reason)) << edit;
    EXPECT_EQ(objectionTo("draw street from 50,0 to 50,100"), "");
    EXPECT_THAT(buildCities(land({"one-way at 0,100 to 9,100"}, "0")).now->works.misfits[0].reason,
                HasSubstr("nobody drives"));
}

TEST(Works, NameThePlacesThatAnEditWouldCutOff) {
    const Scenario scenario = land(with(kCrossroads, {"build office from 8,40 to 20,52"}));
    const Cities cities = buildCities(scenario);
    const PlaceId office = placeAt(*cities.now, {10, 45});
    EXPECT_THAT(propose(cities, scenario, readCityEdit("remove street at 0,50"), at(1, 9)).cutOff,
                testing::ElementsAre(office));
    EXPECT_THAT(
        propose(cities, scenario, readCityEdit("remove street at 0,50 since 4 08:00"), at(1, 9)).cutOff,
        testing::ElementsAre(office));
    EXPECT_THAT(propose(cities, scenario, readCityEdit("close street at 0,50"), at(1, 9)).cutOff, IsEmpty());
}

TEST(Works, GiveDoorsBackToAStreetThatIsDrawnAgain) {
    for (const auto& [removal, drawing] :
         {std::pair("remove street at -25,100", "draw street from -100,100 to 0,100"),
          {"remove street at -25,-100", "draw street from 0,-100 to -100,-100"}})
        EXPECT_NEAR(metresBetweenHouses(with(kCrossroads, {removal, drawing})), 230, 0.4);
}

TEST(Works, NeverTakeTheLastWalk) {
    const std::vector<std::string> bare{"draw footpath from 0,-95 to 0,-50", "remove street at 50,-100",
                                        "remove street at 50,100", "remove street at 100,0",
                                        "remove street at -100,0"};
    EXPECT_THAT(objectionTo("remove footpath at 0,-60", bare), HasSubstr("no pavement left"));
}

TEST(Works, FillAZoneAlongItsStreetsAndConvertWhatStandsThere) {
    const City city = *buildCities(land(with(kCrossroads, {"zone restaurant from -100,0 to 0,100"}))).now;
    std::vector<Rect> lots;
    for (const Place& place : city.places) {
        if (place.isGone() || place.grounds.centre().y < 0)
            continue;
        EXPECT_EQ(place.kind, findNamed(town().placeKinds, "restaurant"));
        EXPECT_TRUE((Rect{{-93.5, 6.5}, {-6.5, 93.5}}.contains(place.grounds.low) && place.isInUse()));
        EXPECT_TRUE(std::ranges::none_of(lots, [&](const Rect& lot) { return lot.overlaps(place.grounds); }));
        lots.push_back(place.grounds);
    }
    EXPECT_GE(lots.size(), 18); // four sides of 87 m, less the corners, at 12 m each
}

TEST(Works, KeepNumbersThroughUndoAndRedo) {
    const Scenario edited = land(kCrossroads);
    const Cities first = buildCities(edited);
    const City undone = reviseCity(*first.site, *first.now, land({kHouses[1]}), at(1, 9));
    EXPECT_EQ(placeAt(undone, {-25, 87}), placeAt(*first.now, {-25, 87}));
    EXPECT_TRUE(undone.places[placeAt(*first.now, {-25, -87})].isGone());

    const City redone = reviseCity(*first.site, undone, edited, at(1, 9));
    EXPECT_EQ(redone.places, first.now->places);
    EXPECT_EQ(redone.roads.driveways, first.now->roads.driveways);
    EXPECT_TRUE(
        std::equal(first.now->walks.edges.begin(), first.now->walks.edges.end(), redone.walks.edges.begin()));
}

TEST(Works, ListAnEditThatNoLongerFitsAfterTheSeedHasChanged) {
    const City generated = *buildCities(island()).now;
    const auto hospital =
        std::ranges::find(generated.places, findNamed(island().placeKinds, "hospital"), &Place::kind);
    Scenario scenario = island();
    scenario.cityEdits = {
        {.action = CityEdit::Action::Demolish, .kind = "hospital", .at = hospital->grounds.centre()}};
    EXPECT_EQ(buildCities(scenario).now->standingBuildings(), generated.buildings.size() - 1);

    scenario.seed = 2;
    const Cities other = buildCities(scenario);
    EXPECT_EQ(other.now->standingBuildings(), other.site->buildings.size());
    ASSERT_THAT(other.now->works.misfits, SizeIs(1));
    EXPECT_EQ(other.now->works.misfits[0].edit, formatCityEdit(scenario.cityEdits[0]));
}

} // namespace
} // namespace workaday
