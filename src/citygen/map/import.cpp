#include "citygen/map/import.h"

#include "base/phrase.h"
#include "citygen/map/lanes/map_lanes.h"
#include "citygen/map/placing.h"
#include "citygen/map/walks/footways.h"

namespace workaday {
namespace {

void addStreets(const StreetPlan& streets, City& city) {
    for (const StreetId id : streets.plan.roads.ids()) {
        const Road& road = streets.plan.roads[id];
        city.streets.add({std::string(streets.courses[id].name), road.points.front(), road.points.back(),
                          road.width, road.isMain()});
    }
}

/// Every place names a street, so a town of paths alone has one that is not there.
void nameStreets(City& city, Atlas& atlas) {
    if (city.streets.empty()) {
        city.streets.add({});
        atlas.plan.roads.add({});
    }
    for (Street& street : city.streets)
        street.name = street.name.empty() ? "an unnamed road" : street.name;
}

} // namespace

GeoBox cropOf(const Scenario& scenario) {
    const CitySettings& city = scenario.city;
    return {{city.longitudes.from, city.latitudes.from}, {city.longitudes.to, city.latitudes.to}};
}

ImportedMap importMap(const Scenario& scenario, const Progress& progress) {
    const auto reach = [&](double share) {
        if (progress)
            progress(share);
    };
    const std::string& path = scenario.city.map;
    ImportedMap imported;
    auto& [city, report] = imported;
    const Extract extract =
        readExtract(path, cropOf(scenario), report, [&](double share) { reach(0.45 * share); });
    const Sheet sheet(extract, path, cropOf(scenario));
    const auto atlas = std::make_shared<Atlas>(Atlas{sheet.origin()});
    city.atlas = {atlas};
    city.bounds = sheet.bounds();
    city.pavementWidth = kMapPavementWidth;

    const Features features = findFeatures(sheet, report);
    if (features.buildings.empty())
        throw InputError(say("{}: the map has no buildings whose outlines are whole", path));
    drawLandscape(sheet, features, *atlas, report);
    reach(0.55);
    const Highways highways = findHighways(sheet, features, *atlas, report);
    const StreetPlan streets = planStreets(sheet, highways, report);
    atlas->plan = streets.plan;
    addStreets(streets, city);
    const Carriageways roads(streets.plan);
    WalkPlan walks = planWalks(highways, streets, roads, features, report);
    if (std::ranges::count(walks.strands, Strand::Use::Laid, &Strand::use) == 0)
        throw InputError(say("{}: the map has no streets or paths to walk on near its buildings", path));
    reach(0.7);
    MapSites sites = findSites(sheet, features, scenario, report);
    reach(0.8);
    placeSites(std::move(sites), std::move(walks), roads, scenario, city, *atlas, report);
    if (report.countOf(MapFinding::Unreachable) == city.buildings.size())
        throw InputError(say("{}: no street or path of the map comes near any of its buildings", path));
    nameStreets(city, *atlas);
    reach(0.9);
    if (hasRoads(scenario)) {
        city.roads = layMapLanes(atlas->plan, scenario.traffic);
        if (city.roads.lanes.empty())
            throw InputError(
                say("{}: the map has no roads that cars can drive round; set people.car_share to 0", path));
        layMapDriveways(city, atlas->plan);
    }
    reach(1);
    return imported;
}

} // namespace workaday
