#include "ui/scene/map/map_scenery.h"

#include "ui/scene/map/map_land.h"

namespace workaday {
namespace {

/// In metres.
constexpr double kBetweenLamps = 28;
/// A larger map's trees stand further apart.
constexpr double kMostPlanted = 40'000;

/// In square metres; zero where none grows.
double landForTreeIn(const MapArea& area) {
    constexpr double kLeastPark = 1500;
    switch (area.surface) {
    case Surface::Wood: return 130;
    case Surface::Grass: return area.plan.area() > kLeastPark ? 520 : 0;
    case Surface::Gardens: return 480;
    default: return 0;
    }
}

/// Buildings, streams, and the surfaces on which nothing is planted.
Obstacles barrenPartsOf(const City& site) {
    Obstacles barren;
    for (const Structure& structure : site.atlas->structures)
        for (const Polygon& polygon : structure.footprint)
            barren.add(polygon);
    for (const MapArea& area : site.atlas->areas)
        if (area.surface >= Surface::Sand)
            barren.add(area.plan);
    for (const MapLine& line : site.atlas->lines)
        if (line.kind == MapLine::Kind::Stream)
            barren.add(line.points, line.width / 2);
    for (const Place& place : site.places)
        if (!place.building) // its visitors should be seen
            barren.add(std::array{place.grounds.centre(), place.grounds.centre()},
                       place.grounds.size().x / 2);
    for (const Vec2 tree : site.atlas->trees)
        barren.add(std::array{tree, tree}, 4);
    return barren;
}

/// A few, on green land that the map says nothing of.
void plantRest(Scenery& scenery, const City& site, const MapWays& ways, const Obstacles& barren) {
    constexpr double kLandForTree = 1300;
    Obstacles mapped;
    for (const MapArea& area : site.atlas->areas)
        mapped.add(area.plan);
    Dice dice(0, Purpose("trees on unmapped land"));
    const double wanted = site.bounds.size().x * site.bounds.size().y / kLandForTree;
    for (auto left = static_cast<int>(std::min(wanted, kMostPlanted / 4)); left > 0; --left) {
        const double east = dice.unit();
        const Tree tree = treeAt(site.bounds.at(east, dice.unit()), {2.2, 4.2}, 0.15, dice);
        if (!ways.ground().touch(tree.position, 2.5) && !barren.touch(tree.position, tree.radius) &&
            !mapped.touch(tree.position))
            scenery.trees.push_back(tree);
    }
}

void plant(Scenery& scenery, const City& site, const MapWays& ways) {
    const Obstacles barren = barrenPartsOf(site);
    if (!isBuiltUp(site))
        plantRest(scenery, site, ways, barren);
    double wanted = 0;
    for (const MapArea& area : site.atlas->areas)
        if (const double land = landForTreeIn(area); land > 0)
            wanted += area.plan.area() / land;
    for (std::size_t index = 0; const MapArea& area : site.atlas->areas) {
        Dice dice(0, Purpose("trees on maps"), index++);
        const double spacing = std::sqrt(landForTreeIn(area) * std::max(1.0, wanted / kMostPlanted));
        if (spacing == 0)
            continue;
        const bool isWood = area.surface == Surface::Wood;
        const Rect bounds = area.plan.bounds();
        for (int row = 0; row * spacing < bounds.size().y; ++row) {
            for (int column = 0; column * spacing < bounds.size().x; ++column) {
                const Vec2 point = bounds.low + Vec2{column + dice.unit(), row + dice.unit()} * spacing;
                const Tree tree =
                    treeAt(point, isWood ? Span{3.2, 5.2} : Span{2, 4}, isWood ? 0.25 : 0.1, dice);
                if (area.plan.contains(point) && !ways.ground().touch(point, 2.5) &&
                    !barren.touch(point, 0.8 * tree.radius))
                    scenery.trees.push_back(tree);
            }
        }
    }
}

/// On alternate sides.
void light(Scenery& scenery, const MapWay& way, const MapWays& ways) {
    const auto lamps = static_cast<int>(std::lround(way.line.length() / kBetweenLamps));
    for (int lamp = 0; lamp < lamps; ++lamp) {
        const double along = way.line.length() * (lamp + 0.5) / lamps;
        const double aside = (way.width / 2 + 0.4) * (lamp % 2 == 0 ? 1 : -1);
        if (const Vec2 foot = way.line.pointAt(along) + way.line.directionAt(along).turnedRight() * aside;
            !ways.asphalt().touch(foot, 0.2))
            scenery.lamps.push_back(foot);
    }
}

} // namespace

Scenery arrangeMap(const City& site, const MapWays& ways) {
    Scenery scenery;
    Dice dice(0, Purpose("mapped trees"));
    for (const Vec2 point : site.atlas->trees)
        if (!ways.asphalt().touch(point))
            scenery.trees.push_back(treeAt(point, {1.9, 3.3}, 0, dice));
    plant(scenery, site, ways);
    for (const MapWay& way : ways.all())
        if (!way.kind || way.kind == MapLine::Kind::Pedestrian)
            light(scenery, way, ways);
    return scenery.where([&](Vec2 point) { return site.bounds.contains(point); });
}

} // namespace workaday
