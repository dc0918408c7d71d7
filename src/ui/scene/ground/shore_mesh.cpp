#include "ui/scene/ground/shore_mesh.h"

#include "citygen/lots.h"
#include "ui/scene/ground/ground_finishes.h"
#include "ui/scene/ground/road_markings.h"
#include "ui/scene/ground/scenery.h"

namespace workaday {
namespace {

using namespace ground;

constexpr Finish kShoreStone = finishOf(0xb8ae9c, Plain, 0.12F);
constexpr Finish kWetStone = finishOf(0x5f6658, Plain, 0.2F);
constexpr Finish kSteel = finishOf(0xf1f0ec, Plain, 0);
constexpr Finish kCanopy = finishOf(0xc4503a, Plain, 0);

// In metres.
constexpr double kSeaLevel = -6;
constexpr double kTideMark = kSeaLevel + 1.3;
constexpr double kParapetHeight = 1.1;
constexpr double kParapetWidth = 0.5;
constexpr double kDeckDepth = 1.3;
constexpr double kSpan = 30;
constexpr double kPylonHeight = 30;
constexpr int kStays = 4;
/// ground.vert trims the sea to a circle by its corners, so it needs many.
constexpr int kSeaStrips = 12;

void addFooting(Mesh& mesh, const Rect& area, double top) {
    mesh.addWalls(area, kTideMark, top, kShoreStone);
    mesh.addBox(area.grown(0.5), kSeaLevel, kTideMark, kWetStone);
}

/// A thin square rod.
void addStay(Mesh& mesh, QVector3D from, QVector3D to, Vec2 across) {
    const QVector3D side = lift(across * 0.13, 0);
    const QVector3D up = QVector3D::crossProduct((to - from).normalized(), side);
    const std::array rim{side, up, -side, -up, side};
    for (std::size_t face = 0; face + 1 < rim.size(); ++face)
        mesh.addQuad({from + rim[face], from + rim[face + 1], to + rim[face + 1], to + rim[face]}, kSteel);
}

void addPylon(Mesh& mesh, const Bridge& bridge, double halfWidth) {
    const double out = (bridge.end - bridge.shore).length() / 2;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 foot = bridge.at(out, side * (halfWidth + 0.9));
        addFooting(mesh, Rect::around(foot, {3, 3}), -kDeckDepth);
        mesh.addFloor(Rect::around(foot, {3, 3}), -kDeckDepth, kShoreStone);
        mesh.addColumn(foot, -kDeckDepth, kPylonHeight, 1.2, 0.7, 4, kSteel);
        for (int stay = 1; stay <= kStays; ++stay)
            for (const double way : {-1.0, 1.0})
                addStay(mesh, lift(foot, kPylonHeight - 1 - 2 * (kStays - stay)),
                        lift(bridge.at(out + way * stay * 0.85 * out / kStays, side * (halfWidth + 0.25)),
                             kParapetHeight),
                        bridge.outward().turnedRight());
    }
    mesh.addBox(Rect::spanning(bridge.at(out - 0.4, -halfWidth - 0.9), bridge.at(out + 0.4, halfWidth + 0.9)),
                0.7 * kPylonHeight, 0.7 * kPylonHeight + 1.4, kSteel);
}

/// Vehicles come and go under it.
void addExitCanopy(Mesh& mesh, const Bridge& bridge) {
    const double end = (bridge.end - bridge.shore).length();
    const double half = bridge.roadWidth / 2 + 0.5;
    for (const double out : {end - 7, end + 9})
        for (const double side : {-half, half})
            mesh.addWalls(Rect::around(bridge.at(out, side), {0.4, 0.4}), 0, 4.8, kSteel);
    const Rect roof = Rect::spanning(bridge.at(end - 9, -half - 0.5), bridge.at(end + 11, half + 0.5));
    mesh.addWalls(roof, 4.8, 5.6, kSteel);
    mesh.addFloor(roof, 5.6, kCanopy);
}

/// It is drawn on past its exit, until it fades into the haze.
void addBridge(Mesh& mesh, const Bridge& bridge, const City& city) {
    const double length = horizonRadius(city) - bridge.shore.dot(bridge.outward());
    const double kerb = bridge.roadWidth / 2;
    const double half = kerb + city.pavementWidth;
    const auto strip = [&](double from, double to) {
        return Rect::spanning(bridge.at(0, from), bridge.at(length, to));
    };
    mesh.addFloor(strip(-kerb, kerb), 0, kAsphalt);
    addCentreLine(mesh, bridge.end, bridge.at(length, 0));
    for (const double side : {-1.0, 1.0}) {
        mesh.addBox(strip(side * kerb, side * half), 0, kKerbHeight, kPavement);
        mesh.addBox(strip(side * half, side * (half + kParapetWidth)), -kDeckDepth, kParapetHeight,
                    kShoreStone);
    }
    for (int pier = 1; pier * kSpan < length; ++pier)
        addFooting(mesh,
                   Rect::spanning(bridge.at(pier * kSpan - 1.2, -half), bridge.at(pier * kSpan + 1.2, half)),
                   -0.2);
    addPylon(mesh, bridge, half);
    addExitCanopy(mesh, bridge);
}

/// From the ring road's kerb to the sea wall, with a gap for each bridge.
void addQuay(Mesh& mesh, std::size_t side, const std::vector<Bridge>& bridges, const City& city) {
    const double half = city.bounds.size().x / 2;
    double kerb = 0;
    for (const Street& street : city.streets)
        if (std::abs((street.to - street.from).dot(kSides[side])) < 1)
            kerb = std::max(kerb, street.from.dot(kSides[side]) + street.width / 2);
    const auto strip = [&](Span along, double inner, double outer) {
        return Rect::spanning(kSides[side] * inner + alongSide(side) * along.from,
                              kSides[side] * outer + alongSide(side) * along.to);
    };
    const auto addStretch = [&](Span along, Span wall) {
        mesh.addWalls(strip(along, kerb, half), 0, kKerbHeight, kKerb);
        mesh.addFloor(strip(along, kerb, kerb + city.pavementWidth), kKerbHeight, kPavement);
        mesh.addFloor(strip(along, kerb + city.pavementWidth, half), kKerbHeight, kBoardwalk);
        mesh.addBox(strip(wall, half - kParapetWidth, half), 0, kParapetHeight, kShoreStone);
    };
    // Each side has the corner at its end.
    double from = -kerb;
    double wallFrom = -half;
    for (const Bridge& bridge : bridges) {
        if (bridge.outward().dot(kSides[side]) < 0.5)
            continue;
        const double middle = bridge.shore.dot(alongSide(side));
        const double road = bridge.roadWidth / 2;
        addStretch({from, middle - road}, {wallFrom, middle - road - city.pavementWidth});
        from = middle + road;
        wallFrom = from + city.pavementWidth;
    }
    addStretch({from, half}, {wallFrom, half});
}

} // namespace

std::vector<Bridge> bridgesOf(const City& city) {
    std::vector<Bridge> bridges;
    for (const Street& street : city.streets)
        for (const Vec2 end : {street.from, street.to})
            if (city.isIsland && !city.bounds.contains(end))
                bridges.push_back({city.bounds.nearestTo(end), end, street.width});
    return bridges;
}

Mesh shoreMesh(const City& city, std::vector<Rect> holes) {
    Mesh mesh;
    for (const Street& street : city.streets)
        mesh.addFloor(Rect::spanning(street.from, street.to).grown(street.width / 2), 0, kAsphalt);
    addFooting(mesh, city.bounds, 0);
    const std::vector<Bridge> bridges = bridgesOf(city);
    mesh.leaveOpen(std::move(holes));
    for (std::size_t side = 0; side < kSides.size(); ++side)
        addQuay(mesh, side, bridges, city);
    mesh.leaveOpen({});
    for (const Bridge& bridge : bridges)
        addBridge(mesh, bridge, city);
    return mesh;
}

Mesh seaMesh(const City& city) {
    const double reach = horizonRadius(city);
    const Rect& land = city.bounds;
    const Finish water{0x24628f, {static_cast<float>(land.high.x), 0}};
    Mesh mesh;
    for (const Rect& area :
         {Rect{{-reach, -reach}, {land.low.x, reach}}, Rect{{land.high.x, -reach}, {reach, reach}},
          Rect{{land.low.x, -reach}, {land.high.x, land.low.y}},
          Rect{{land.low.x, land.high.y}, {land.high.x, reach}}})
        for (int strip = 0; strip < kSeaStrips; ++strip)
            // They overlap a little, since corners that meet an edge would leave pinholes.
            mesh.addFloor(
                Rect{area.at(1.0 * strip / kSeaStrips, 0), area.at((strip + 1.0) / kSeaStrips, 1)}.grown(0.1),
                kSeaLevel, water);
    return mesh;
}

} // namespace workaday
