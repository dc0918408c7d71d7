#include "ui/scene/map/map_land.h"

#include "city/atlas.h"
#include "ui/scene/ground/scenery.h"
#include "ui/scene/map/layers.h"

#include <ranges>

namespace workaday {
namespace {

using namespace ground;

/// In metres.
constexpr double kBankWidth = 1.2;
constexpr Finish kBank = inLayer(Layer::Bank, finishOf(0xa8a08c, Plain, 0.05F));
constexpr Finish kWater = inLayer(Layer::Water, {0x2f6f94});

Finish finishFor(Surface surface) {
    switch (surface) {
    case Surface::Gardens: return inLayer(Layer::Gardens, finishOf(0x7c9f5e, Plain, 0.16F));
    case Surface::Yard: return inLayer(Layer::Yard, finishOf(0xaaa59b, Plain, 0.06F));
    case Surface::Field: return inLayer(Layer::Field, finishOf(0xa3b56a, Plain, 0.1F));
    case Surface::Grass: return inLayer(Layer::Grass, kLawn);
    case Surface::Wood: return inLayer(Layer::Wood, finishOf(0x567f44, Plain, 0.2F));
    case Surface::Sand: return inLayer(Layer::Sand, kGravel);
    case Surface::Pitch: return inLayer(Layer::Pitch, finishOf(0x5a9e62, Plain, 0.04F));
    case Surface::Water: return kWater;
    case Surface::Parking: return inLayer(Layer::Parking, finishOf(0x7a7c82, Plain, 0.05F));
    case Surface::Square: break;
    }
    return inLayer(Layer::Square, finishOf(0xc6b9a6, Slabs, 0.05F));
}

/// It lies over whatever overshoots the sheet: a pale margin, and then a plain that goes to the horizon.
void addFrame(Mesh& mesh, const City& site) {
    constexpr int kWedges = 8;
    const double horizon = horizonRadius(site);
    const std::array edge = cornersOf(site.bounds);
    const std::array margin = cornersOf(site.bounds.grown(horizon / 400));
    for (std::size_t side = 0; side < edge.size(); ++side) {
        const std::size_t next = (side + 1) % edge.size();
        for (int wedge = 0; wedge < kWedges; ++wedge) {
            const auto ends = [&](const std::array<Vec2, 4>& corners) {
                return std::pair(lerp(corners[side], corners[next], 1.0 * wedge / kWedges),
                                 lerp(corners[side], corners[next], (wedge + 1.0) / kWedges));
            };
            const auto [a, b] = ends(edge);
            const auto [c, d] = ends(margin);
            mesh.addQuad({lift(b, 0), lift(a, 0), lift(c, 0), lift(d, 0)},
                         inLayer(Layer::Frame, finishOf(0xdad6c8, Plain, 0)));
            mesh.addQuad({lift(d, 0), lift(c, 0), lift(c.unit() * (1.02 * horizon), 0),
                          lift(d.unit() * (1.02 * horizon), 0)},
                         inLayer(Layer::Frame, finishOf(0x94aa78, Plain, 0)));
        }
    }
}

} // namespace

bool isBuiltUp(const City& site) {
    constexpr double kLeastShare = 0.2;
    double built = 0;
    double land = site.bounds.size().x * site.bounds.size().y;
    for (const Structure& structure : site.atlas->structures)
        built += areaOf(structure.footprint);
    for (const MapArea& area : site.atlas->areas)
        land -= area.surface == Surface::Water ? area.plan.area() : 0;
    return built > kLeastShare * land;
}

/// The upper layers come first, so that what they hide is not shaded.
Mesh mapLandMesh(const City& site) {
    Mesh mesh;
    addFrame(mesh, site);
    for (const MapArea& area : std::views::reverse(site.atlas->areas)) {
        if (area.surface != Surface::Water) {
            addArea(mesh, area.plan, finishFor(area.surface));
            continue;
        }
        for (Ring ring : area.plan.rings) {
            ring.insert(ring.end(), {ring[0], ring[1]});
            addBand(mesh, ring, 2 * kBankWidth, kBank);
        }
    }
    for (const MapLine& line : site.atlas->lines)
        if (line.kind == MapLine::Kind::Stream)
            addBand(mesh, line.points, line.width + kBankWidth, kBank);
    mesh.addFloor(site.bounds.grown(1), 0,
                  inLayer(Layer::Sheet, isBuiltUp(site) ? finishOf(0xaeaa9f, Plain, 0.02F)
                                                        : finishOf(0x86a562, Plain, 0.06F)));
    return mesh;
}

Mesh mapWaterMesh(const City& site) {
    Mesh mesh;
    for (const MapArea& area : site.atlas->areas)
        if (area.surface == Surface::Water)
            addArea(mesh, area.plan, kWater);
    for (const MapLine& line : site.atlas->lines)
        if (line.kind == MapLine::Kind::Stream)
            addBand(mesh, line.points, line.width, kWater);
    return mesh;
}

} // namespace workaday
