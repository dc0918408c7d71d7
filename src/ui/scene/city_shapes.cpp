#include "ui/scene/city_shapes.h"

#include "ui/scene/city_changes.h"
#include "ui/scene/fair/entrance_mesh.h"
#include "ui/scene/ground/alterations.h"
#include "ui/scene/ground/ground_mesh.h"
#include "ui/scene/ground/prop_mesh.h"
#include "ui/scene/ground/sign_mesh.h"
#include "ui/scene/map/map_buildings.h"
#include "ui/scene/map/map_ground.h"
#include "ui/scene/map/map_land.h"
#include "ui/scene/map/map_scenery.h"

namespace workaday {
namespace {

CityShapes::OfChunk shapeChunk(const Chunk& chunk, const CitySource& source) {
    const City& city = *source.cities.now;
    const auto holds = [&](Vec2 point) { return chunk.holds(point, city); };
    Mesh ground = city.atlas ? mapGroundMesh(source.cities, chunk, *source.ways, *source.alterations)
                             : groundMesh(city, chunk, *source.alterations);
    Mesh props = propMesh(source.alterations->sceneryWhere(*source.scenery, holds), chunk.detail);
    addSigns(ground, props, city, chunk);
    addCutOffMarks(props, city, *source.cities.site, chunk);
    for (const Place& place : city.places)
        if (source.looks.of(place.kind).isEntrance && !place.isGone() && !place.building &&
            holds(place.grounds.centre()))
            addEntrance(ground, props, place, source.looks.of(place.kind).colour);
    const Mesh buildings =
        (city.atlas ? mapBuildingMesh : buildingMesh)(city, chunk, *source.cities.site, source.looks);
    return {chunk, ground.packedTightly(), buildings.packedTightly(), props.packedTightly()};
}

/// Its land and scenery are made once, and its ways again only if an edit has changed them.
void prepareMap(CityShapes& shapes, const CitySource& earlier) {
    CitySource& source = shapes.source;
    const City& site = *source.cities.site;
    if (!earlier.ways) {
        source.ways = std::make_shared<const MapWays>(site);
        source.scenery = std::make_shared<const Scenery>(arrangeMap(site, *source.ways));
        shapes.land = {mapLandMesh(site).packed(), mapWaterMesh(site).packed()};
    }
    const City& former = earlier.ways ? *earlier.cities.now : site;
    const City& city = *source.cities.now;
    if (&former != &city && (former.streets != city.streets || former.works.patches != city.works.patches))
        source.ways = std::make_shared<const MapWays>(city);
}

} // namespace

CityShapes shapeCity(const Cities& cities, const CityPlan& plan, const CitySource& earlier,
                     const Progress& progress, const KindLooks& looks) {
    const City& site = *cities.site;
    const City& city = *cities.now;
    CityShapes shapes{{cities, plan, earlier.scenery, earlier.alterations, looks, earlier.ways}, {}, {}, {}};
    CitySource& source = shapes.source;
    if (site.atlas)
        prepareMap(shapes, earlier);
    else if (!source.scenery)
        source.scenery = std::make_shared<const Scenery>(arrangeScenery(site));
    std::vector<Rect> changes;
    if (cities.now != earlier.cities.now) {
        source.alterations = std::make_shared<const Alterations>(site, city, looks);
        if (earlier.cities.now)
            changes = changesBetween(*earlier.cities.now, city);
        if (!site.atlas && (!earlier.cities.now || earlier.cities.now->works.patches != city.works.patches))
            shapes.land = {landMesh(site, *source.alterations).packed(), riverMesh(site).packed()};
    }
    for (double done = 0; const Chunk& chunk : plan.chunks) {
        progress(done++ / static_cast<double>(plan.chunks.size() + 1));
        const auto touches = [&](const Rect& change) { return change.overlaps(chunk.area); };
        if (looks != earlier.looks || std::ranges::count(earlier.plan.chunks, chunk) == 0 ||
            std::ranges::any_of(changes, touches))
            shapes.chunks.push_back(shapeChunk(chunk, source));
    }
    if (plan.lit != earlier.plan.lit) {
        const auto isLit = [&](Vec2 point) { return plan.lit.contains(point); };
        shapes.light.emplace(city, plan.lit, source.alterations->sceneryWhere(*source.scenery, isLit), &site);
        shapes.light->horizon = horizonRadius(site); // where the land ends, whatever the towers do
    }
    return shapes;
}

} // namespace workaday
