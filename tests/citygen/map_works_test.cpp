// What each edit does to a map. Points are the drawing's, which is turned by 27° on the ground.
#include "city/lookup.h"
#include "city/street_course.h"
#include "citygen/works/revision.h"
#include "support/map_fixture.h"
#include "support/slanting_town.h"

namespace workaday {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class MapWorks : public SmallMap {
protected:
    void SetUp() override {
        map = slantingTown();
        load({"people.car_share=0.5", "traffic.side=right"});
        site = city;
    }

    /// Each {} is one of the points.
    template <typename... Points>
    CityEdit editOf(const std::string& text, Points... points) const {
        return readCityEdit(
            fmt::format(fmt::runtime(text), fmt::format("{:.2f},{:.2f}", in(points).x, in(points).y)...));
    }
    /// On a square along the ground's axes.
    CityEdit editOn(const std::string& text, Vec2 centre, double side) const {
        const Rect area = Rect::around(in(centre), {side, side});
        return readCityEdit(fmt::format("{} from {:.2f},{:.2f} to {:.2f},{:.2f}", text, area.low.x,
                                        area.low.y, area.high.x, area.high.y));
    }
    Proposal tryOut(const CityEdit& edit) const {
        return propose({std::make_shared<const City>(site), std::make_shared<const City>(city)}, scenario,
                       edit, {});
    }
    void make(const CityEdit& edit) {
        scenario.cityEdits.push_back(edit);
        city = reviseCity(site, city, scenario, {});
        for (const Misfit& misfit : city.works.misfits)
            ADD_FAILURE() << misfit.edit << ": " << misfit.reason;
    }
    void undo() {
        scenario.cityEdits.pop_back();
        city = reviseCity(site, city, scenario, {});
    }

    const Place& standingAt(Vec2 drawn) const { return city.places[workaday::placeAt(city, in(drawn))]; }
    /// The open ones that pass the point toward the other.
    std::vector<Lane> lanesAt(Vec2 drawn, Vec2 toward) const {
        std::vector<Lane> found;
        for (const Lane& lane : city.roads.lanes)
            if (lane.use == LaneUse::Open && Polyline(lane.points()).distanceTo(in(drawn)) < 2.5 &&
                lane.directionAt(lane.offsetNear(in(drawn))).dot(in(toward)-in(drawn)) > 0)
                found.push_back(lane);
        return found;
    }

    City site;
};

TEST_F(MapWorks, FindStreetsAndBuildingsByTheirTrueShapes) {
    const Stretch bent = stretchAt(city, in({260, 30})).value();
    EXPECT_EQ(city.streets[bent.street].name, "Crescent");
    EXPECT_FALSE(stretchAt(city, in({240, 50}))) << "it is on the chord";
    EXPECT_FALSE(workaday::placeAt(city, in({32, 52}))) << "it is in the angle";
    const PlaceId angle = workaday::placeAt(city, in({40, 36}));
    EXPECT_EQ(city.titleOf(angle), "Angle House");
    EXPECT_EQ(workaday::placeAt(city, pointIn(city, angle)), angle);
    EXPECT_LT((junctionNear(city, in({104, 97}), 15).value() - in({100, 100})).length(), 0.1);
}

TEST_F(MapWorks, BuildOnlyWhereNothingTrulyStands) {
    EXPECT_THAT(tryOut(editOn("build home", {40, 44}, 9)).objection, HasSubstr("Angle House is in the way"));
    EXPECT_THAT(tryOut(editOn("build home", {255, 36}, 6)).objection, HasSubstr("Crescent is in the way"));
    EXPECT_THAT(tryOut(editOn("build home", {150, 150}, 6)).objection, HasSubstr("water"));
    EXPECT_THAT(tryOut(editOn("build home", {150, -38}, 6)).objection, HasSubstr("rails"));
    EXPECT_THAT(tryOut(editOn("build home", {285, 225}, 6)).objection, HasSubstr("footpath"));
    EXPECT_THAT(tryOut(editOn("build home", {55, 55}, 6)).objection, HasSubstr("no pavement"));

    make(editOn("build restaurant", {85, 50}, 8));
    const Place& built = standingAt({85, 50});
    EXPECT_TRUE(built.isInUse());
    EXPECT_EQ(city.streets[built.street].name, "Column 1");
    EXPECT_LT(metresFromDoor(workaday::placeAt(city, in({85, 50})), {95.9, 50}), 3);
    const LanePoint kerb = city.roads.driveways[workaday::placeAt(city, in({85, 50}))].arrival;
    EXPECT_LT((city.roads.lanes[kerb.lane].pointAt(kerb.offset) - in({98.5, 50})).length(), 3);
}

TEST_F(MapWorks, ZoneAlongABentStreetAndClearItAgain) {
    const Proposal zoned = tryOut(editOn("zone office", {262, 55}, 90));
    EXPECT_THAT(zoned.changed, SizeIs(1));
    EXPECT_GE(zoned.built.size(), 3);
    EXPECT_THAT(zoned.cutOff, IsEmpty());
    for (const PlaceId id : zoned.built) {
        const Rect& lot = zoned.city->places[id].grounds;
        for (const Vec2 corner : {lot.low, lot.high, lot.at(0, 1), lot.at(1, 0)})
            EXPECT_FALSE(stretchAt(city, corner, -0.1));
    }
    make(editOn("zone office", {262, 55}, 90));
    EXPECT_THAT(tryOut(editOn("clear", {262, 55}, 90)).demolished, SizeIs(zoned.built.size() + 1));
}

TEST_F(MapWorks, ChangeAndDemolishThePlacesOfASharedBuilding) {
    const PlaceId main = placeAt({40, 36});
    const BuildingId building = city.places[main].building;
    ASSERT_THAT(placesWith(city, main), SizeIs(2));
    const PlaceId cafe = placesWith(city, main).back();

    make(editOf("change office at {} into home height 30", Vec2{40, 36}));
    EXPECT_EQ(kindOf(main), "home");
    EXPECT_EQ(kindOf(cafe), "restaurant");
    EXPECT_EQ(city.titleOf(main), "Angle House");
    EXPECT_EQ(city.buildings[building].height, 30);
    EXPECT_EQ(footprintOf(city, building), footprintOf(site, building));

    make(editOf("demolish home at {}", Vec2{40, 36}));
    EXPECT_TRUE(city.places[main].isGone());
    EXPECT_FALSE(city.buildings[building].isGone);
    EXPECT_EQ(city.buildings[building].place, cafe);
    undo();
    make(editOf("demolish at {}", Vec2{40, 36}));
    EXPECT_TRUE(city.places[cafe].isGone() && city.buildings[building].isGone);
    undo();

    CityEdit resize = editOn("change at 0,0", {16, 50}, 10);
    resize.at = in({40, 36});
    make(resize);
    EXPECT_NEAR(areaOf(footprintOf(city, building)), 100, 0.3);
    EXPECT_EQ(city.places[cafe].grounds, city.buildings[building].footprint);
    make(editOf("change at {} into park", Vec2{286, 45}));
    EXPECT_FALSE(standingAt({286, 45}).building);
}

TEST_F(MapWorks, CloseAndRemoveAStreetForWalkersAndCars) {
    // From the west end of the southern blocks to their east end, along Row 0.
    const auto metres = [&] { return metresBetween({21, 21}, {177, 21}); };
    const double direct = metres();
    EXPECT_NEAR(direct, 156 + 15, 6) << "with the toll of one unmarked crossing";
    make(editOf("close road at {}", Vec2{150, 0}));
    EXPECT_THAT(lanesAt({150, 0}, {160, 0}), IsEmpty());
    EXPECT_EQ(metres(), direct);
    undo();
    make(editOf("close street at {}", Vec2{150, 0}));
    EXPECT_GT(metres(), direct + 200);
    undo();
    EXPECT_EQ(metres(), direct);

    // Of its five houses, those at the ends may open on the side streets.
    const Proposal removal = tryOut(editOf("remove street at {}", Vec2{150, 0}));
    EXPECT_THAT(removal.cutOff, SizeIs(testing::AllOf(testing::Ge(3), testing::Le(5))));
    const double round = metresBetween({77, 21}, {286, 45});
    make(editOf("remove street at {}", Vec2{150, 0}));
    EXPECT_FALSE(stretchAt(city, in({150, 0})));
    EXPECT_THAT(lanesAt({150, 0}, {160, 0}), IsEmpty());
    EXPECT_THAT(lanesAt({50, 0}, {60, 0}), SizeIs(1));
    EXPECT_GT(metresBetween({77, 21}, {286, 45}), round + 50);
}

TEST_F(MapWorks, PostRulesOnBentAndOneWayStreets) {
    const Vec2 on{270, 65};
    make(editOf("one-way at {} to {}", on, Vec2{260, 30}));
    make(editOf("limit at {} speed 18", on));
    make(editOf("give way at {}", on));
    EXPECT_THAT(lanesAt(on, {280, 100}), IsEmpty());
    EXPECT_NEAR(lanesAt(on, {260, 30}).at(0).speedLimit, 5, 1e-9);
    EXPECT_LT(lanesAt(on, {260, 30}).at(0).rank, lanesAt({240, 100}, {280, 100}).at(0).rank);
    make(editOf("priority at {}", on));
    EXPECT_GT(lanesAt(on, {260, 30}).at(0).rank, lanesAt({320, 100}, {280, 100}).at(0).rank);
    EXPECT_EQ(city.roads.lanes.size(), site.roads.lanes.size());
    EXPECT_LT((lineOf(city, city.works.signs[0]).points().front() - in({280, 100})).length(), 0.1);

    EXPECT_THAT(lanesAt({240, 100}, {200, 100}), IsEmpty());
    make(editOf("two-way at {}", Vec2{240, 100}));
    EXPECT_THAT(lanesAt({240, 100}, {200, 100}), SizeIs(1));
    make(editOf("one-way at {} to {}", Vec2{240, 100}, Vec2{200, 100}));
    EXPECT_THAT(lanesAt({240, 100}, {200, 100}), SizeIs(1));
    EXPECT_THAT(lanesAt({240, 100}, {280, 100}), IsEmpty());

    make(editOf("signals at {}", Vec2{103, 98}));
    EXPECT_TRUE(city.roads.junctions[lanesAt({50, 100}, {60, 100}).at(0).to].hasSignals);
    EXPECT_EQ(std::ranges::count(city.roads.junctions, true, &Junction::hasSignals), 1);
}

TEST_F(MapWorks, DrawAStreetThatJoinsWhatItMeets) {
    make(editOf("demolish at {}", Vec2{40, 36}));
    make(editOf("limit at {} speed 18", Vec2{100, 20}));
    const std::vector<Lane> far = lanesAt({150, 200}, {160, 200});
    make(editOf("draw street from {} to {}", Vec2{4, 45}, Vec2{197, 55}));
    for (const Vec2 on : {Vec2{50, 47.5}, {150, 52.5}})
        for (const double way : {-10, 10})
            EXPECT_THAT(lanesAt(on, on + Vec2{way, 0}), SizeIs(1));
    const Lane arriving = lanesAt({50, 47.5}, {60, 48}).at(0);
    EXPECT_LT((city.roads.junctions[arriving.to].centre - in({100, 50})).length(), 0.5);
    EXPECT_EQ(
        std::ranges::count_if(city.roads.turns,
                              [&](const LaidTurn& turn) { return city.roads.lanes[turn.from] == arriving; }),
        3);
    for (const double north : {25, 75})
        EXPECT_NEAR(lanesAt({100, north}, {100, 100}).at(0).speedLimit, 5, 1e-9);
    EXPECT_EQ(lanesAt({150, 200}, {160, 200}), far);

    make(editOn("build home", {30, 60}, 8));
    make(editOn("build home", {170, 64}, 6));
    EXPECT_NEAR(metresBetween({30, 60}, {170, 64}), 140, 25);
    make(editOf("remove street at {}", Vec2{100, 75}));
    EXPECT_THAT(lanesAt({100, 25}, {100, 100}), SizeIs(1));
    EXPECT_FALSE(stretchAt(city, in({100, 75})));

    while (!scenario.cityEdits.empty())
        undo();
    for (const LaneId id : city.roads.lanes.ids())
        EXPECT_TRUE(id.index() < site.roads.lanes.size() ? city.roads.lanes[id] == site.roads.lanes[id]
                                                         : city.roads.lanes[id].use == LaneUse::Gone);
    EXPECT_EQ(city.roads.turns, site.roads.turns);
    EXPECT_EQ(city.streets, site.streets);
}

TEST_F(MapWorks, RefuseAStreetThatDoesNotFit) {
    const auto objectionTo = [&](Vec2 from, Vec2 to) {
        return tryOut(editOf("draw street from {} to {}", from, to)).objection;
    };
    EXPECT_THAT(objectionTo({0, 50}, {100, 50}), HasSubstr("Angle House is in the way"));
    EXPECT_THAT(objectionTo({100, 150}, {200, 150}), HasSubstr("water"));
    EXPECT_THAT(objectionTo({150, 0}, {150, -60}), HasSubstr("rails"));
    EXPECT_THAT(objectionTo({20, 0}, {90, -20}), HasSubstr("30°"));
    EXPECT_THAT(objectionTo({50, 0}, {50, -15}), HasSubstr("at least"));
}

TEST_F(MapWorks, BringALonelyHouseIntoUse) {
    const PlaceId house = placeAt({55, -155});
    ASSERT_EQ(city.places[house].use, PlaceUse::CutOff);
    EXPECT_THAT(tryOut(editOf("close street at {}", Vec2{150, 0})).cutOff, IsEmpty());
    make(editOf("draw footpath from {} to {}", Vec2{55, -4}, Vec2{55, -145}));
    EXPECT_TRUE(city.places[house].isInUse());
    undo();
    EXPECT_EQ(city.places[house].use, PlaceUse::CutOff);
    make(editOf("draw street from {} to {}", Vec2{55, 0}, Vec2{55, -135}));
    EXPECT_TRUE(city.places[house].isInUse());
    EXPECT_THAT(lanesAt({55, -60}, {55, 0}), SizeIs(1)) << "cars turn round at its end";
}

TEST_F(MapWorks, CloseAndRemoveAMappedFootpath) {
    const PlaceId house = placeAt({302, 223});
    const auto metres = [&] { return metresBetween({302, 223}, {21, 179}); };
    const double before = metres();
    make(editOf("close footpath at {}", Vec2{285, 225}));
    EXPECT_TRUE(city.places[house].isInUse());
    EXPECT_GT(metres(), before - 0.01);
    const Vec2 barrier = city.works.signs.at(0).post;
    for (const Edge& edge : city.walks.edges)
        EXPECT_TRUE(edge.isClosed ||
                    distanceToLine(barrier, city.walks.nodes[edge.a], city.walks.nodes[edge.b]) > 0.3);

    make(editOf("remove footpath at {}", Vec2{285, 225}));
    EXPECT_EQ(city.places[house].use, PlaceUse::CutOff);
    EXPECT_FALSE(pathNear(city, in({200, 260}), 3));
    EXPECT_THAT(city.works.signs, IsEmpty());
    for (const Edge& edge : city.walks.edges)
        EXPECT_TRUE(edge.isClosed ||
                    distanceToLine(in({200, 260.3}), city.walks.nodes[edge.a], city.walks.nodes[edge.b]) > 5);
}

TEST_F(MapWorks, AddAndRemoveACrossing) {
    // Two buildings that face each other over Row 1.
    const auto metres = [&] { return metresBetween({49.5, 79}, {49.5, 121}); };
    const double before = metres();
    EXPECT_GT(before, 80);
    make(editOf("crossing at {}", Vec2{49.5, 100}));
    EXPECT_NEAR(metres(), 10, 2);
    make(editOf("remove crossing at {}", Vec2{49.5, 100}));
    EXPECT_NEAR(metres(), before, 0.01);
    EXPECT_THAT(tryOut(editOf("draw footpath from {} to {}", Vec2{50, 95}, Vec2{50, 105})).objection,
                HasSubstr("would cross Row 1"));
}

} // namespace
} // namespace workaday
