#include "ui/scene/ground/ground_mesh.h"

#include "base/dice.h"
#include "citygen/fairground.h"
#include "ui/scene/ground/alterations.h"
#include "ui/scene/ground/ground_finishes.h"
#include "ui/scene/ground/island_scenery.h"
#include "ui/scene/ground/road_markings.h"
#include "ui/scene/ground/shore_mesh.h"
#include "ui/scene/vehicles/bays.h"

namespace workaday {
namespace {

using namespace ground;

constexpr Finish kRoofs = finishOf(0x9a7c68, Plain, 0.2F);
constexpr Finish kDrive = finishOf(0xa39d94, Plain, 0.08F);
constexpr Finish kEarth = finishOf(0x9a8466, Plain, 0.2F);
constexpr std::array<QRgb, 7> kFieldColours{0x86a85c, 0x7ba157, 0x92b064, 0x84a55a,
                                            0xa3b56a, 0x759c55, 0xb2b873};

constexpr double kWaterLevel = -1.6;
constexpr double kFieldSize = 64;
/// How far paths, drives and forecourts reach from their building.
constexpr double kSurroundings = 25;

void addFrame(Mesh& mesh, const Rect& outer, const Rect& inner, double height, const Finish& finish) {
    mesh.addFloor({outer.low, {inner.high.x, inner.low.y}}, height, finish);
    mesh.addFloor({{inner.high.x, outer.low.y}, {outer.high.x, inner.high.y}}, height, finish);
    mesh.addFloor({{inner.low.x, inner.high.y}, outer.high}, height, finish);
    mesh.addFloor({{outer.low.x, inner.low.y}, {inner.low.x, outer.high.y}}, height, finish);
}

void addPaths(Mesh& mesh, const Rect& land, const Finish& finish) {
    mesh.addFloor(Rect::around(land.centre(), {land.size().x, 2.4}), kKerbHeight + kLayer, finish);
    mesh.addFloor(Rect::around(land.centre(), {2.4, land.size().y}), kKerbHeight + kLayer, finish);
}

void addPark(Mesh& mesh, const Rect& land, double height) {
    mesh.addFloor(land, height, kLawn);
    addPaths(mesh, land, kGravel);
    const double radius = std::min({5.0, land.size().x / 4, land.size().y / 4});
    mesh.addColumn(land.centre(), kKerbHeight, kKerbHeight + 2 * kLayer, radius, radius, 16, kGravel);
}

void addFootpath(Mesh& mesh, const Patch& path) {
    const Vec2 side = (path.to - path.from).unit().turnedRight() * (path.width / 2);
    const double height = kKerbHeight + 1.5 * kLayer;
    mesh.addQuad({lift(path.from + side, height), lift(path.to + side, height), lift(path.to - side, height),
                  lift(path.from - side, height)},
                 kGravel);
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
    case Cover::Park: addPark(mesh, land, kKerbHeight); break;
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

/// It has no kerb: the midway is all one level.
void addFairBlock(Mesh& mesh, const Block& block, const City& city) {
    const Rect land = block.kerb.shrunk(city.pavementWidth);
    addFrame(mesh, block.kerb, land, kKerbHeight, kMidway);
    if (block.cover == Cover::Paving)
        addPark(mesh, land, kKerbHeight);
    else
        mesh.addFloor(land, kKerbHeight, kLawn);
}

/// The midways, a verge outside the fence, and the way to the gate from afar.
void addFairLand(Mesh& mesh, const City& fair, const Resurfacing& resurfacing) {
    constexpr double kVerge = 14;
    const Rect fenced = fencedPartOf(fair);
    const Vec2 gate = approachOf(fair).centre();
    mesh.addFloor(fair.bounds.grown(kVerge), 2 * kLayer, kGarden);
    mesh.addFloor(Rect::beside({gate.x, -horizonRadius(fair)}, gate, 4), kKerbHeight, kMidway);
    mesh.addBox(approachOf(fair), 0, kKerbHeight, kMidway);
    mesh.addWalls(fenced, 0, kKerbHeight, kMidway);
    mesh.leaveOpen(resurfacing.holesIn(fenced));
    for (const Street& street : fair.streets)
        mesh.addFloor(Rect::beside(street.from, street.to, street.width / 2), kKerbHeight, kMidway);
    mesh.leaveOpen({});
}

void addSurroundings(Mesh& mesh, const Building& building, const City& city) {
    const Place& place = city.places[building.place];
    if (place.use == PlaceUse::CutOff) // its door is then somewhere else
        return;
    if (isFairground(city) && isAttraction(building.form))
        return;
    if (building.form == PlaceForm::House || (!city.isIsland && place.identity != 0)) {
        mesh.addFloor(pathOf(place, city), kKerbHeight + kLayer, kPavement);
        if (hasDrive(place, city))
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
    const bool hasRiver = city.river != Rect();
    const Rect& gap = hasRiver ? city.river : Rect{town.high, town.high};
    addFields(mesh, {{-reach, -reach}, {town.low.x, reach}}, dice);
    addFields(mesh, {{town.low.x, -reach}, {gap.low.x, town.low.y}}, dice);
    addFields(mesh, {{town.low.x, town.high.y}, {gap.low.x, reach}}, dice);
    addFields(mesh, {{gap.high.x, -reach}, {reach, reach}}, dice);
    if (!hasRiver)
        return;

    mesh.addBox({{town.high.x, town.low.y}, {city.river.low.x, town.high.y}}, 0, kKerbHeight, kBoardwalk);
    mesh.addBox({{city.river.low.x - 0.4, town.low.y}, {city.river.low.x, town.high.y}}, 0, 0.9, kKerb);
    mesh.addWall({city.river.low.x, -reach}, {city.river.low.x, reach}, kWaterLevel, 0, kKerb);
    const double bank = city.river.high.x;
    mesh.addQuad({lift({bank - 4, -reach}, kWaterLevel), lift({bank, -reach}, 0), lift({bank, reach}, 0),
                  lift({bank - 4, reach}, kWaterLevel)},
                 kGravel);
}

} // namespace

Mesh groundMesh(const City& city, const Chunk& chunk, const Alterations& alterations) {
    Mesh mesh;
    const auto take = [&](const Rect& area, double reach) {
        const bool isHeld = chunk.holds(area.centre(), city);
        if (isHeld)
            mesh.leaveOpen(alterations.resurfacing().holesIn(area.grown(reach)));
        return isHeld;
    };
    for (Block block : city.blocks) {
        if (!take(block.kerb, 0))
            continue;
        block.cover = alterations.coverOf(block);
        if (isFairground(city))
            addFairBlock(mesh, block, city);
        else if (chunk.detail == Detail::Full)
            addBlock(mesh, block, city);
        else
            addFarBlock(mesh, block, city, chunk.detail);
    }
    for (const Rect& plot : alterations.bareGround())
        if (take(plot, 0))
            mesh.addFloor(plot, kKerbHeight + kLayer / 4, kEarth);
    for (const Rect& park : alterations.newParks())
        if (take(park, 0))
            addPark(mesh, park, kKerbHeight + 0.75 * kLayer);
    if (chunk.detail == Detail::Full)
        for (const Building& building : city.buildings)
            if (!building.isGone && take(building.footprint, kSurroundings))
                addSurroundings(mesh, building, city);
    mesh.leaveOpen({});
    // An island has few enough roads to mark them all.
    if ((chunk.detail == Detail::Full && !isFairground(city)) || city.isIsland)
        addRoadMarkings(mesh, city, chunk);
    return mesh;
}

Mesh landMesh(const City& site, const Alterations& alterations) {
    Mesh mesh;
    if (site.isIsland) {
        mesh = shoreMesh(site, alterations.resurfacing().holesIn(site.bounds.shrunk(0.1)));
    } else if (isFairground(site)) {
        addFairLand(mesh, site, alterations.resurfacing());
        addCountryside(mesh, site);
    } else {
        for (const Street& street : site.streets)
            mesh.addFloor(Rect::beside(street.from, street.to, street.width / 2), 0, kAsphalt);
        addCountryside(mesh, site);
    }
    alterations.resurfacing().addTo(mesh);
    for (const Patch& path : alterations.footpaths())
        addFootpath(mesh, path);
    return mesh;
}

Mesh riverMesh(const City& city) {
    if (city.isIsland)
        return seaMesh(city);
    const double reach = horizonRadius(city);
    Mesh mesh;
    if (city.river != Rect())
        mesh.addFloor({{city.river.low.x, -reach}, {city.river.high.x, reach}}, kWaterLevel, {0x2f6f94});
    return mesh;
}

} // namespace workaday
