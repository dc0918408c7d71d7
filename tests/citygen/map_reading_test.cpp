// What real files have in them, each on a small map of its own.
#include "base/polyline.h"
#include "citygen/map/tags.h"
#include "support/map_fixture.h"

namespace workaday {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Optional;
using testing::ThrowsMessage;

TEST(MapValues, HeightsAreReadAsPeopleWriteThem) {
    for (const auto& [text, metres] : std::map<std::string, double>{{"12", 12},
                                                                    {"12 m", 12},
                                                                    {"12.5m", 12.5},
                                                                    {"89,10", 89.1},
                                                                    {"40'", 12.192},
                                                                    {"6'6\"", 1.9812},
                                                                    {"100 ft", 30.48}})
        EXPECT_THAT(metresIn(text), Optional(DoubleNear(metres, 1e-9))) << text;
    for (const char* text : {"", "tall", "-3", "3 storeys", "1e9", "99999"})
        EXPECT_FALSE(metresIn(text)) << text;
}

TEST(MapValues, OfSeveralLevelsTheHighestCounts) {
    for (const auto& [text, levels] :
         std::map<std::string, double>{{"3", 3}, {"1,2", 2}, {"3;4", 4}, {"2.5", 2.5}, {"5-7", 7}})
        EXPECT_THAT(levelsIn(text), Optional(levels)) << text;
    EXPECT_FALSE(levelsIn("many"));
}

TEST(MapValues, SpeedsBecomeKilometresAnHour) {
    for (const auto& [text, speed] : std::map<std::string, double>{
             {"50", 50}, {"30 mph", 48.28032}, {"20mph", 32.18688}, {"DE:zone30", 30}, {"AT:urban", 50}})
        EXPECT_THAT(speedIn(text), Optional(DoubleNear(speed, 1e-9))) << text;
    EXPECT_FALSE(speedIn("signals"));
}

TEST_F(SmallMap, NoLineIsDrawnAcrossAnAbsentNode) {
    addStreetAndHouse();
    map.wayOf({map.nodeAt({0, 0}), map.node({0, 30}), 9999, map.node({0, 60}), map.node({0, 75})},
              "highway=residential|name=Gap Lane");
    map.wayOf({map.node({20, 10}), map.node({30, 10}), map.node({30, 20}), 9998, map.nodeAt({20, 10})},
              "building=yes");
    map.box({60, 60}, {70, 70}, "building=house");
    load();

    std::vector<long> lengths;
    for (const StreetId street : city.streets.ids())
        if (city.streets[street].name == "Gap Lane")
            lengths.push_back(std::lround(Polyline(city.atlas->plan.roads[street].points).length()));
    EXPECT_THAT(lengths, testing::UnorderedElementsAre(30, 15));
    EXPECT_EQ(report.countOf(MapFinding::WaysWithGaps), 2);
    EXPECT_EQ(report.countOf(MapFinding::BrokenOutlines), 1);
    EXPECT_EQ(city.buildings.size(), 2);
}

TEST_F(SmallMap, WaysOfNoNodesOrOneAreLeftOut) {
    addStreetAndHouse();
    map.wayOf({}, "highway=residential");
    map.wayOf({map.nodeAt({0, 0})}, "building=yes");
    load();
    EXPECT_EQ(report.countOf(MapFinding::EmptyWays), 2);
    EXPECT_EQ(city.buildings.size(), 1);
    EXPECT_EQ(city.streets.size(), 1);
}

TEST_F(SmallMap, OrderAndRepeatsChangeNothing) {
    map.addTown(2);
    load();
    const City clean = city;
    loadText(OsmText::wrapped(map.ways + map.nodes));
    EXPECT_TRUE(city == clean);

    std::string bare = map.ways;
    for (std::size_t tag = bare.find("<tag "); tag != std::string::npos; tag = bare.find("<tag ", tag))
        bare.erase(tag, bare.find('>', tag) + 1 - tag);
    for (const std::string& ways : {bare + map.ways, map.ways + bare}) {
        loadText(OsmText::wrapped(map.nodes + ways));
        EXPECT_TRUE(city == clean);
        EXPECT_EQ(report.countOf(MapFinding::Duplicates), 6 + 40);
    }
}

TEST_F(SmallMap, IdsCanBeNegativeOrHuge) {
    // Those of the last would all be the same in 32 bits.
    for (const auto& [first, step] :
         {std::pair<std::int64_t, std::int64_t>(-1, -1), {12'000'000'000, 1}, {7, std::int64_t{1} << 32}}) {
        map = OsmText();
        std::tie(map.nextId, map.idStep) = std::pair(first, step);
        map.addTown(1);
        load();
        EXPECT_EQ(city.buildings.size(), 10);
        EXPECT_EQ(report.countOf(MapFinding::Unreachable) + report.countOf(MapFinding::Duplicates), 0);
    }
}

TEST_F(SmallMap, WhatAnEditorHasDeletedIsNotThere) {
    addStreetAndHouse();
    for (const auto& [marks, west] : {std::pair("action='delete'", 0.0),
                                      {"action=\"delete\"", 20.0},
                                      {"visible='false'", 40.0},
                                      {"action='modify'", 60.0}}) {
        for (const Vec2 corner : {Vec2{west, 10}, {west + 10, 10}, {west + 10, 20}, {west, 20}})
            map.node(corner);
        map.attributes = marks;
        map.box({west, 10}, {west + 10, 20}, "building=yes");
        map.attributes.clear();
    }
    load();
    EXPECT_EQ(city.buildings.size(), 2);
    EXPECT_TRUE(buildingAt({65, 15}));
    EXPECT_EQ(report.countOf(MapFinding::Deleted), 3);
}

TEST_F(SmallMap, XmlCanBeInWindows1252) {
    addStreetAndHouse();
    map.box({0, 10}, {10, 20}, "building=yes|amenity=cafe|name=Caf\xe9 \x80 \x96 Zo\xeb\x92s");
    for (const Vec2 corner : {Vec2{20, 10}, {30, 10}, {30, 20}, {20, 20}})
        map.node(corner);
    map.attributes = "action='delete'";
    map.box({20, 10}, {30, 20}, "building=yes");
    for (const char* encoding : {"windows-1252", "Windows-1252", "Cp1252"}) {
        std::string text = map.text();
        loadText(text.replace(text.find("UTF-8"), 5, encoding));
        EXPECT_EQ(city.places[placeAt({5, 15})].name, "Café € – Zoë’s") << encoding;
        EXPECT_EQ(report.countOf(MapFinding::Deleted), 1) << encoding;
    }
}

TEST_F(SmallMap, WaysAreCutNearTheBuildingsWithOrWithoutBounds) {
    addStreetAndHouse();
    map.way({{100, 0}, {90'000, 0}}, "highway=primary");
    for (const char* bounds :
         {"", "<bounds minlat='49.9995' minlon='9.998' maxlat='50.0005' maxlon='10.002'/>",
          "<bounds minlat='-90' minlon='-180' maxlat='90' maxlon='180'/>"}) {
        loadText(OsmText::wrapped(bounds + map.nodes + map.ways));
        EXPECT_LT(city.bounds.size().x, 500) << bounds;
        EXPECT_GE(report.countOf(MapFinding::WaysCut), 1);
        for (const Vec2 node : city.walks.nodes)
            ASSERT_TRUE(city.bounds.grown(10).contains(node));
    }
}

TEST_F(SmallMap, TwoNodesAtOnePositionAreOne) {
    map.wayOf({map.node({-100, 0}), map.node({-50, 0}), map.node({-50, 0}), map.node({0, 0})},
              "highway=footway");
    map.wayOf({map.node({0, 0}), map.node({200, 0})}, "highway=footway");
    map.box({-95, 5}, {-85, 15}, "building=house");
    map.box({185, 5}, {195, 15}, "building=house");
    load();
    EXPECT_EQ(report.countOf(MapFinding::NodesMerged), 2);
    EXPECT_NEAR(metresBetween({-90, 10}, {190, 10}), 280, 0.5);
}

TEST_F(SmallMap, AFootprintThatCrossesItselfKeepsBothItsHalves) {
    addStreetAndHouse();
    map.way({{0, 10}, {20, 30}, {20, 10}, {0, 30}, {0, 10}}, "building=yes");
    load();
    ASSERT_TRUE(buildingAt({2, 20}));
    EXPECT_EQ(buildingAt({2, 20}), buildingAt({18, 20}));
    EXPECT_FALSE(buildingAt({10, 12}));
    EXPECT_NEAR(areaOf(footprintOf(city, buildingAt({2, 20}))), 200, 1);
    EXPECT_EQ(report.countOf(MapFinding::OutlinesMended), 1);
}

TEST_F(SmallMap, ARelationMakesABuildingOfOpenWaysWithEmptyRoles) {
    addStreetAndHouse();
    map.relation({{"way", map.box({10, 20}, {30, 40}, ""), ""},
                  {"way", map.way({{0, 10}, {40, 10}, {40, 50}}, ""), "outer"},
                  {"way", map.way({{0, 50}, {40, 50}}, ""), ""},
                  {"way", map.way({{0, 10}, {0, 50}}, ""), "outer"}},
                 "type=multipolygon|building=apartments|building:levels=5");
    load();
    ASSERT_EQ(city.buildings.size(), 2);
    EXPECT_FALSE(buildingAt({20, 30}));
    EXPECT_NEAR(areaOf(footprintOf(city, buildingAt({5, 30}))), 40 * 40 - 20 * 20, 2);
    EXPECT_DOUBLE_EQ(city.buildings[buildingAt({5, 30})].height, 16);
    EXPECT_EQ(report.countOf(MapFinding::Courtyards), 1);
}

TEST_F(SmallMap, ABuildingTaggedOnItsRelationAndItsWayIsOne) {
    addStreetAndHouse();
    for (const auto& [west, tags] :
         {std::pair(0.0, "type=multipolygon|building=yes"), {50.0, "type=multipolygon"}})
        map.relation({{"way", map.box({west, 10}, {west + 30, 40}, "building=yes"), "outer"},
                      {"way", map.box({west + 10, 20}, {west + 20, 30}, ""), "inner"}},
                     tags);
    load();
    EXPECT_EQ(city.buildings.size(), 3);
    EXPECT_EQ(report.countOf(MapFinding::Courtyards), 2);
}

TEST_F(SmallMap, PartsGiveABuildingItsShape) {
    addStreetAndHouse();
    map.box({0, 10}, {40, 30}, "building=office|height=9");
    map.box({5, 15}, {15, 25}, "building:part=yes|height=60|min_height=3");
    load();
    ASSERT_EQ(city.buildings.size(), 2);
    const BuildingId tower = buildingAt({10, 20});
    EXPECT_EQ(city.buildings[tower].height, 60);
    std::vector<std::array<long, 3>> parts;
    for (const auto& [plan, base, top] : structureOf(city, tower)->parts)
        parts.push_back({std::lround(plan.area() / 10), std::lround(base), std::lround(top)});
    EXPECT_EQ(parts, (std::vector<std::array<long, 3>>{{10, 3, 60}, {70, 0, 9}}));
}

TEST_F(SmallMap, HeightComesFromHeightOrLevelsOrKind) {
    addStreetAndHouse();
    map.box({0, 10}, {10, 20}, "building=yes|height=40'|building:levels=9");
    map.box({20, 10}, {30, 20}, "building=yes|height=high|building:levels=3;4");
    map.box({40, 10}, {50, 20}, "building=garage");
    load();
    EXPECT_NEAR(city.buildings[buildingAt({5, 15})].height, 12.192, 1e-9);
    EXPECT_NEAR(city.buildings[buildingAt({25, 15})].height, 12.8, 1e-9);
    EXPECT_THAT(city.buildings[buildingAt({45, 15})].height, DoubleNear(3.5, 0.5));
    EXPECT_EQ(report.countOf(MapFinding::UnreadValues), 1);
}

TEST_F(SmallMap, MetresAreTrueAllOverTheEarth) {
    for (const GeoPoint centre : {GeoPoint{15.6, 78.2}, {-70.6, -33.4}, {179.99, -16.8}, {0, 0}}) {
        map = OsmText(centre);
        map.way({{-100, 0}, {100, 0}}, "highway=footway");
        map.box({-90, 5}, {-70, 15}, "building=house");
        map.box({70, 5}, {90, 45}, "building=house");
        load();
        const Rect west = city.buildings[BuildingId(0)].footprint;
        const Rect east = city.buildings[BuildingId(1)].footprint;
        EXPECT_NEAR(east.high.x - west.low.x, 180, 0.1) << centre.latitude;
        EXPECT_NEAR(east.high.y - west.high.y, 30, 0.1) << centre.latitude;
        EXPECT_NEAR(city.atlas->origin.latitude, centre.latitude, 0.001);
    }
}

TEST_F(SmallMap, PointsJoinTheirBuildingWithTheirNamesAndAddresses) {
    addStreetAndHouse();
    map.box({0, 10}, {40, 30},
            "building=apartments|building:levels=3|addr:street=Οδός Ερμού|addr:housenumber=12α");
    map.node({5, 15}, "amenity=cafe|name=喫茶 <店> & 'Co'");
    map.node({35, 15}, "shop=books|name=مكتبة");
    load({"places.home.least_on_map=0", "places.office.least_on_map=0", "places.restaurant.least_on_map=0",
          "places.venue.least_on_map=0"});

    std::vector<std::string> within;
    double floorArea = 0;
    for (const PlaceId place : city.places.ids()) {
        if (city.places[place].building != buildingAt({20, 20}))
            continue;
        within.push_back(kindOf(place) + ": " + city.titleOf(place));
        EXPECT_EQ(city.addressOf(place), "12α Οδός Ερμού");
        floorArea += floorAreaOf(city, place);
    }
    EXPECT_THAT(within,
                testing::ElementsAre("home: 12α Οδός Ερμού", "restaurant: 喫茶 <店> & 'Co'", "shop: مكتبة"));
    EXPECT_NEAR(floorArea, 3 * 800, 5);
}

TEST_F(SmallMap, UntaggedBuildingsTakeTheirUseFromTheLandAndTheTableCanBeChanged) {
    addStreetAndHouse();
    map.box({-5, 5}, {35, 40}, "landuse=industrial");
    map.box({0, 10}, {10, 20}, "building=yes");
    map.box({20, 10}, {30, 20}, "building=house");
    map.box({60, 10}, {70, 20}, "building=yes");
    load();
    EXPECT_EQ(kindOf(placeAt({5, 15})), "office");
    EXPECT_EQ(kindOf(placeAt({25, 15})), "home");
    EXPECT_EQ(kindOf(placeAt({65, 15})), "home");
    EXPECT_EQ(report.countOf(MapFinding::UsesFromLand), 1);

    load({"places.office.tags=[]", R"(places.venue.tags=["landuse = industrial"])"});
    EXPECT_EQ(kindOf(placeAt({5, 15})), "venue");
    EXPECT_THAT([&] { load({R"(places.venue.tags=["pub"])"}); },
                ThrowsMessage<InputError>(HasSubstr("\"pub\" is not a tag")));
}

TEST_F(SmallMap, AKindThatTheMapLacksIsGivenToSomeBuildings) {
    addStreetAndHouse();
    for (int house = 0; house < 8; ++house)
        map.box({12.0 * house, 10}, {12.0 * house + 10, 20}, "building=house");
    for (const int least : {0, 4}) {
        load({"places.restaurant.least_on_map=" + std::to_string(least)});
        const PlaceKindId restaurant = findNamed(scenario.placeKinds, "restaurant");
        EXPECT_EQ(std::ranges::count(city.places, restaurant, &Place::kind), least);
        EXPECT_THAT(describeStandIns(report, scenario, restaurant),
                    HasSubstr(least == 0 ? "nowhere for \"eat\"" : "as well: 4"));
    }
}

TEST_F(SmallMap, TheSeaIsOnTheRightOfTheCoast) {
    addStreetAndHouse();
    map.way({{-900, -20}, {0, -25}, {900, -20}}, "natural=coastline");
    load();
    ASSERT_EQ(city.atlas->areas.size(), 1);
    EXPECT_EQ(city.atlas->areas.front().surface, Surface::Water);
    EXPECT_TRUE(city.atlas->areas.front().plan.contains(in({-85, -40})));
    EXPECT_FALSE(city.atlas->areas.front().plan.contains(in({-85, 15})));
}

TEST_F(SmallMap, ACropKeepsTheBuildingsWithinIt) {
    map.addTown(3);
    load({fmt::format("city.longitudes=[9, {}]", map.earthOf({100, 0}).longitude)});
    EXPECT_EQ(city.buildings.size(), 30);
    EXPECT_EQ(report.countOf(MapFinding::Cropped), 60);
}

TEST_F(SmallMap, WhatIsNoMapIsRefusedWithItsReason) {
    OsmText bare;
    bare.way({{0, 0}, {50, 0}}, "highway=residential");
    OsmText pathless;
    pathless.box({0, 0}, {9, 9}, "building=yes");
    map.addTown(2);
    const std::pair<std::string, std::string> cases[] = {
        {"", "empty"},
        {"Dear diary", "not an OpenStreetMap file"},
        {"<?xml version='1.0'?><gpx></gpx>", "not an OpenStreetMap file"},
        {"<!DOCTYPE html><html><body>429 Too Many Requests</body></html>", "web page"},
        {"You requested too many nodes (limit is 50000).", "too large an area"},
        {"<osmChange version='0.6'></osmChange>", "changes to a map"},
        {map.text().substr(0, 9000), "cut short"},
        {OsmText::wrapped(map.nodes + "<remark> runtime error: Query timed out </remark>"),
         "Query timed out"},
        {OsmText::wrapped("<node id='1' lat='north' lon='3'/>"), "damaged"},
        {"\x1f\x8b\x08 and no more", "cut short"},
        {"BZh9 and no more", "cut short"},
        {std::string("\0\0\0\x0d\x0a\x09OSMHeader\x18", 16), "cut short"},
        {bare.text(), "no buildings"},
        {pathless.text(), "no streets"}};
    for (const auto& refusal : cases)
        EXPECT_THAT([&] { loadText(refusal.first); }, ThrowsMessage<InputError>(HasSubstr(refusal.second)))
            << refusal.second;
}

TEST_F(SmallMap, TooLargeAnAreaIsRefusedUntilItIsCropped) {
    map.addTown(1);
    map.box({50'000, 0}, {50'010, 10}, "building=yes");
    EXPECT_THAT([&] { load(); },
                ThrowsMessage<MapTooLarge>(testing::AllOf(HasSubstr("50 × 0 km"), HasSubstr("crop"))));
    load({"city.longitudes=[9.9, 10.1]"});
    EXPECT_EQ(city.buildings.size(), 10);
}

TEST_F(SmallMap, AnAreaJustTooLargeIsNotSaidToBeAtTheLimit) {
    map.addTown(1);
    map.box({40'200, 0}, {40'210, 10}, "building=yes");
    EXPECT_THAT([&] { load(); }, ThrowsMessage<MapTooLarge>(HasSubstr("41 × 0 km")));
}

TEST_F(SmallMap, AWayOfEnormousLengthIsRefused) {
    addStreetAndHouse();
    map.box({30'000, 0}, {30'010, 10}, "building=yes");
    std::vector<Vec2> toAndFro;
    for (int index = 0; index < 7000; ++index)
        toAndFro.push_back({index % 2 * 30'000.0, 0});
    map.way(toAndFro, "highway=footway");
    EXPECT_THAT([&] { load(); }, ThrowsMessage<MapTooLarge>(HasSubstr("the limit is 200000 km")));
}

TEST_F(SmallMap, AFootprintThatIsAScribbleIsLeftOut) {
    addStreetAndHouse();
    std::vector<Vec2> scribble;
    for (int index = 0; index < 150; ++index)
        scribble.insert(scribble.end(), {{0.5 * index, 10}, {75 - 0.5 * index, 60}});
    scribble.push_back(scribble.front());
    map.way(scribble, "building=yes");
    load();
    EXPECT_EQ(city.buildings.size(), 1);
    EXPECT_EQ(report.countOf(MapFinding::OutlinesMended), 0);
}

} // namespace
} // namespace workaday
