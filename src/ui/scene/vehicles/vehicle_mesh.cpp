#include "ui/scene/vehicles/vehicle_mesh.h"

#include "traffic/signals.h"

#include <numbers>

namespace workaday {
namespace {

constexpr Finish kPaint{0xffffff, {1, 0}};
constexpr Finish kHeadlight{0xfff6dc, {2, 0}};
constexpr Finish kTailLight{0xff1408, {3, 0}};
constexpr Finish kGlass{0x2c3f52};
constexpr Finish kTyre{0x1b1c1f};
constexpr Finish kHub{0xa9adb3};
constexpr Finish kChassis{0x303236};
constexpr Finish kCargo{0xe9e7e1};

/// A level cut through a body.
struct Deck {
    float height;
    float back;
    float front;
    float halfWidth;

    /// Anticlockwise from above.
    std::array<QVector3D, 4> corners() const {
        return {{{-halfWidth, height, front},
                 {halfWidth, height, front},
                 {halfWidth, height, back},
                 {-halfWidth, height, back}}};
    }
};

void addBlock(Mesh& mesh, const Deck& bottom, const Deck& top, const Finish& sides, const Finish& lid) {
    const std::array low = bottom.corners();
    const std::array high = top.corners();
    for (std::size_t side = 0; side < 4; ++side)
        mesh.addQuad({low[side], low[(side + 1) % 4], high[(side + 1) % 4], high[side]}, sides);
    mesh.addQuad(high, lid);
}

/// Both wheels as one drum, since what lies between them is hidden.
void addAxle(Mesh& mesh, float along, float radius, float halfWidth) {
    constexpr int kSides = 8;
    const auto rim = [&](int side, float across, float share) {
        const double angle = 2 * std::numbers::pi * (side + 0.5) / kSides;
        return QVector3D(across, radius * (0.92F + share * static_cast<float>(std::cos(angle))),
                         along + radius * share * static_cast<float>(std::sin(angle)));
    };
    for (int side = 1; side < kSides - 2; ++side)
        mesh.addQuad({rim(side, halfWidth, 1), rim(side, -halfWidth, 1), rim(side + 1, -halfWidth, 1),
                      rim(side + 1, halfWidth, 1)},
                     kTyre);
    for (const int way : {1, -1}) {
        const float across = halfWidth * static_cast<float>(way);
        for (int side = 1; side < kSides - 1; side += 2)
            mesh.addQuad({rim(0, across, 1), rim(way * side, across, 1), rim(way * (side + 1), across, 1),
                          rim(way * (side + 2), across, 1)},
                         kTyre);
        const float proud = across * 1.01F;
        mesh.addQuad({rim(0, proud, 0.55F), rim(2 * way, proud, 0.55F), rim(4 * way, proud, 0.55F),
                      rim(6 * way, proud, 0.55F)},
                     kHub);
    }
}

/// On the end of a body, looking away from its middle.
void addPanel(Mesh& mesh, QVector3D middle, float halfWidth, float halfHeight, const Finish& finish) {
    const QVector3D aside(middle.z() > 0 ? halfWidth : -halfWidth, 0, 0);
    const QVector3D up(0, halfHeight, 0);
    mesh.addQuad({middle - aside - up, middle + aside - up, middle + aside + up, middle - aside + up},
                 finish);
}

void addLights(Mesh& mesh, float end, float halfWidth, float height) {
    const float proud = end + 0.02F;
    for (const float across : {0.27F - halfWidth, halfWidth - 0.27F}) {
        addPanel(mesh, {across, height, proud}, 0.22F, 0.09F, kHeadlight);
        addPanel(mesh, {across, height, -proud}, 0.24F, 0.1F, kTailLight);
    }
    addPanel(mesh, {0, height - 0.08F, proud}, halfWidth - 0.56F, 0.12F, kChassis);
}

void addCar(Mesh& mesh, float end, float side) {
    const Deck waist{0.76F, -end, end, side};
    const Deck sill{0.94F, 0.1F - end, end - 0.95F, side - 0.05F};
    addBlock(mesh, {0.24F, -end, end, side}, waist, kPaint, kPaint);
    addBlock(mesh, waist, sill, kPaint, kPaint);
    const Deck eaves{1.39F, 0.95F - end, end - 1.8F, side - 0.2F};
    addBlock(mesh, {0.94F, 0.4F - end, sill.front - 0.08F, sill.halfWidth}, eaves, kGlass, kPaint);
    addBlock(mesh, eaves, {1.45F, eaves.back + 0.15F, eaves.front - 0.15F, side - 0.27F}, kPaint, kPaint);
    for (const float along : {0.85F - end, end - 0.85F})
        addAxle(mesh, along, 0.35F, side + 0.02F);
    addLights(mesh, end, side, 0.64F);
}

void addVan(Mesh& mesh, float end, float side) {
    const Deck waist{0.95F, -end, end, side};
    const Deck sill{1.25F, -end, end - 0.7F, side};
    const float cab = end - 2;
    addBlock(mesh, {0.3F, -end, end, side}, waist, kPaint, kPaint);
    addBlock(mesh, waist, sill, kPaint, kPaint);
    addBlock(mesh, {1.25F, cab, sill.front, side}, {1.95F, cab, end - 1.3F, side - 0.08F}, kGlass, kPaint);
    addBlock(mesh, {1.25F, -end, cab, side}, {2.15F, 0.05F - end, cab + 0.1F, side - 0.06F}, kPaint, kPaint);
    addPanel(mesh, {0, 1.65F, -end}, side - 0.3F, 0.22F, kGlass);
    for (const float along : {1.1F - end, end - 1})
        addAxle(mesh, along, 0.39F, side + 0.02F);
    addLights(mesh, end, side, 0.8F);
}

void addLorry(Mesh& mesh, float end, float side) {
    const float cab = end - 1.9F;
    const Deck sill{1.65F, cab, end, side - 0.04F};
    const Deck eaves{2.4F, cab, end - 0.22F, side - 0.08F};
    addBlock(mesh, {0.5F, -end, cab, side - 0.06F}, {1.1F, -end, cab, side - 0.06F}, kChassis, kChassis);
    addBlock(mesh, {0.4F, cab, end, sill.halfWidth}, sill, kPaint, kPaint);
    addBlock(mesh, sill, eaves, kGlass, kPaint);
    addBlock(mesh, eaves, {2.85F, cab, end - 0.9F, side - 0.15F}, kPaint, kPaint);
    const Deck stripe{1.55F, -end, cab - 0.2F, side};
    addBlock(mesh, {1.1F, -end, stripe.front, side}, stripe, kPaint, kPaint);
    addBlock(mesh, stripe, {3.3F, -end, stripe.front, side}, kCargo, kCargo);
    for (const float along : {1.3F - end, 2.5F - end, end - 1.3F})
        addAxle(mesh, along, 0.53F, side);
    addLights(mesh, end, side - 0.05F, 0.8F);
}

} // namespace

Mesh vehicleMesh(VehicleKind kind) {
    const Build& build = kUsualVehicles[static_cast<std::size_t>(kind)].first;
    const auto add = kind == VehicleKind::Car ? addCar : kind == VehicleKind::Van ? addVan : addLorry;
    Mesh mesh;
    add(mesh, build.length / 2, build.width / 2);
    return mesh;
}

Mesh beamMesh() {
    Mesh mesh;
    mesh.addQuad({{{3, 0.2F, 0}, {-3, 0.2F, 0}, {-3, 0.2F, 14}, {3, 0.2F, 14}}}, {}, {-1, 0}, {1, 1});
    return mesh;
}

Mesh signalMesh() {
    Mesh mesh;
    mesh.addColumn({}, 0, 2.3, 0.07, 0.06, 5, kChassis);
    mesh.addBox(Rect::around({}, {0.42, 0.3}), 2.3, 3.45, kTyre);
    mesh.addBox(Rect::around({}, {0.46, 0.34}), 3.45, 3.55, {0xffffff, {-1, 0}});
    float height = 2.52F;
    for (const Signal signal : {Signal::Green, Signal::Amber, Signal::Red}) {
        addPanel(mesh, {0, height, 0.17F}, 0.15F, 0.15F, {0xffffff, {static_cast<float>(signal), 0}});
        height += 0.36F;
    }
    return mesh;
}

} // namespace workaday
