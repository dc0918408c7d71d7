#include "support/map_fixture.h"
#include "support/mesh_vertices.h"
#include "support/scenes.h"
#include "ui/document/document.h"
#include "ui/document/flow_lines.h"
#include "ui/scene/city_view.h"
#include "ui/scene/map/map_bays.h"
#include "ui/scene/map/map_buildings.h"
#include "ui/scene/map/roofs.h"
#include "ui/scene/picking.h"
#include "ui/scene/stage.h"
#include "ui/scene/view_picture.h"

#include <QQuickItem>
#include <QQuickView>

namespace workaday {
namespace {

/// What is seen from straight above a point: the highest face, and of those at one height the top layer.
std::optional<PackedVertex> seenOver(Vec2 point, const std::vector<Mesh::Packed>& meshes) {
    std::optional<PackedVertex> top;
    for (const Mesh::Packed& mesh : meshes) {
        const std::span indices(reinterpret_cast<const std::uint32_t*>(mesh.indices.constData()),
                                static_cast<std::size_t>(mesh.indices.size()) / 4);
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) {
                return verticesOf(mesh)[indices[first + index % 3]];
            };
            double whole = 0;
            double height = 0;
            bool isWithin = true;
            for (std::size_t index = 0; index < 3; ++index) {
                const double weight = (groundOf(corner(index + 1).position) - point)
                                          .cross(groundOf(corner(index + 2).position) - point);
                isWithin = isWithin && weight >= 0;
                whole += weight;
                height += weight * corner(index).position.y();
            }
            if (!isWithin || whole < 1e-6)
                continue;
            PackedVertex face = corner(0);
            face.position.setY(static_cast<float>(height / whole));
            if (!top || std::pair(face.position.y(), -face.shine) > std::pair(top->position.y(), -top->shine))
                top = face;
        }
    }
    return top;
}

/// It is drawn at a slant, so that no footprint fills its bounds.
class MapView : public SmallMap {
protected:
    MapView() {
        map.slant = 30;
        map.addTown(2);
        // A block 30 m high round a courtyard, with a café in it.
        const std::int64_t outer = map.box({20, -50}, {60, -10}, "");
        const std::int64_t inner = map.box({32, -38}, {48, -22}, "");
        map.relation({{"way", outer, "outer"}, {"way", inner, "inner"}},
                     "type=multipolygon|building=office|height=30");
        map.node({25, -13}, "amenity=cafe|name=Tenant");
        // A podium with a tower on its western half.
        map.box({120, -40}, {160, -10}, "building=office|height=40");
        map.box({120, -40}, {140, -10}, "building:part=yes|height=40");
        map.box({140, -40}, {160, -10}, "building:part=yes|height=10");
        // A road that bends over a lake, and comes back through a tunnel.
        map.box({230, 20}, {300, 80}, "natural=water");
        map.way({{200, 0}, {240, 0}, {265, 15}}, "highway=residential|name=Loop");
        map.way({{265, 15}, {265, 85}}, "highway=residential|name=Loop|bridge=yes");
        map.way({{265, 85}, {265, 120}}, "highway=residential|name=Loop");
        map.way({{265, 120}, {265, 170}}, "highway=residential|name=Loop|tunnel=yes");
        map.way({{265, 170}, {250, 200}, {200, 200}}, "highway=residential|name=Loop");
        map.box({272, -2}, {282, 8}, "building=house");
        map.box({275, 92}, {295, 112}, "building=office|height=40");
        map.box({275, 178}, {285, 188}, "building=house");
        // Nobody has any business in a shed, except in its café.
        map.box({84, 45}, {92, 55}, "building=shed");
        map.node({90, 50}, "amenity=cafe|name=Shed");
        map.box({30, 135}, {70, 165}, "landuse=forest");
        map.box({-520, 0}, {-510, 10}, "building=house"); // far from any street
        load({"people.count=300", "people.car_share=0.5"});
    }

    std::string spelt(Vec2 drawn) const { return fmt::format("{:.2f},{:.2f}", in(drawn).x, in(drawn).y); }

    /// Made from the shapes of the revision before, as in the window.
    void shape(const std::vector<std::string>& edits = {}) {
        Scenario edited = scenario;
        edited.cityEdits = readCityEdits(edits);
        cities.site = cities.site ? cities.site : std::make_shared<const City>(city);
        cities.now = std::make_shared<const City>(reviseCity(city, city, edited, at(1, 12)));
        for (const Misfit& misfit : cities.now->works.misfits)
            ADD_FAILURE() << misfit.edit << ": " << misfit.reason;
        const CityPlan plan = planCity(city, {}, {});
        const CityShapes shapes = shapeCity(cities, plan, source, [](double) {});
        source = shapes.source;
        if (shapes.land)
            land = {shapes.land->ground, shapes.land->river};
        chunks.resize(plan.chunks.size());
        for (const CityShapes::OfChunk& made : shapes.chunks)
            chunks[static_cast<std::size_t>(std::ranges::find(plan.chunks, made.chunk) -
                                            plan.chunks.begin())] = made;
    }
    /// −1 where there is no building.
    double roofAt(Vec2 drawn) const {
        std::vector<Mesh::Packed> meshes;
        std::ranges::transform(chunks, std::back_inserter(meshes), &CityShapes::OfChunk::buildings);
        const std::optional<PackedVertex> roof = seenOver(in(drawn), meshes);
        return roof ? roof->position.y() : -1;
    }
    /// By its colour.
    std::string groundAt(Vec2 drawn) const {
        std::vector<Mesh::Packed> meshes = land;
        std::ranges::transform(chunks, std::back_inserter(meshes), &CityShapes::OfChunk::ground);
        const QVector3D colour = seenOver(in(drawn), meshes).value_or(PackedVertex()).colour;
        return colour.z() > 2 * colour.x()     ? "water"
               : colour.y() > 1.2 * colour.x() ? "green"
               : colour.x() < 0.12             ? "asphalt"
                                               : "paving";
    }

    Cities cities;
    CitySource source;
    std::vector<Mesh::Packed> land;
    std::vector<CityShapes::OfChunk> chunks;
};

TEST_F(MapView, BuildingsHaveTheirFootprintsCourtyardsAndPartsAndFollowEdits) {
    shape();
    EXPECT_NEAR(roofAt({21.5, -30}), 30, 0.2);
    EXPECT_EQ(roofAt({40, -30}), -1);
    ASSERT_TRUE(city.buildings[buildingAt({21, -30})].footprint.contains(in({17, -30})));
    EXPECT_EQ(roofAt({17, -30}), -1);
    EXPECT_NEAR(roofAt({121, -25}), 40, 0.2);
    EXPECT_NEAR(roofAt({159, -25}), 10, 0.2);

    shape({"change at " + spelt({130, -25}) + " height 80",
           "clear from " + spelt({21.5, 21}) + " to " + spelt({22.5, 21})});
    EXPECT_NEAR(roofAt({121, -25}), 80, 0.2);
    EXPECT_NEAR(roofAt({159, -25}), 20, 0.2);
    EXPECT_EQ(roofAt({21, 21}), -1);
    shape();
    EXPECT_GT(roofAt({21, 21}), 3);
}

TEST_F(MapView, OnlyABuildingThatNoWalkReachesHasTheWarningRim) {
    shape();
    std::set<BuildingId> marked;
    for (const CityShapes::OfChunk& chunk : chunks)
        for (const PackedVertex& vertex : verticesOf(chunk.buildings))
            if (vertex.colour == linearColour(kUnreachableRim))
                marked.insert(BuildingId(static_cast<std::size_t>(vertex.rest[2])));
    EXPECT_THAT(marked, testing::ElementsAre(buildingAt({-515, 5})));
}

TEST_F(MapView, RoadsBendCrossWaterAndVanishInTunnelsAndEditsRepaveThem) {
    shape();
    ASSERT_TRUE(city.bounds.contains(in({266.5, 145})));
    EXPECT_EQ(groundAt({252, 8.5}), "asphalt");
    EXPECT_EQ(groundAt({50, 4.6}), "paving");
    EXPECT_EQ(groundAt({266.5, 50}), "asphalt");
    EXPECT_EQ(groundAt({280, 50}), "water");
    EXPECT_EQ(groundAt({266.5, 145}), "green");
    EXPECT_EQ(groundAt({150, 51.5}), "green");

    shape({"draw street from " + spelt({100, 50}) + " to " + spelt({200, 50}),
           "remove street at " + spelt({0, 150})});
    EXPECT_EQ(groundAt({150, 51.5}), "asphalt");
    EXPECT_EQ(groundAt({150, 54.6}), "paving");
    EXPECT_EQ(groundAt({101.5, 75}), "asphalt");
    EXPECT_EQ(groundAt({1.5, 150}), "green");
    EXPECT_EQ(groundAt({1.5, 100}), "asphalt");
}

TEST_F(MapView, AWoodHasTreesAndNoneStandsInABuildingOrInWaterOrOnARoad) {
    shape();
    int inWood = 0;
    for (const Tree& tree : source.scenery->trees) {
        inWood += (tree.position - in({50, 150})).length() < 22 ? 1 : 0;
        ASSERT_GT((tree.position - in({280, 50})).length(), 20);
        for (const BuildingId building : city.buildings.ids())
            ASSERT_FALSE(contains(footprintOf(city, building), tree.position));
        for (const double row : {0, 100, 200})
            ASSERT_GT(distanceToLine(tree.position, in({0, row}), in({200, row})), 5);
    }
    EXPECT_GE(inWood, 5);
}

TEST_F(MapView, TheSunShinesIntoACourtyardAndPastASlantedWall) {
    const CityLight light(city, planCity(city, {}, {}).lit, {});
    const ShadowField::Shadows shadows = light.shadowField.cast(QVector3D(0.01F, 1, 0.02F).normalized());
    const auto shadeAt = [&](Vec2 drawn) {
        const QVector3D point(static_cast<float>(in(drawn).x), static_cast<float>(-in(drawn).y), 1);
        const auto column =
            static_cast<int>(QVector3D::dotProduct(shadows.toColumn, point) + ShadowField::kSize);
        const auto row = static_cast<int>(QVector3D::dotProduct(shadows.toRow, point));
        const auto* texels = reinterpret_cast<const std::int16_t*>(shadows.texels.constData());
        return texels[row * ShadowField::kSize + column % ShadowField::kSize] / 65535.0 *
               ShadowField::kCeiling;
    };
    EXPECT_NEAR(shadeAt({26, -30}), 30, 0.5);
    EXPECT_EQ(shadeAt({40, -30}), 0);
    EXPECT_EQ(shadeAt({16, -30}), 0);
}

TEST_F(MapView, ThePointerFindsWallsAndRoofsButNotCourtyardsOrBounds) {
    Document document(scenario);
    const auto placeFrom = [&](Vec2 eye, double height, Vec2 goal, double goalHeight) {
        const QVector3D origin = lift(in(eye), height);
        return placeOn({origin, (lift(in(goal), goalHeight) - origin).normalized()},
                       document.moment().world());
    };
    EXPECT_EQ(placeFrom({26, -31}, 200, {26, -30}, 0), placeAt({26, -30}));
    EXPECT_EQ(placeFrom({40, -31}, 200, {40, -30}, 0), PlaceId());
    EXPECT_EQ(placeFrom({17, -31}, 200, {17, -30}, 0), PlaceId());
    EXPECT_EQ(placeFrom({40, -30}, 2, {60, -30}, 2), placeAt({26, -30}));
    // Over the podium, and then into the tower.
    EXPECT_EQ(placeFrom({150, -100}, 25, {150, 0}, 25), PlaceId());
    EXPECT_EQ(placeFrom({200, -25}, 25, {130, -25}, 25), placeAt({130, -25}));
}

TEST_F(MapView, ParkedCarsKeepClearOfBuildingsLanesAndEachOther) {
    std::vector<Vec2> centres;
    const IdVector<PlaceId, std::vector<Bay>> bays = mapBaysOf(city);
    for (const PlaceId place : city.places.ids()) {
        for (const Bay& bay : bays[place]) {
            EXPECT_LT((bay.centre - city.walks.nodes[city.places[place].door]).length(), 60);
            for (const Vec2 other : centres)
                ASSERT_GT((other - bay.centre).length(), 1.8);
            centres.push_back(bay.centre);
            for (const BuildingId building : city.buildings.ids())
                for (const double along : {-2.2, 0.0, 2.2})
                    ASSERT_FALSE(contains(footprintOf(city, building), bay.centre + bay.heading * along));
            for (const Lane& lane : city.roads.lanes)
                ASSERT_GT(Polyline(lane.points()).distanceTo(bay.centre), 2);
        }
    }
    EXPECT_GT(centres.size(), city.buildings.size());
}

TEST_F(MapView, FlowsAreDrawnAlongTheBendsOfLanes) {
    Lane& lane = city.roads.lanes[LaneId(0)];
    const Vec2 aside = lane.direction().turnedRight() * 4;
    lane.bends = {lerp(lane.start, lane.end, 0.3) + aside, lerp(lane.start, lane.end, 0.6) + aside};
    const FlowLines lines(city, FlowMode::Driving);
    std::vector<double> flows(city.roads.lanes.size());
    std::iota(flows.begin(), flows.end(), 1);
    const std::vector<double> sums = lines.sum(flows);
    int bends = 0;
    for (const LaneId id : city.roads.lanes.ids()) {
        for (const Vec2 bend : city.roads.lanes[id].bends) {
            const auto piece = std::ranges::find(lines.pieces(), bend, &FlowLines::Piece::to);
            ASSERT_NE(piece, lines.pieces().end());
            EXPECT_EQ(sums[static_cast<std::size_t>(piece - lines.pieces().begin())], flows[id.index()]);
            ++bends;
        }
    }
    EXPECT_GE(bends, 2);
}

TEST_F(MapView, AnyOfABuildingsPlacesLightsIt) {
    Document document(scenario);
    Stage stage;
    stage.attach(document);
    const BuildingId block = buildingAt({88, 50});
    int litByTenantAlone = 0;
    for (int hour = 7; hour < 24; ++hour) {
        document.playback().seek(at(1, hour));
        document.settle();
        stage.settleCamera();
        std::set<PlaceId> visited;
        for (const PersonId person : document.moment().everyone())
            if (const Situation& situation = document.moment().situationOf(person);
                situation.isAtPlace() && city.places[situation.place].building == block)
                visited.insert(situation.place);
        EXPECT_EQ(stage.lighting().litShareOf(block) > 0, !visited.empty()) << hour;
        litByTenantAlone += !visited.empty() && !visited.contains(city.buildings[block].place) ? 1 : 0;
    }
    EXPECT_GT(litByTenantAlone, 0);
}

TEST_F(MapView, ACarInATunnelIsNotDrawn) {
    Document document(scenario);
    Stage stage;
    stage.attach(document);
    const auto isUnderground = [&](const VehicleFigure& vehicle) {
        return distanceToLine(vehicle.body.centre, in({265, 130}), in({265, 160})) < 3;
    };
    document.playback().seek(at(1, 20));
    document.settle();
    Moment moment = document.record().momentAt(at(1, 8));
    while (std::ranges::none_of(vehiclesOnRoad(document.record(), moment), isUnderground)) {
        ASSERT_LT(moment.time(), at(1, 19));
        document.record().replay(moment, moment.time() + 3 * kSecond);
    }
    document.playback().seek(moment.time());
    document.settle();
    stage.settleCamera();
    EXPECT_FALSE(stage.vehicles().figures().empty());
    EXPECT_TRUE(std::ranges::none_of(stage.vehicles().figures(), isUnderground));
}

TEST_F(MapView, TheCreditIsInTheViewAndItsPicturesButNotOverAGeneratedCity) {
    for (const bool isMap : {true, false}) {
        Document document(isMap ? scenario : town());
        CityView view(document);
        view.resize(480, 300);
        const auto* credit = view.sceneWindow().rootObject()->findChild<QQuickItem*>("credit");
        ASSERT_NE(credit, nullptr);
        EXPECT_EQ(credit->property("text").toString(), isMap ? "© OpenStreetMap contributors" : "");

        document.playback().seek(at(1, 12));
        document.settle();
        const QImage corner = ViewPicturer(view, document, {480, 300}).draw().copy(330, 283, 150, 16);
        int dark = 0;
        for (int x = 0; x < corner.width(); ++x)
            dark += qGray(corner.pixel(x, 0)) < 62 ? 1 : 0;
        EXPECT_EQ(dark == corner.width(), isMap) << dark;
    }
}

TEST(MapRoofs, SlopeUpToARidgeOverEachWing) {
    // An L with wings 6 m wide, so each ridge is 3 m in, at a pitch of 0.7.
    Mesh mesh;
    addPitchedRoof(mesh, {{{{0, 0}, {30, 0}, {30, 6}, {6, 6}, {6, 20}, {0, 20}}}}, 10, {});
    const auto heightAt = [packed = mesh.packed()](Vec2 point) {
        return seenOver(point, {packed}).value_or(PackedVertex()).position.y();
    };
    EXPECT_NEAR(heightAt({15, 3}), 12.1, 0.01);
    EXPECT_NEAR(heightAt({3, 12}), 12.1, 0.01);
    EXPECT_NEAR(heightAt({15, 5}), 10.7, 0.01);
    EXPECT_NEAR(heightAt({29, 3}), 10.7, 0.01);
    EXPECT_EQ(heightAt({15, 12}), 0);
}

} // namespace
} // namespace workaday
