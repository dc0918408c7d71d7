#include "city/lookup.h"
#include "support/scenes.h"
#include "support/waiting.h"
#include "ui/scene/ground/alterations.h"
#include "ui/scene/ground/ground_mesh.h"
#include "ui/scene/stage.h"

#include <fmt/format.h>

namespace workaday {
namespace {

std::string spelt(Vec2 point) {
    return fmt::format("{:.2f},{:.2f}", point.x, point.y);
}

Cities citiesOf(Scenario scenario, const std::vector<std::string>& edits) {
    scenario.cityEdits = readCityEdits(edits);
    Cities cities = buildCities(scenario);
    for (const Misfit& misfit : cities.now->works.misfits)
        ADD_FAILURE() << misfit.edit << ": " << misfit.reason;
    return cities;
}

/// Of the highest floor there, in the meshes of a city that is one chunk.
double groundHeightAt(Vec2 point, const Cities& cities) {
    const CityShapes shapes = shapeCity(cities, planCity(*cities.now, {}, {}), {}, [](double) {});
    double highest = -1;
    for (const Mesh::Packed& mesh : {shapes.land.value().ground, shapes.chunks.front().ground}) {
        constexpr std::size_t kFloatsInVertex = 14;
        const auto* floats = reinterpret_cast<const float*>(mesh.vertices.constData());
        const std::span indices(reinterpret_cast<const std::uint32_t*>(mesh.indices.constData()),
                                static_cast<std::size_t>(mesh.indices.size()) / 4);
        const auto cornerAt = [&](std::size_t index) {
            const float* vertex = floats + indices[index] * kFloatsInVertex;
            return QVector3D(vertex[0], vertex[1], vertex[2]);
        };
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const auto isLeftOf = [&](std::size_t from, std::size_t to) {
                const Vec2 start = groundOf(cornerAt(first + from));
                return (groundOf(cornerAt(first + to)) - start).cross(point - start) > 0;
            };
            if (isLeftOf(0, 1) && isLeftOf(1, 2) && isLeftOf(2, 0))
                highest = std::max<double>(highest, cornerAt(first).y());
        }
    }
    return highest;
}

Scenario emptyLand() {
    return town({"city.kind=land", "city.blocks=4", "city.block_size=40", "city.road_width=10"});
}

TEST(EditedGround, ADrawnStreetIsCutThroughTheLandAndThePavementThatItMeets) {
    const Cities bare = citiesOf(emptyLand(), {});
    const Cities cities = citiesOf(emptyLand(), {"draw street from -100,0 to 20,0"});
    for (const Vec2 road : {Vec2{-50, 3.1}, {-94.2, 3.1}}) {
        EXPECT_NEAR(groundHeightAt(road, bare), kKerbHeight, 1e-3);
        EXPECT_LT(groundHeightAt(road, cities), kKerbHeight / 2);
        EXPECT_GE(groundHeightAt(road, cities), 0);
    }
    for (const Vec2 raised : {Vec2{-50, 5.6}, {-50, 30}, {20.1, 1}})
        EXPECT_NEAR(groundHeightAt(raised, cities), kKerbHeight, 1e-3);
}

TEST(EditedGround, ARemovedStreetIsGrassBetweenThePavementsOfThoseItJoined) {
    const Cities before = citiesOf(town(), {});
    const Street& street = before.site->streets[StreetId(2)];
    const Stretch stretch = stretchAt(*before.site, street.pointAt(0.4 * street.length())).value();
    const Vec2 middle = lerp(stretch.from, stretch.to, 0.5) + Vec2{1.3, 1.1};
    const Cities cities = citiesOf(town(), {"remove street at " + spelt(middle)});
    EXPECT_LT(groundHeightAt(middle, before), kKerbHeight / 2);
    EXPECT_NEAR(groundHeightAt(middle, cities), kKerbHeight, 1e-3);

    const Resurfacing resurfacing(*cities.site, *cities.now);
    const auto surfaceAt = [&](Vec2 point) -> std::optional<Resurfacing::Surface> {
        for (const Resurfacing::Cell& cell : resurfacing.cells())
            if (cell.area.contains(point))
                return cell.surface;
        return std::nullopt;
    };
    EXPECT_EQ(surfaceAt(middle), Resurfacing::Surface::Land);
    EXPECT_EQ(surfaceAt(stretch.from + street.direction() * (stretch.first.crossWidth / 2 + 0.5)),
              Resurfacing::Surface::Pavement);
    EXPECT_EQ(surfaceAt(stretch.from), std::nullopt);
}

TEST(EditedGround, TreesGoFromANewRoadAndBuildingAndStayElsewhere) {
    const Cities cities =
        citiesOf(emptyLand(), {"draw street from -100,0 to 100,0", "build home from -80,12 to 80,60"});
    const Scenery generated = arrangeScenery(*cities.site);
    const Scenery edited =
        Alterations(*cities.site, *cities.now).sceneryWhere(generated, [](Vec2) { return true; });
    const Rect road{{-96, -5}, {96, 5}};
    const Rect house{{-80, 12}, {80, 60}};
    int felled = 0;
    for (const Tree& tree : generated.trees) {
        const auto left = std::ranges::count(edited.trees, tree.position, &Tree::position);
        if (road.contains(tree.position) || house.contains(tree.position)) {
            EXPECT_EQ(left, 0);
            ++felled;
        } else if (tree.position.y < -15 || tree.position.y > 70) {
            EXPECT_EQ(left, 1);
        }
    }
    EXPECT_GT(felled, 0);
    EXPECT_TRUE(std::ranges::none_of(edited.lamps, [&](Vec2 lamp) { return road.contains(lamp); }));
    EXPECT_GT(edited.lamps.size(), generated.lamps.size());
}

TEST(EditedGround, OnlyTheChunksNearAnEditAreMadeAgain) {
    const Scenario scenario = town({"city.blocks=30"});
    const Cities before = citiesOf(scenario, {});
    const Vec2 point = before.site->buildings[BuildingId(100)].footprint.centre();
    const Cities after{before.site, citiesOf(scenario, {"demolish at " + spelt(point)}).now};
    const CityPlan plan = planCity(*before.now, lift(point, 100), point);
    const CityShapes first = shapeCity(before, plan, {}, [](double) {});
    const CityShapes next = shapeCity(after, plan, first.source, [](double) {});
    EXPECT_FALSE(next.land);
    ASSERT_FALSE(next.chunks.empty());
    EXPECT_LT(2 * next.chunks.size(), plan.chunks.size());
    for (const CityShapes::OfChunk& remade : next.chunks)
        EXPECT_TRUE(remade.chunk.area.grown(100).contains(point));
}

class EditedStage : public testing::TestWithParam<bool> {
protected:
    EditedStage() {
        stage.attach(document);
        show(at(1, 8, 30));
    }
    const City& city() const { return document.moment().world().city(); }

    void show(Time time) {
        document.playback().setPlaying(false);
        document.playback().seek(time);
        catchUp();
    }
    void edit(const std::string& text) {
        const std::uint64_t former = city().works.signature;
        document.revise("Edit",
                        [&](Scenario& scenario) { scenario.cityEdits.push_back(readCityEdit(text)); });
        ASSERT_TRUE(eventually([&] { return city().works.signature != former; }));
        catchUp();
        ASSERT_TRUE(city().works.misfits.empty()) << city().works.misfits.front().reason;
    }
    void catchUp() {
        document.settle();
        ASSERT_TRUE(eventually([&] { return stage.city().revision() == &city(); }));
    }
    static QByteArray meshesOf(const Stage& shown) {
        std::vector<QByteArray> meshes{
            shown.city().property("land").value<QQuick3DGeometry*>()->vertexData()};
        for (const QObject* chunk : shown.city().chunks())
            for (const char* part : {"ground", "buildings", "props"})
                if (chunk->property("isUsed").toBool())
                    meshes.push_back(chunk->property(part).value<QQuick3DGeometry*>()->vertexData());
        std::ranges::sort(meshes);
        return QByteArrayList(meshes.begin(), meshes.end()).join();
    }
    void expectAsIfFresh() {
        Stage fresh;
        fresh.attach(document);
        fresh.settleCamera();
        stage.settleCamera();
        EXPECT_TRUE(meshesOf(stage) == meshesOf(fresh));
        EXPECT_EQ(stage.crowd().figures().size(), fresh.crowd().figures().size());
        EXPECT_EQ(stage.vehicles().figures().size(), fresh.vehicles().figures().size());
    }

    Document document{GetParam() ? island({"people.count=600"}) : town()};
    Stage stage;
};

TEST_P(EditedStage, FollowsEditsAndSeeksWithoutMovingTheCameraOrLosingTheCrowd) {
    stage.roads().setWantsLanes(true);
    stage.settleCamera();
    const QVector3D eye = stage.eye();
    const QByteArray generated = meshesOf(stage);
    QObject::connect(&stage, &Stage::frameChanged, &stage,
                     [&] { EXPECT_FALSE(stage.crowd().figures().empty()); });

    const auto house = std::ranges::find(city().buildings, PlaceForm::House, &Building::form);
    const Rect plot = house->footprint;
    const Street street = city().streets[StreetId(2)];
    edit("demolish at " + spelt(plot.centre()));
    EXPECT_FALSE(meshesOf(stage) == generated);
    edit("build home from " + spelt(plot.shrunk(0.5).low) + " to " + spelt(plot.shrunk(0.5).high));
    document.select({.place = PlaceId(city().places.size() - 1)});
    edit("close street at " + spelt(street.pointAt(0.4 * street.length())));
    edit("remove street at " + spelt(street.pointAt(0.7 * street.length())));
    expectAsIfFresh();
    show(at(1, 9));
    expectAsIfFresh();
    const QByteArray edited = meshesOf(stage);

    show(at(1, 8));
    EXPECT_TRUE(meshesOf(stage) == generated);
    expectAsIfFresh();
    show(at(1, 8, 45));
    EXPECT_TRUE(meshesOf(stage) == edited);
    EXPECT_EQ(stage.eye(), eye);
}

INSTANTIATE_TEST_SUITE_P(TownAndIsland, EditedStage, testing::Bool());

} // namespace
} // namespace workaday
