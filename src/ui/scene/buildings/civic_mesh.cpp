#include "ui/scene/buildings/civic_mesh.h"

#include <numbers>

namespace workaday {
namespace {

constexpr QRgb kConcrete = 0xd3d0c8;
constexpr QRgb kDeck = 0x74777e;
constexpr QRgb kGloom = 0x2b2e35;
constexpr QRgb kSignBlue = 0x1f5fc4;
constexpr QRgb kCivicWhite = 0xf4f1ea;
constexpr QRgb kSandstone = 0xe9d9b4;
constexpr QRgb kBrick = 0xb9654a;
constexpr QRgb kCopper = 0x5fae96;
constexpr QRgb kSlate = 0x5c6678;
constexpr QRgb kGold = 0xe8b93c;

// In metres.
constexpr double kDeckHeight = 3;
constexpr double kParapet = 0.9;
constexpr double kColumnSpacing = 6;

/// Four low walls, seen from both sides.
void addRim(Mesh& mesh, const Rect& outer, double bottom, double top, const Finish& finish) {
    const std::array out = cornersOf(outer);
    const std::array in = cornersOf(outer.shrunk(0.25));
    for (std::size_t side = 0; side < out.size(); ++side) {
        const std::size_t next = (side + 1) % out.size();
        mesh.addWall(out[side], out[next], bottom, top, finish);
        mesh.addWall(in[next], in[side], bottom, top, finish);
        mesh.addQuad({lift(out[side], top), lift(out[next], top), lift(in[next], top), lift(in[side], top)},
                     finish);
    }
}

/// A white P on a panel over the way in.
void addParkingSign(Mesh& mesh, const BuildingSite& site, QRgb colour) {
    const double front = site.halfDepth();
    const double top = site.building.height + kParapet;
    const double unit = std::min(0.62, top / 12);
    mesh.addBox(site.area({-3.5 * unit, 3.5 * unit}, {front, front + 0.2}), top - 8 * unit, top + 0.1,
                site.finish(colour, Blank, 1));
    const auto stroke = [&](Span along, Span down) {
        mesh.addWall(site.at(along.from * unit, front + 0.3), site.at(along.to * unit, front + 0.3),
                     top - down.to * unit, top - down.from * unit, site.finish(kCivicWhite, Blank, 1));
    };
    stroke({-1.8, -0.7}, {1, 7});
    stroke({-0.7, 1.4}, {1, 2});
    stroke({-0.7, 1.4}, {3.7, 4.7});
    stroke({0.9, 2}, {1.5, 4.2});
}

void addHippedRoof(Mesh& mesh, const Rect& eaves, double base, double rise, const Finish& finish) {
    const double run = std::min(eaves.size().x, eaves.size().y) * 0.4;
    const std::array low = cornersOf(eaves);
    const std::array high = cornersOf(eaves.shrunk(run));
    for (std::size_t side = 0; side < low.size(); ++side) {
        const std::size_t next = (side + 1) % low.size();
        mesh.addQuad({lift(low[side], base), lift(low[next], base), lift(high[next], base + rise),
                      lift(high[side], base + rise)},
                     finish);
    }
    mesh.addFloor(eaves.shrunk(run), base + rise, finish);
}

/// Steps, columns and a pediment, between those distances out.
void addPortico(BuildingShapes& shapes, const BuildingSite& site, double half, Span out, double top,
                const Finish& roof) {
    const Finish stone = site.finish(kCivicWhite, Blank, 0.25F);
    for (int step = 0; step < 3; ++step)
        shapes.trim.addBox(site.area({-half, half}, {out.from, out.to - 0.4 * step}), 0, 0.35 + 0.2 * step,
                           stone);
    const double front = out.to - 1;
    const double radius = std::min(0.75, half / 14);
    constexpr int kColumns = 6;
    for (int column = 0; column < kColumns; ++column)
        shapes.trim.addColumn(site.at((half - 1) * (2.0 * column / (kColumns - 1) - 1), front - 0.9), 0,
                              0.88 * top, radius, 0.85 * radius, 8, stone);
    shapes.trim.addWall(site.at(-1.4, out.from + 0.1), site.at(1.4, out.from + 0.1), 0, 0.55 * top,
                        site.finish(0x4a3528));

    shapes.shell.addWalls(site.area({-half, half}, {out.from, front}), 0.88 * top, top, stone);
    const double peak = top + std::min(kRoofAllowance, 0.35 * half);
    const auto point = [&](double along, double to, double height) {
        return lift(site.at(along, to), height);
    };
    shapes.shell.addTriangle(point(-half, front, top), point(half, front, top), point(0, front, peak), stone);
    shapes.shell.addTriangle(point(half, out.from, top), point(-half, out.from, top),
                             point(0, out.from, peak), stone);
    shapes.shell.addQuad({point(half, front, top), point(half, out.from, top), point(0, out.from, peak),
                          point(0, front, peak)},
                         roof);
    shapes.shell.addQuad({point(-half, out.from, top), point(-half, front, top), point(0, front, peak),
                          point(0, out.from, peak)},
                         roof);
}

void addDome(BuildingShapes& shapes, const BuildingSite& site, Vec2 middle, double radius, double base,
             QRgb colour) {
    constexpr int kRings = 5;
    constexpr int kFacets = 16;
    const double top = site.building.height + kRoofAllowance;
    const double rise = std::min(radius, 0.68 * (top - base));
    const double spring = top - rise;
    const Finish stone = site.finish(kCivicWhite, Blank, 0.25F);
    shapes.shell.addColumn(middle, base, spring, 1.06 * radius, 1.06 * radius, kFacets, stone);
    for (int ring = 0; ring < kRings; ++ring) {
        const double from = std::numbers::pi / 2 * ring / kRings;
        const double to = std::numbers::pi / 2 * (ring + 1) / kRings;
        shapes.shell.addColumn(middle, spring + rise * std::sin(from), spring + rise * std::sin(to),
                               radius * std::cos(from), radius * std::cos(to), kFacets,
                               site.finish(colour, Blank, 0.3F));
    }
    shapes.trim.addColumn(middle, top - 0.5, top + 0.3 * radius, 0.14 * radius, 0.14 * radius, 8, stone);
    shapes.trim.addColumn(middle, top + 0.3 * radius, top + 1.1 * radius, 0.18 * radius, 0, 8,
                          site.finish(kGold, Blank, 1));
    shapes.masses.push_back({Rect::around(middle, {radius, radius}), spring + rise / 2});
}

} // namespace

void addCarPark(BuildingShapes& shapes, const BuildingSite& site, QRgb livery) {
    const Rect& footprint = site.building.footprint;
    const double height = site.building.height;
    const Finish concrete = site.finish(kConcrete);
    const Rect core = footprint.shrunk(std::min(site.halfWidth(), site.halfDepth()) * 0.3);
    shapes.shell.addWalls(core, 0, height, site.finish(kGloom, Blank, 0.9F));
    shapes.shell.addFloor(footprint, kKerbHeight + 0.08, site.finish(kDeck));
    const int decks = std::max(1, static_cast<int>(std::lround(height / kDeckHeight)));
    for (int deck = 1; deck <= decks; ++deck) {
        const double level = height * deck / decks;
        shapes.shell.addFloor(footprint, level, site.finish(kDeck, Blank, 0.2F));
        addRim(shapes.shell, footprint, level - 0.35, level + kParapet, concrete);
    }
    const std::array corners = cornersOf(footprint.shrunk(0.2));
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 next = corners[(side + 1) % corners.size()];
        // An odd number, which leaves the way in clear.
        const int bays = 2 * static_cast<int>((next - corners[side]).length() / kColumnSpacing / 2) + 1;
        for (int bay = 0; bay < bays; ++bay)
            shapes.trim.addWalls(Rect::around(lerp(corners[side], next, 1.0 * bay / bays), {0.6, 0.6}), 0,
                                 height, concrete);
    }
    addParkingSign(shapes.trim, site, livery != 0 ? livery : kSignBlue);
    shapes.masses.push_back({footprint, height});
}

void addHall(BuildingShapes& shapes, const BuildingSite& site, QRgb livery) {
    const double width = site.halfWidth();
    const double depth = site.halfDepth();
    const double height = site.building.height;
    const Finish walls = site.finish(livery != 0 ? kBrick : kSandstone, Sashes);
    const Finish roof = site.finish(livery != 0 ? kSlate : kCopper);
    const auto addRange = [&](const Rect& area, double top) {
        shapes.addStoreys(area, 0, top, 3.2, 4.2, walls);
        shapes.shell.addBox(area.grown(0.3), top, top + 0.5, site.finish(kCivicWhite));
    };
    const auto addWing = [&](const Rect& area, double top) {
        addRange(area, top);
        addHippedRoof(shapes.shell, area, top + 0.5, std::min(3.0, 0.22 * height), roof);
    };
    const double centre = std::min(0.42 * width, 0.7 * depth);
    const double pavilion = std::min(0.28 * width, depth);
    for (const double side : {-1.0, 1.0}) {
        addWing(site.area({side * centre, side * (width - pavilion)}, {-0.85 * depth, 0.3 * depth}),
                0.52 * height);
        addWing(site.area({side * (width - pavilion), side * width}, {-depth, 0.85 * depth}), 0.6 * height);
    }
    addRange(site.area({-centre, centre}, {-depth, 0.5 * depth}), 0.66 * height);
    addPortico(shapes, site, 0.85 * centre, {0.5 * depth, depth}, 0.6 * height, roof);
    addDome(shapes, site, site.at(0, -0.25 * depth), 0.68 * centre, 0.66 * height,
            livery != 0 ? kGold : kCopper);
    if (livery != 0)
        shapes.trim.addWalls(site.area({-centre, centre}, {-depth, 0.5 * depth}).grown(0.35),
                             0.66 * height - 0.5, 0.66 * height, site.finish(livery));
}

} // namespace workaday
