#include "citygen/land.h"

#include "citygen/lanes.h"
#include "citygen/lots.h"
#include "citygen/place_names.h"
#include "citygen/site_works.h"

namespace workaday {

City generateLand(const Scenario& scenario) {
    const CitySettings& settings = scenario.city;
    const double side = std::round(settings.blocks * (settings.blockSize + settings.roadWidth) / 2) * 2;
    const Rect ring = Rect::around({}, {side, side});
    City city{.bounds = ring.grown(settings.roadWidth / 2), .pavementWidth = settings.pavementWidth};
    city.blocks.push_back({ring.shrunk(settings.roadWidth / 2), Cover::Meadow});
    const Rect walk = city.blocks.front().kerb.shrunk(settings.pavementWidth / 2);

    SiteWorks works(scenario, city);
    for (const auto& [east, north] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
        const Vec2 onward = alongSide(city.streets.size());
        const Vec2 corner = ring.at(east, north);
        const Vec2 overshoot = onward * (settings.roadWidth / 2);
        const Rect line = Rect::spanning(corner - overshoot, corner + onward * side + overshoot);
        city.streets.add({streetName(scenario.seed, city.streets.size(), true), line.low, line.high,
                          settings.roadWidth, true});
        city.walks.nodes.add(walk.at(east, north));
    }
    Place nowhere = works.siteOf(Rect::around(walk.low, {}), kSides[0], StreetId(0), NodeId(0));
    nowhere.use = PlaceUse::Gone;
    const auto home = std::ranges::find(scenario.placeKinds, PlaceRole::Home, &PlaceKind::role);
    works.addPlace(findNamed(scenario.placeKinds, home->name), nowhere, 0);
    for (std::size_t corner = 0; corner < kSides.size(); ++corner)
        works.join(NodeId(corner), NodeId((corner + 1) % kSides.size()), EdgeKind::Pavement);

    if (hasRoads(scenario)) {
        city.roads = layLanes(city, scenario.traffic);
        layDriveways(city);
    }
    return city;
}

} // namespace workaday
