#include "scenario/reader.h"
#include "sim/run.h"
#include "support/mesh_vertices.h"
#include "support/scenes.h"
#include "ui/scene/city_shapes.h"
#include "ui/scene/people/crowd.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

Scenario smallFair(const std::vector<Setting>& more = {}) {
    std::vector<Setting> settings{{"city.stalls=60"}, {"people.count=200"}};
    settings.insert(settings.end(), more.begin(), more.end());
    return loadScenario("state-fair", settings);
}

std::map<PersonId, Figure> drawnAt(Time time, const Record& record, CountedMoment& shown, Crowd& crowd) {
    shown.seek(record, time);
    crowd.follow(record, shown.moment);
    const Sight sight = crowd.sightOf({}, 100, shown);
    std::vector<Figure> figures;
    crowd.arrange(shown, sight, figures);
    crowd.addWaiting(shown.moment, sight, std::numeric_limits<std::size_t>::max(), figures);
    std::map<PersonId, Figure> drawn;
    for (const Figure& figure : figures)
        drawn[figure.person] = figure;
    return drawn;
}

TEST(FairCrowd, IsThoseWhoHaveComeInAndTheyMillAboutWithoutLeaps) {
    workaday::Run run(smallFair());
    const Time start = run.engine().world().start();
    run.advanceTo(start + 12 * kMinute);
    const Record& record = run.record();
    const City& city = run.engine().world().city();
    CountedMoment shown(record, record.momentAt(start));
    Crowd crowd(run.engine().world());
    EXPECT_NEAR(static_cast<double>(drawnAt(start + 50 * kSecond, record, shown, crowd).size()), 50, 2);

    constexpr Duration kStep = kSecond / 4;
    // Walks begin on whole seconds, so someone who sets off is first seen before they have got anywhere.
    std::map before = drawnAt(start + 8 * kMinute + Duration(1), record, shown, crowd);
    double milled = 0;
    int millers = 0;
    int departures = 0;
    while (shown.moment.time() < start + 9 * kMinute) {
        const std::map now = drawnAt(shown.moment.time() + kStep, record, shown, crowd);
        for (const auto& [person, figure] : now) {
            const Figure& was = before.at(person);
            const double moved = (figure.position - was.position).length();
            departures += was.millsAt && figure.isWalking ? 1 : 0;
            const bool setsOff = figure.isWalking && was.millsAt;
            ASSERT_TRUE(!setsOff || moved < 0.2) << moved;
            if (!figure.millsAt || was.millsAt != figure.millsAt)
                continue;
            ASSERT_LT(moved, 0.2);
            const Place& place = city.places[figure.millsAt];
            const Vec2 offset = figure.position - place.grounds.nearestTo(figure.position);
            ASSERT_NEAR(offset.unit().dot(place.facing), 1, 1e-6);
            ASSERT_LT(offset.length(), 12);
            milled += moved;
            ++millers;
        }
        before = now;
    }
    EXPECT_GT(departures, 3);
    EXPECT_GT(milled / millers / countOf(kStep, kSecond), 0.05);

    CountedMoment replayed(record, record.momentAt(start + 11 * kMinute));
    Crowd afresh(run.engine().world());
    const std::map again = drawnAt(shown.moment.time(), record, replayed, afresh);
    ASSERT_EQ(again.size(), before.size());
    for (const auto& [person, figure] : again)
        EXPECT_LT((figure.position - before.at(person).position).length(), 0.01);
}

TEST(FairMeshes, StallsTakeTheColourOfTheirActivityAndAreMadeAgainWhenItChanges) {
    const Cities cities = buildCities(smallFair());
    const CityPlan plan = planCity(*cities.now, {}, {});
    const auto shape = [&](const Scenario& scenario, const CitySource& earlier) {
        return shapeCity(cities, plan, earlier, [](double) {}, KindLooks(scenario));
    };
    const auto hasNewColour = [](const CityShapes& shapes) {
        return std::ranges::count(verticesOf(shapes.chunks.at(0).buildings), linearColour(0x123456),
                                  &PackedVertex::colour) > 0;
    };
    const CityShapes first = shape(smallFair(), {});
    EXPECT_FALSE(hasNewColour(first));
    EXPECT_TRUE(shape(smallFair(), first.source).chunks.empty());
    EXPECT_TRUE(hasNewColour(shape(smallFair({{"activities.eat.colour=#123456"}}), first.source)));
}

TEST(FairMeshes, EveryFormKeepsToItsFootprintAndHeightAtAnySizeAndFacing) {
    const std::pair<PlaceForm, const char*> forms[] = {
        {PlaceForm::Stall, ""},      {PlaceForm::Toilets, ""},      {PlaceForm::Stage, ""},
        {PlaceForm::Ride, "Wheel"},  {PlaceForm::Ride, "Carousel"}, {PlaceForm::Ride, "Twister"},
        {PlaceForm::Ride, "Swings"}, {PlaceForm::Ride, "Drop"},     {PlaceForm::Ride, "Dodgems"}};
    for (const auto& [form, name] : forms) {
        for (const auto& [size, height] :
             {std::pair(Vec2{4, 4}, 3.0), {{18, 16}, 20}, {{60, 6}, 3}, {{250, 250}, 300}}) {
            for (const Vec2 facing : {Vec2{0, -1}, {1, 0}}) {
                SCOPED_TRACE(testing::Message()
                             << static_cast<int>(form) << name << ' ' << size.x << ' ' << facing.x);
                City city;
                city.bounds = Rect::around({}, {400, 400});
                const Rect grounds = Rect::around({20, -30}, size);
                city.places.add({.kind = PlaceKindId(0),
                                 .name = name,
                                 .facing = facing,
                                 .building = BuildingId(0),
                                 .grounds = grounds});
                city.buildings.add({grounds, height, form, PlaceId(0)});
                const Mesh::Packed full =
                    buildingMesh(city, {city.bounds, Detail::Full}, city).packedTightly();
                EXPECT_TRUE(grounds.grown(kEavesAllowance).contains(groundOf(full.least)));
                EXPECT_TRUE(grounds.grown(kEavesAllowance).contains(groundOf(full.most)));
                EXPECT_LT(full.most.y(), height + kRoofAllowance);
                EXPECT_GT(full.most.y(), 2.5);
                const Mesh::Packed plain =
                    buildingMesh(city, {city.bounds, Detail::Plain}, city).packedTightly();
                EXPECT_LT(plain.bytes(), full.bytes());
                EXPECT_GT(plain.most.y(), 0.6 * full.most.y());
            }
        }
    }
}

} // namespace
} // namespace workaday
