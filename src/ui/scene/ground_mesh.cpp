#include "ui/scene/ground_mesh.h"

#include "base/dice.h"
#include "ui/scene/scenery.h"

namespace workaday {
namespace {

/// The patterns of ground.frag.
enum Pattern { Plain, Slabs, Stripes };

constexpr Finish ground(QRgb colour, Pattern pattern, float mottling) {
    return {colour, {static_cast<float>(pattern), mottling}};
}
constexpr Finish kAsphalt = ground(0x53565e, Plain, 0.05F);
constexpr Finish kPaint = ground(0x53565e, Stripes, 0.05F);
constexpr Finish kPavement = ground(0xbdb9b1, Slabs, 0.03F);
constexpr Finish kKerb = ground(0xa5a29c, Plain, 0);
constexpr Finish kSquare = ground(0xb9ada0, Slabs, 0.05F);
constexpr Finish kBoardwalk = ground(0xd2bd9a, Slabs, 0.06F);
constexpr Finish kGravel = ground(0xd6c8a4, Plain, 0.06F);
constexpr Finish kRoofs = ground(0x9a7c68, Plain, 0.2F);
constexpr Finish kLawn = ground(0x74a84f, Plain, 0.16F);
constexpr Finish kGarden = ground(0x6c9a50, Plain, 0.16F);
constexpr std::array<QRgb, 7> kFieldColours{0x86a85c, 0x7ba157, 0x92b064, 0x84a55a,
                                            0xa3b56a, 0x759c55, 0xb2b873};

/// Enough for a layer to stay clear of the one under it from any distance.
constexpr double kLayer = 0.03;
constexpr double kWaterLevel = -1.6;
constexpr double kFieldSize = 64;

/// A strip of paint whose stripes repeat along it.
void addStripes(Mesh& mesh, Vec2 from, Vec2 to, double width, double period) {
    // The quad is wider than the paint, so that the shader can soften its edges.
    const Vec2 side = (to - from).unit().turnedRight() * (width / 2 + 0.3);
    const auto across = static_cast<float>(side.length() / (width / 2));
    const auto stripes = static_cast<float>(std::max(1.0, std::round((to - from).length() / period)));
    mesh.addQuad({lift(from + side, kLayer), lift(to + side, kLayer), lift(to - side, kLayer),
                  lift(from - side, kLayer)},
                 kPaint, {0, -across}, {stripes, across});
}

/// From its centre line to its right-hand kerb.
Vec2 sideOf(const Street& street) {
    return (street.to - street.from).unit().turnedRight() * (street.width / 2);
}

void addLanes(Mesh& mesh, const Street& street, const City& city, const Chunk& chunk) {
    const Vec2 direction = (street.to - street.from).unit();
    const Vec2 side = sideOf(street);

    // Dashes run from each junction's crossing to the next one's.
    std::vector<Span> junctions;
    for (const Street& other : city.streets) {
        const double along = (other.from - street.from).dot(direction);
        const double clear = other.width / 2 + city.pavementWidth + 1;
        if (std::abs((other.to - other.from).unit().dot(direction)) < 0.5)
            junctions.push_back({along - clear, along + clear});
    }
    std::ranges::sort(junctions, {}, &Span::from);
    const std::vector<double> lanes = street.width > 10 ? std::vector{-0.5, 0.0, 0.5} : std::vector{0.0};
    for (std::size_t next = 1; next < junctions.size(); ++next)
        if (chunk.holds(street.from + direction * junctions[next].from, city))
            for (const double lane : lanes)
                addStripes(mesh, street.from + side * lane + direction * junctions[next - 1].to,
                           street.from + side * lane + direction * junctions[next].from,
                           lane == 0 ? 0.22 : 0.12, 4.5);
}

void addFrame(Mesh& mesh, const Rect& outer, const Rect& inner, double height, const Finish& finish) {
    const std::array out = cornersOf(outer);
    const std::array in = cornersOf(inner);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        mesh.addQuad({lift(out[side], height), lift(out[next], height), lift(in[next], height),
                      lift(in[side], height)},
                     finish);
    }
}

void addBlock(Mesh& mesh, const Block& block, double pavementWidth) {
    const Rect land = block.kerb.shrunk(pavementWidth);
    mesh.addWalls(block.kerb, 0, kKerbHeight, kKerb);
    addFrame(mesh, block.kerb, land, kKerbHeight, kPavement);
    const double top = kKerbHeight + kLayer;
    switch (block.cover) {
    case Cover::Meadow:
    case Cover::Gardens: mesh.addFloor(land, kKerbHeight, kGarden); break;
    case Cover::Paving: mesh.addFloor(land, kKerbHeight, kSquare); break;
    case Cover::Park:
        mesh.addFloor(land, kKerbHeight, kLawn);
        mesh.addFloor(Rect::around(land.centre(), {land.size().x, 2.4}), top, kGravel);
        mesh.addFloor(Rect::around(land.centre(), {2.4, land.size().y}), top, kGravel);
        mesh.addColumn(land.centre(), kKerbHeight, top + kLayer, 5, 5, 16, kGravel);
        break;
    case Cover::Promenade:
        mesh.addFloor(land, kKerbHeight, kLawn);
        mesh.addFloor({land.at(0, 0.46), land.at(0.3, 0.54)}, top, kBoardwalk);
        mesh.addFloor({land.at(0.3, 0.17), land.at(1, 0.83)}, top, kBoardwalk);
        break;
    }
}

void addFarBlock(Mesh& mesh, const Block& block, double pavementWidth, Detail detail) {
    const Rect land = block.kerb.shrunk(pavementWidth);
    addFrame(mesh, block.kerb, land, kKerbHeight, kPavement);
    if (detail == Detail::Rough && block.cover == Cover::Gardens)
        mesh.addBox(land.shrunk(2), 0, 9, kRoofs);
    else
        mesh.addFloor(land, kKerbHeight,
                      block.cover == Cover::Paving    ? kSquare
                      : block.cover == Cover::Gardens ? kGarden
                                                      : kLawn);
}

void addDoorstep(Mesh& mesh, const Place& place, const City& city) {
    const Vec2 halfWidth = place.facing.turnedRight() * 0.9;
    const Vec2 gate = city.walks.nodes[place.door] - place.facing * (city.pavementWidth / 2);
    mesh.addFloor(Rect::spanning(gate - halfWidth, place.grounds.centre() + halfWidth), kKerbHeight + kLayer,
                  kPavement);
}

/// A patchwork, in rows that are cut at different places.
void addFields(Mesh& mesh, const Rect& area, Dice& dice) {
    const double size = std::max(kFieldSize, std::max(area.size().x, area.size().y) / 24);
    for (double south = area.low.y; south < area.high.y;) {
        const double north = std::min(area.high.y, south + size * dice.between(0.7, 1.3));
        for (double west = area.low.x; west < area.high.x;) {
            const double east = std::min(area.high.x, west + size * dice.between(0.7, 1.9));
            mesh.addFloor({{west, south}, {east, north}}, 0, ground(dice.oneOf(kFieldColours), Plain, 0.07F));
            west = east;
        }
        south = north;
    }
}

void addCountryside(Mesh& mesh, const City& city) {
    const double reach = horizonRadius(city);
    const Rect& town = city.bounds;
    Dice dice(0, Purpose("fields"));
    addFields(mesh, {{-reach, -reach}, {town.low.x, reach}}, dice);
    addFields(mesh, {{town.low.x, -reach}, {city.river.low.x, town.low.y}}, dice);
    addFields(mesh, {{town.low.x, town.high.y}, {city.river.low.x, reach}}, dice);
    addFields(mesh, {{city.river.high.x, -reach}, {reach, reach}}, dice);

    mesh.addBox({{town.high.x, town.low.y}, {city.river.low.x, town.high.y}}, 0, kKerbHeight, kBoardwalk);
    mesh.addBox({{city.river.low.x - 0.4, town.low.y}, {city.river.low.x, town.high.y}}, 0, 0.9, kKerb);
    mesh.addWall({city.river.low.x, -reach}, {city.river.low.x, reach}, kWaterLevel, 0, kKerb);
    const double bank = city.river.high.x;
    mesh.addQuad({lift({bank - 4, -reach}, kWaterLevel), lift({bank, -reach}, 0), lift({bank, reach}, 0),
                  lift({bank - 4, reach}, kWaterLevel)},
                 kGravel);
}

} // namespace

Mesh groundMesh(const City& city, const Chunk& chunk) {
    Mesh mesh;
    for (const Block& block : city.blocks) {
        if (!chunk.holds(block.kerb.centre(), city))
            continue;
        if (chunk.detail == Detail::Full)
            addBlock(mesh, block, city.pavementWidth);
        else
            addFarBlock(mesh, block, city.pavementWidth, chunk.detail);
    }
    if (chunk.detail != Detail::Full)
        return mesh;
    for (const Building& building : city.buildings)
        if (building.form == PlaceForm::House && chunk.holds(building.footprint.centre(), city))
            addDoorstep(mesh, city.places[building.place], city);
    for (const Edge& edge : city.walks.edges) {
        if (edge.kind != EdgeKind::Crossing || !chunk.holds(city.walks.nodes[edge.a], city))
            continue;
        const Vec2 a = city.walks.nodes[edge.a];
        const Vec2 b = city.walks.nodes[edge.b];
        const Vec2 toKerb = (b - a).unit() * (city.pavementWidth / 2);
        addStripes(mesh, a + toKerb, b - toKerb, city.pavementWidth * 0.9, 1.15);
    }
    for (const Street& street : city.streets)
        addLanes(mesh, street, city, chunk);
    return mesh;
}

Mesh landMesh(const City& city) {
    Mesh mesh;
    for (const Street& street : city.streets)
        mesh.addFloor(Rect::spanning(street.from - sideOf(street), street.to + sideOf(street)), 0, kAsphalt);
    addCountryside(mesh, city);
    return mesh;
}

Mesh riverMesh(const City& city) {
    const double reach = horizonRadius(city);
    Mesh mesh;
    mesh.addFloor({{city.river.low.x, -reach}, {city.river.high.x, reach}}, kWaterLevel, {0x2f6f94});
    return mesh;
}

} // namespace workaday
