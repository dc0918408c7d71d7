#include "ui/scene/ground_mesh.h"

#include "base/dice.h"
#include "ui/scene/ground_finishes.h"
#include "ui/scene/island_scenery.h"
#include "ui/scene/road_markings.h"
#include "ui/scene/shore_mesh.h"

namespace workaday {
namespace {

using namespace ground;

constexpr Finish kRoofs = finishOf(0x9a7c68, Plain, 0.2F);
constexpr Finish kDrive = finishOf(0xa39d94, Plain, 0.08F);
constexpr std::array<QRgb, 7> kFieldColours{0x86a85c, 0x7ba157, 0x92b064, 0x84a55a,
                                            0xa3b56a, 0x759c55, 0xb2b873};

constexpr double kWaterLevel = -1.6;
constexpr double kFieldSize = 64;

/// From its centre line to its right-hand kerb.
Vec2 sideOf(const Street& street) {
    return (street.to - street.from).unit().turnedRight() * (street.width / 2);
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

void addPaths(Mesh& mesh, const Rect& land, const Finish& finish) {
    mesh.addFloor(Rect::around(land.centre(), {land.size().x, 2.4}), kKerbHeight + kLayer, finish);
    mesh.addFloor(Rect::around(land.centre(), {2.4, land.size().y}), kKerbHeight + kLayer, finish);
}

void addBlock(Mesh& mesh, const Block& block, const City& city) {
    const Rect land = block.kerb.shrunk(city.pavementWidth);
    mesh.addWalls(block.kerb, 0, kKerbHeight, kKerb);
    addFrame(mesh, block.kerb, land, kKerbHeight, kPavement);
    const double top = kKerbHeight + kLayer;
    switch (block.cover) {
    case Cover::Meadow:
    case Cover::Gardens: mesh.addFloor(land, kKerbHeight, kGarden); break;
    case Cover::Paving: mesh.addFloor(land, kKerbHeight, kSquare); break;
    case Cover::Park:
        mesh.addFloor(land, kKerbHeight, kLawn);
        addPaths(mesh, land, kGravel);
        mesh.addColumn(land.centre(), kKerbHeight, top + kLayer, 5, 5, 16, kGravel);
        break;
    case Cover::Promenade:
        mesh.addFloor(land, kKerbHeight, kLawn);
        if (city.isIsland) {
            addPaths(mesh, land, kBoardwalk);
            mesh.addFloor(visitorsPartOf(land), top, kBoardwalk);
            break;
        }
        mesh.addFloor({land.at(0, 0.46), land.at(0.3, 0.54)}, top, kBoardwalk);
        mesh.addFloor({land.at(0.3, 0.17), land.at(1, 0.83)}, top, kBoardwalk);
        break;
    }
}

void addFarBlock(Mesh& mesh, const Block& block, const City& city, Detail detail) {
    const Rect land = block.kerb.shrunk(city.pavementWidth);
    addFrame(mesh, block.kerb, land, kKerbHeight, kPavement);
    if (detail == Detail::Rough && !city.isIsland && block.cover == Cover::Gardens)
        mesh.addBox(land.shrunk(2), 0, 9, kRoofs);
    else
        mesh.addFloor(land, kKerbHeight,
                      block.cover == Cover::Paving    ? kSquare
                      : block.cover == Cover::Gardens ? kGarden
                                                      : kLawn);
}

void addSurroundings(Mesh& mesh, const Building& building, const City& city) {
    const Place& place = city.places[building.place];
    if (building.form == PlaceForm::House) {
        mesh.addFloor(pathOf(place, city), kKerbHeight + kLayer, kPavement);
        if (city.isIsland)
            mesh.addFloor(driveOf(place, city), kKerbHeight + kLayer, kDrive);
    } else if (city.isIsland) {
        mesh.addFloor(forecourtOf(place, city), kKerbHeight + kLayer / 2, kSquare);
    }
}

/// A patchwork, in rows that are cut at different places.
void addFields(Mesh& mesh, const Rect& area, Dice& dice) {
    const double size = std::max(kFieldSize, std::max(area.size().x, area.size().y) / 24);
    for (double south = area.low.y; south < area.high.y;) {
        const double north = std::min(area.high.y, south + size * dice.between(0.7, 1.3));
        for (double west = area.low.x; west < area.high.x;) {
            const double east = std::min(area.high.x, west + size * dice.between(0.7, 1.9));
            mesh.addFloor({{west, south}, {east, north}}, 0,
                          finishOf(dice.oneOf(kFieldColours), Plain, 0.07F));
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
            addBlock(mesh, block, city);
        else
            addFarBlock(mesh, block, city, chunk.detail);
    }
    if (chunk.detail != Detail::Full)
        return mesh;
    for (const Building& building : city.buildings)
        if (chunk.holds(building.footprint.centre(), city))
            addSurroundings(mesh, building, city);
    addRoadMarkings(mesh, city, chunk);
    return mesh;
}

Mesh landMesh(const City& city) {
    if (city.isIsland)
        return shoreMesh(city);
    Mesh mesh;
    for (const Street& street : city.streets)
        mesh.addFloor(Rect::spanning(street.from - sideOf(street), street.to + sideOf(street)), 0, kAsphalt);
    addCountryside(mesh, city);
    return mesh;
}

Mesh riverMesh(const City& city) {
    if (city.isIsland)
        return seaMesh(city);
    const double reach = horizonRadius(city);
    Mesh mesh;
    mesh.addFloor({{city.river.low.x, -reach}, {city.river.high.x, reach}}, kWaterLevel, {0x2f6f94});
    return mesh;
}

} // namespace workaday
