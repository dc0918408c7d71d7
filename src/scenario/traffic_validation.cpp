// Finds what keeps a city from having roads, and an island from holding its places.
#include "base/phrase.h"
#include "scenario/floor_plan.h"
#include "scenario/validation.h"

namespace workaday {
namespace {

/// The table of routes grows with the square of the lanes.
constexpr int kMostBlocksWithCars = 32;
constexpr double kNarrowestRoad = 7;
/// However its roads fall, an island has at least this many sections for each chunk.
constexpr int kSectionsPerChunk = 6;

std::optional<Problem> findIslandProblem(const Scenario& scenario) {
    int wanted = 0;
    for (const PlaceKind& kind : scenario.placeKinds)
        wanted += kind.landmarks + (kind.isZoned() ? 1 : 0);
    for (const TowerDesign& design : scenario.towers)
        wanted += countBuilt(scenario, design);
    const int room = kSectionsPerChunk * scenario.city.chunks * scenario.city.chunks;
    if (wanted <= room)
        return {};
    return Problem{
        {{"city", "chunks"}, {"places"}},
        say("this island has room for {} landmarks, towers and kinds of place, and there are {}; use more "
            "chunks",
            room, wanted)};
}

} // namespace

std::optional<Problem> findTrafficProblem(const Scenario& scenario) {
    const CitySettings& city = scenario.city;
    if (city.kind == CityKind::Island)
        return findIslandProblem(scenario);
    if (!hasRoads(scenario) || city.kind == CityKind::Map)
        return {};
    if (city.kind == CityKind::Fairground)
        return Problem{{{"people", "car_share"}, {"city", "kind"}},
                       say("cars cannot drive on a fairground; set people.car_share to 0")};
    if (city.blocks > kMostBlocksWithCars)
        return Problem{
            {{"people", "car_share"}, {"city", "blocks"}},
            say("cars can drive on up to {0} × {0} blocks; lower city.blocks, or set people.car_share to 0",
                kMostBlocksWithCars)};
    for (const auto& [key, width] :
         {std::pair("road_width", city.roadWidth), std::pair("avenue_width", city.avenueWidth)})
        if (width < kNarrowestRoad)
            return Problem{
                {{"city", key}, {"people", "car_share"}},
                say("two cars cannot pass on a road of {} m; use at least {}, or set people.car_share to 0",
                    width, kNarrowestRoad)};
    return {};
}

} // namespace workaday
