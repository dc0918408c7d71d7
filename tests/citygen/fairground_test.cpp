#include "base/error.h"
#include "city/lookup.h"
#include "citygen/fairground.h"
#include "citygen/rides.h"
#include "citygen/works/revision.h"
#include "scenario/reader.h"
#include "support/scenes.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <numeric>

namespace workaday {
namespace {

using testing::HasSubstr;

Scenario fairOf(int stalls, int seed = 1) {
    return loadScenario("state-fair",
                        {{"city.stalls=" + std::to_string(stalls)}, {"seed=" + std::to_string(seed)}});
}

/// By joining the ends of each open edge, without the router.
bool joinsEveryDoor(const City& city) {
    std::vector<std::size_t> parents(city.walks.nodes.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](NodeId node) {
        std::size_t index = node.index();
        while (parents[index] != index)
            index = parents[index] = parents[parents[index]];
        return index;
    };
    for (const Edge& edge : city.walks.edges)
        if (!edge.isClosed)
            parents[rootOf(edge.a)] = rootOf(edge.b);
    return std::ranges::all_of(city.places, [&](const Place& place) {
        return city.walks.edges[place.doorEdge].a == place.door &&
               rootOf(place.door) == rootOf(city.places.begin()->door);
    });
}

std::map<std::string, int> countKinds(const City& city, const Scenario& scenario) {
    std::map<std::string, int> counts;
    for (const Place& place : city.places)
        ++counts[scenario.placeKinds[place.kind].name];
    return counts;
}

std::string spelt(Vec2 point) {
    return fmt::format("{:.2f},{:.2f}", point.x, point.y);
}

TEST(Fairground, HasTheStallsAskedForAndAnEntranceAllJoinedUp) {
    std::vector<int> counts(60);
    std::iota(counts.begin(), counts.end(), 40);
    counts.insert(counts.end(), {366, 367, 368, 1000, 2345, 5000});
    Scenario scenario = fairOf(40);
    for (const int stalls : counts) {
        SCOPED_TRACE(stalls);
        scenario.city.stalls = stalls;
        scenario.seed = 7L * stalls;
        const City city = generateFairground(scenario);
        ASSERT_EQ(city.places.size(), stalls + 1);
        ASSERT_EQ(city.buildings.size(), stalls);
        const std::map kinds = countKinds(city, scenario);
        EXPECT_EQ(kinds.size(), scenario.placeKinds.size());
        EXPECT_EQ(kinds.at("entrance"), 1);
        EXPECT_TRUE(isFairground(city));
        EXPECT_TRUE(joinsEveryDoor(city));
    }
}

TEST(Fairground, KeepsEachPitchToItselfAndOffTheMidways) {
    for (const int seed : {1, 2, 3}) {
        const City city = generateFairground(fairOf(367, seed));
        EXPECT_THAT((std::array{city.bounds.size().x, city.bounds.size().y}),
                    testing::Each(testing::AllOf(testing::Gt(200), testing::Lt(290))));
        for (const Building& building : city.buildings) {
            const auto overlaps = [&](const Building& other) {
                return other.footprint.overlaps(building.footprint);
            };
            ASSERT_EQ(std::ranges::count_if(city.buildings, overlaps), 1);
            ASSERT_TRUE(std::ranges::any_of(city.blocks, [&](const Block& block) {
                const Rect land = block.kerb.shrunk(city.pavementWidth);
                return land.contains(building.footprint.low) && land.contains(building.footprint.high);
            }));
            const Place& place = city.places[building.place];
            const Vec2 toDoor = city.walks.nodes[place.door] - place.grounds.centre();
            ASSERT_NEAR(toDoor.unit().dot(place.facing), 1, 1e-6);
        }
    }
    EXPECT_EQ(generateFairground(fairOf(367)), generateFairground(fairOf(367)));
    EXPECT_NE(generateFairground(fairOf(367)), generateFairground(fairOf(367, 2)));
}

TEST(Fairground, SharesThePitchesOutByTheKindsWeights) {
    const Scenario scenario = fairOf(1000);
    const std::map counts = countKinds(generateFairground(scenario), scenario);
    const auto weightOf = [](const PlaceKind& kind) {
        return kind.role == PlaceRole::Public ? kind.centre + kind.ring + kind.outskirts : 0;
    };
    double all = 0;
    for (const PlaceKind& kind : scenario.placeKinds)
        all += weightOf(kind);
    for (const PlaceKind& kind : scenario.placeKinds)
        EXPECT_NEAR(counts.at(kind.name), 1000 * weightOf(kind) / all, 1.01) << kind.name;
}

TEST(Fairground, ARideIsOfTheSortAndTheHeightThatItsNameSuggests) {
    EXPECT_EQ(rideSortOf({.name = "Golden Wheel"}), RideSort::Wheel);
    EXPECT_EQ(rideSortOf({.name = "Bumper Cars"}), RideSort::Dodgems);
    const City city = generateFairground(fairOf(1000));
    std::vector<double> carousels;
    std::vector<double> drops;
    for (const Building& building : city.buildings) {
        if (city.places[building.place].name.ends_with("Carousel"))
            carousels.push_back(building.height);
        if (city.places[building.place].name.ends_with("Drop"))
            drops.push_back(building.height);
    }
    ASSERT_FALSE(carousels.empty() || drops.empty());
    EXPECT_LT(2 * std::ranges::max(carousels), std::ranges::min(drops));
}

TEST(Fairground, RefusesCars) {
    EXPECT_THAT([] { loadScenario("state-fair", {{"people.car_share=0.2"}}); },
                testing::ThrowsMessage<InputError>(HasSubstr("cars cannot drive on a fairground")));
}

TEST(Fairground, CanBeEdited) {
    Scenario scenario = fairOf(367);
    const Cities cities = buildCities(scenario);
    const City& site = *cities.site;
    const auto tried = [&](const std::string& edit) {
        return propose(cities, scenario, readCityEdit(edit), at(1, 9));
    };
    const Rect plaza =
        std::ranges::find(site.blocks, Cover::Paving, &Block::cover)->kerb.shrunk(site.pavementWidth);
    const Rect stall = std::ranges::find(site.buildings, PlaceForm::Stall, &Building::form)->footprint;

    EXPECT_THAT(
        tried("build ride from " + spelt(plaza.low + Vec2{1, 1}) + " to " + spelt(plaza.low + Vec2{15, 15}))
            .built,
        testing::SizeIs(1));
    EXPECT_THAT(tried("demolish at " + spelt(stall.centre())).demolished, testing::SizeIs(1));
    EXPECT_THAT(tried("build food from " + spelt(stall.low) + " to " + spelt(stall.high)).objection,
                HasSubstr(site.titleOf(placeAt(site, stall.centre()))));
    EXPECT_EQ(tried("draw footpath from " + spelt(plaza.at(0.2, 0) - Vec2{0, 1.5}) + " to " +
                    spelt(plaza.at(0.3, 1) + Vec2{0, 1.5}))
                  .objection,
              "");

    const Vec2 midway = plaza.at(0.25, 1) + Vec2{0, site.pavementWidth + 0.5};
    const Proposal closed = tried("close street at " + spelt(midway));
    ASSERT_EQ(closed.objection, "");
    EXPECT_TRUE(std::ranges::any_of(closed.city->walks.edges, &Edge::isClosed));
    EXPECT_TRUE(joinsEveryDoor(*closed.city));
}

} // namespace
} // namespace workaday
