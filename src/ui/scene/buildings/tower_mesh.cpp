#include "ui/scene/buildings/tower_mesh.h"

#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/buildings/building_texels.h"

namespace workaday {
namespace {

constexpr std::array<QRgb, 4> kGlass{0x4f86c0, 0x4a98a6, 0x6d8fb0, 0x3d659a};
constexpr QRgb kTowerStone = 0xe6e2d8;
constexpr QRgb kRoof = 0x8b8d92;
constexpr QRgb kDoor = 0x24303c;
// In metres.
constexpr double kBay = 2.6;
constexpr double kBetweenBelts = 70;

} // namespace

void addTower(Mesh& mesh, const City& city, TowerId tower) {
    const Building& building = city.buildings[city.towers[tower].building];
    const Place& door = city.places[building.place];
    const Rect& footprint = building.footprint;
    const double height = building.height;
    const auto plain = [&](QRgb colour, float shine = 0) {
        return Finish{colour, {static_cast<float>(city.towers[tower].building.index()), Blank}, shine};
    };

    // The city does not say how many floors there are, so the shader takes that from the row of texels.
    const Finish glass{kGlass[tower.index() % kGlass.size()],
                       {static_cast<float>(BuildingTexels(city).ofFloor(tower, 0)), Floors}};
    const std::array corners = cornersOf(footprint);
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners[side];
        const Vec2 to = corners[(side + 1) % corners.size()];
        const auto bays = static_cast<float>(2 * std::floor((to - from).length() / kBay / 2) + 1);
        const QVector2D first(static_cast<float>(side * 50), 0);
        mesh.addWall(from, to, 0, height, glass, first, first + QVector2D(bays, 1));
    }

    const double width = std::min(footprint.size().x, footprint.size().y);
    const double pier = 0.035 * width;
    for (const Vec2 corner : cornersOf(footprint.shrunk(pier / 2 - kEavesAllowance)))
        mesh.addBox(Rect::around(corner, {pier, pier}), 0, height + 1, plain(kTowerStone));
    const int belts = std::max(1, static_cast<int>(std::lround(height / kBetweenBelts)));
    for (int belt = 1; belt < belts; ++belt)
        mesh.addWalls(footprint.grown(0.15), height * belt / belts - 0.6, height * belt / belts + 0.6,
                      plain(kTowerStone));
    mesh.addBox(footprint.grown(0.25), height - 0.3, height + 1, plain(kTowerStone, 0.7F));
    mesh.addFloor(footprint.shrunk(1), height + 1.1, plain(kRoof));
    mesh.addBox(footprint.shrunk(0.22 * width), height, height + kRoofAllowance, plain(kTowerStone, 0.5F));
    if (const double mast = height + kRoofAllowance + 0.08 * height; height > 60) {
        mesh.addColumn(footprint.centre(), height, mast, 0.004 * height, 0.2, 6, plain(kTowerStone));
        mesh.addBall(lift(footprint.centre(), mast), 0.9, 0.9, 0, plain(0xff3020, 1));
    }

    mesh.addWall(onFrontOf(door, 0.45, 0.12), onFrontOf(door, 0.55, 0.12), 0, 2.5, plain(kDoor));
    mesh.addBox(Rect::spanning(onFrontOf(door, 0.41, 0), onFrontOf(door, 0.59, 1.8)), 3.1, 3.4,
                plain(kTowerStone, 0.6F));
}

} // namespace workaday
