#include "ui/scene/fair/stall_mesh.h"

#include "base/dice.h"
#include "ui/scene/fair/rigging.h"

#include <numbers>

namespace workaday {
namespace {

using namespace rigging;

constexpr double kCounterHeight = 1.15;

/// An odd number, so that both ends are coloured.
int stripesAcross(double metres) {
    return 2 * std::clamp(static_cast<int>(metres / 1.5), 1, 12) + 1;
}

Dice diceOf(const BuildingSite& site) {
    const Vec2 corner = site.building.footprint.low;
    return {std::llround(corner.x), Purpose("wares"), static_cast<std::uint64_t>(std::llround(corner.y))};
}

/// Someone who works there, and is none of the city's people.
void addHand(Mesh& mesh, Vec2 foot, double floor, const Finish& clothes) {
    mesh.addColumn(foot, floor, floor + 1.55, 0.22, 0.3, 4, clothes);
    mesh.addColumn(foot, floor + 1.55, floor + 1.9, 0.19, 0.15, 4, painted(clothes, 0xc8926a));
}

void addRidgeRoof(BuildingShapes& shapes, const BuildingSite& site, double eaves, double ridge,
                  const Finish& cloth) {
    const double width = site.halfWidth();
    const double depth = site.halfDepth();
    for (const double side : {1.0, -1.0}) {
        const QVector3D start = site.point(-side * width, side * depth, eaves);
        addStriped(shapes.shell,
                   {start, site.point(side * width, side * depth, eaves), site.point(side * width, 0, ridge),
                    site.point(-side * width, 0, ridge)},
                   stripesAcross(2 * width), cloth);
        shapes.shell.addTriangle(site.point(-side * width, -side * depth, eaves), start,
                                 site.point(-side * width, 0, ridge), cloth);
    }
}

void addTentRoof(BuildingShapes& shapes, const BuildingSite& site, double eaves, double peak,
                 const Finish& cloth) {
    const std::array corners = cornersOf(site.building.footprint);
    const QVector3D top = site.point(0, 0, peak);
    for (std::size_t side = 0; side < corners.size(); ++side)
        addStriped(shapes.shell,
                   {lift(corners[side], eaves), lift(corners[(side + 1) % corners.size()], eaves), top, top},
                   stripesAcross(2 * site.halfWidth()), cloth);
    addFlag(shapes.trim, site.at(0, 0), peak - 0.1, 1.1, cloth);
}

/// A kiosk, with a signboard over an awning.
void addAwning(BuildingShapes& shapes, const BuildingSite& site, double eaves, double top,
               const Finish& cloth) {
    const double width = site.halfWidth();
    const double depth = site.halfDepth();
    const double back = -0.2 * depth;
    const double level = std::lerp(eaves, top, 0.45);
    addStriped(shapes.shell,
               {site.point(-width, depth, eaves), site.point(width, depth, eaves),
                site.point(width, back, level), site.point(-width, back, level)},
               stripesAcross(2 * width), cloth);
    shapes.shell.addBox(site.area({-width, width}, {-depth, back}), eaves, level, cloth);
    shapes.trim.addBox(site.area({-0.7 * width, 0.7 * width}, {back - 0.15, back}), level, top + 0.2,
                       site.finish(kCanvas, Blank, 0.8F));
    shapes.trim.addWall(site.at(-0.55 * width, back + 0.05), site.at(0.55 * width, back + 0.05),
                        std::lerp(level, top, 0.35), top - 0.05, lit(cloth, cloth.colour));
}

void addSpeakers(BuildingShapes& shapes, const BuildingSite& site, double along, double size, double floor) {
    const double front = site.halfDepth() - 0.1;
    shapes.shell.addBox(site.area({along - size / 2, along + size / 2}, {front - size, front}), 0,
                        floor + 2.4 * size, site.finish(kDark));
    for (const double level : {0.4, 1.2, 2.0}) {
        const auto at = [&](int corner) {
            const Vec2 offset = around(corner / 6.0, 0.33 * size);
            return site.point(along + offset.x, front + 0.04, floor + level * size + offset.y);
        };
        for (const int first : {0, 3})
            shapes.trim.addQuad({at(first), at(first + 1), at(first + 2), at(first + 3)},
                                site.finish(0x7d838f));
    }
}

} // namespace

void addStall(BuildingShapes& shapes, const BuildingSite& site, const KindLook& look) {
    const double width = site.halfWidth() - 0.3;
    const double depth = site.halfDepth() - 0.3;
    const double height = site.building.height;
    const double eaves = 0.6 * height + 0.9;
    const double shelves = std::max(-0.2 * depth, depth - 3);
    const Finish cloth = site.finish(look.colour, Blank, 0.4F);
    shapes.shell.addWalls(site.area({-width, width}, {-depth, shelves}), 0, eaves,
                          site.finish(0xeadfc8, Blank, 0.3F));
    shapes.shell.addWalls(site.area({-width, width}, {shelves, depth - 0.3}), 0, kCounterHeight, cloth);
    shapes.trim.addBox(site.area({-width, width}, {depth - 0.9, depth - 0.15}), kCounterHeight,
                       kCounterHeight + 0.08, site.finish(kTimber, Blank, 0.6F));
    shapes.trim.addFloor(site.area({-width, width}, {shelves, depth - 0.3}), kCounterHeight - 0.3,
                         site.finish(0x6f5638));
    for (const double side : {-width, width})
        addBeam(shapes.trim, site.point(side, depth - 0.3, 0), site.point(side, depth - 0.3, eaves), 0.13,
                site.finish(kCanvas));

    Dice dice = diceOf(site);
    constexpr int kWares = 5;
    for (int ware = 0; ware < kWares; ++ware) {
        const double along = width * (1.7 * (ware + 0.5) / kWares - 0.85);
        shapes.trim.addWall(site.at(along - 0.3, shelves + 0.05), site.at(along + 0.3, shelves + 0.05), 1.5,
                            dice.between(1.9, 2.4), site.finish(dice.oneOf(kPaints), Blank, 0.8F));
        if (dice.chance(0.6))
            addBulb(shapes.trim, site.point(along, depth - 0.5, kCounterHeight + 0.2), 0.24,
                    site.finish(dice.oneOf(kPaints), Blank, 0.6F));
    }
    addHand(shapes.trim, site.at(dice.between(-0.6, 0.6) * width, depth - 1.3), 0.2,
            site.finish(kCanvas, Blank, 0.4F));

    if (look.rank % 3 == 0)
        addAwning(shapes, site, eaves, height + 0.9, cloth);
    else if (look.rank % 3 == 1)
        addTentRoof(shapes, site, eaves, height + 1.5, cloth);
    else
        addRidgeRoof(shapes, site, eaves, height + 0.6, cloth);
    const Vec2 left = site.at(-site.halfWidth(), site.halfDepth());
    const Vec2 right = site.at(site.halfWidth(), site.halfDepth());
    addValance(shapes.trim, left, right, eaves, stripesAcross(2 * site.halfWidth()), cloth);
    addBulbs(shapes.trim, lift(left, eaves + 0.08), lift(right, eaves + 0.08), 4, cloth);
    shapes.masses.push_back({site.building.footprint.shrunk(0.2), eaves});
}

void addToilets(BuildingShapes& shapes, const BuildingSite& site, QRgb colour) {
    constexpr double kCabinHeight = 2.5;
    const double width = site.halfWidth();
    const double depth = site.halfDepth();
    const int cabins = std::clamp(static_cast<int>(2 * width / 1.3), 1, 30);
    const double each = 2 * width / cabins;
    const QRgb door = QColor(colour).darker(150).rgb();
    shapes.shell.addBox(site.building.footprint, 0, kKerbHeight + 0.1, site.finish(0xb9b7b0));
    for (const double front : {depth - 0.2, 1.4 - depth}) {
        for (int cabin = 0; cabin < cabins; ++cabin) {
            const double middle = (cabin + 0.5) * each - width;
            const Rect walls = site.area({middle - 0.56, middle + 0.56}, {front - 1.2, front});
            shapes.shell.addWalls(walls, 0, kCabinHeight, site.finish(colour, Blank, 0.2F));
            shapes.shell.addColumn(walls.centre(), kCabinHeight, kCabinHeight + 0.25, 0.88, 0.4, 4,
                                   site.finish(kCanvas, Blank, 0.5F));
            shapes.trim.addWall(site.at(middle - 0.4, front + 0.04), site.at(middle + 0.4, front + 0.04),
                                0.35, 2.25, site.finish(door));
            shapes.trim.addWall(site.at(middle - 0.16, front + 0.08), site.at(middle + 0.16, front + 0.08),
                                1.65, 1.97, site.finish(kCanvas, Blank, 1));
        }
        shapes.masses.push_back({site.area({-width, width}, {front - 1.2, front}), kCabinHeight});
    }
}

void addStage(BuildingShapes& shapes, const BuildingSite& site, QRgb colour) {
    constexpr double kFloor = 1.3;
    constexpr int kPanels = 9;
    const double speaker = std::min(1.6, 0.2 * site.halfWidth());
    const double width = site.halfWidth() - 1.2 * speaker;
    const double depth = site.halfDepth() - 0.1;
    const double height = site.building.height;
    const double eaves = std::max(0.7 * height, 3.0);
    const double lip = 0.6 * depth;
    const Finish cloth = site.finish(colour, Blank, 0.35F);
    const Finish backdrop = site.finish(QColor(colour).darker(170).rgb(), Blank, 0.95F);
    shapes.shell.addWalls(site.area({-width, width}, {-depth, depth}), 0, kFloor, site.finish(kDark));
    shapes.shell.addFloor(site.area({-width, width}, {-depth, depth}), kFloor,
                          site.finish(kTimber, Blank, 0.9F));

    const auto arch = [&](int joint, double out) {
        const double share = 1.0 * joint / kPanels;
        return site.point(width * (2 * share - 1), out,
                          eaves + (height + 0.5 - eaves) * std::sin(std::numbers::pi * share));
    };
    for (int panel = 0; panel < kPanels; ++panel) {
        const QVector3D left = arch(panel, -depth);
        const QVector3D right = arch(panel + 1, -depth);
        addSheet(shapes.shell, {arch(panel, lip), arch(panel + 1, lip), right, left},
                 panel % 2 == 0 ? cloth : painted(cloth, QColor(colour).lighter(125).rgb()));
        addSheet(shapes.shell, {lift(groundOf(left), kFloor), lift(groundOf(right), kFloor), right, left},
                 backdrop);
        addBeam(shapes.trim, arch(panel, lip), arch(panel + 1, lip), 0.4, site.finish(kSteel));
        addBulb(shapes.trim, (arch(panel, lip) + arch(panel + 1, lip)) / 2 - lift({}, 0.6), 0.36,
                lit(cloth, kPaints[static_cast<std::size_t>(panel) % kPaints.size()]));
    }
    for (const double side : {-1.0, 1.0}) {
        addBeam(shapes.shell, site.point(side * width, lip, 0), site.point(side * width, lip, eaves), 0.4,
                site.finish(kSteel));
        addSpeakers(shapes, site, side * (site.halfWidth() - speaker / 2), speaker, kFloor);
    }

    Dice dice = diceOf(site);
    for (const double along : {-0.5, 0.0, 0.5})
        addHand(shapes.trim, site.at(along * width, (0.7 - std::abs(along) / 2) * depth), kFloor,
                site.finish(dice.oneOf(kPaints), Blank, 0.9F));
    for (const double along : {-0.7, 0.0, 0.7})
        shapes.trim.addColumn(site.at(0.2 * width + along, 0), kFloor + 0.3, kFloor + 0.9, 0.33, 0.33, 6,
                              site.finish(kCanvas, Blank, 0.8F));
    addBulbs(shapes.trim, site.point(-width, depth, kFloor + 0.1), site.point(width, depth, kFloor + 0.1), 10,
             cloth);
    shapes.masses.push_back({site.area({-width, width}, {-depth, 0}), eaves});
}

} // namespace workaday
