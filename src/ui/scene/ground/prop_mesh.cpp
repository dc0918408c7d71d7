#include "ui/scene/ground/prop_mesh.h"

#include "base/dice.h"
#include "ui/scene/fair/fair_scenery.h"

namespace workaday {
namespace {

constexpr std::array<QRgb, 7> kLeaves{0x4f8f3f, 0x5f9e44, 0x447f3c, 0x6fa84a, 0x57943d, 0x7fae45, 0xa9b04a};
constexpr std::array<QRgb, 3> kNeedles{0x2f6b45, 0x377550, 0x2b5f43};
constexpr QRgb kBark = 0x6b5138;
constexpr QRgb kIron = 0x3a4048;
constexpr double kLeastFarTree = 1.6;
constexpr double kLampHeight = 4.4;

void addTree(Mesh& mesh, const Tree& tree) {
    Dice dice(0, Purpose("tree"), tree.variety);
    const Vec2 foot = tree.position;
    const double crownBase = tree.isConifer ? 1.4 : 2.2;
    const double crown = tree.height - crownBase;
    mesh.addColumn(foot, 0, crownBase + crown * 0.3, 0.06 + tree.radius * 0.07, 0.1, 4,
                   propFinish(kBark, foot));
    if (tree.isConifer) {
        const Finish needles = propFinish(dice.oneOf(kNeedles), foot);
        mesh.addColumn(foot, crownBase, crownBase + crown * 0.7, tree.radius, 0, 6, needles);
        mesh.addColumn(foot, crownBase + crown * 0.4, tree.height, tree.radius * 0.68, 0, 6, needles);
    } else {
        const Finish leaves = propFinish(dice.oneOf(kLeaves), foot);
        mesh.addBall(lift(foot, crownBase + crown / 2), tree.radius, crown / 2, dice.between(0, 6), leaves);
    }
}

void addFarTree(Mesh& mesh, const Tree& tree) {
    Dice dice(0, Purpose("tree"), tree.variety);
    const QRgb colour = tree.isConifer ? dice.oneOf(kNeedles) : dice.oneOf(kLeaves);
    mesh.addColumn(tree.position, 1.4, tree.height, 1.4 * tree.radius, 0, 4,
                   propFinish(colour, tree.position));
}

void addLamp(Mesh& mesh, Vec2 foot) {
    mesh.addColumn(foot, 0, kLampHeight, 0.08, 0.05, 3, propFinish(kIron, foot));
    mesh.addColumn(foot, kLampHeight, kLampHeight + 0.42, 0.13, 0.24, 4, propFinish(0xffe9bd, foot, 1));
    mesh.addColumn(foot, kLampHeight + 0.42, kLampHeight + 0.6, 0.3, 0, 4, propFinish(kIron, foot));
}

void addBench(Mesh& mesh, const Bench& bench) {
    const Vec2 half = bench.facing.turnedRight() * 0.9;
    const auto slab = [&](double back, double front) {
        return Rect::spanning(bench.position - half + bench.facing * back,
                              bench.position + half + bench.facing * front);
    };
    const Finish wood = propFinish(0x9a6b42, bench.position);
    mesh.addWalls(slab(-0.2, 0.2).shrunk(0.1), 0, 0.55, propFinish(kIron, bench.position));
    mesh.addBox(slab(-0.25, 0.25), 0.55, 0.63, wood);
    mesh.addBox(slab(-0.33, -0.25), 0.7, 1.1, wood);
}

void addFountain(Mesh& mesh, Vec2 foot) {
    const Finish stone = propFinish(0xcfcabf, foot);
    mesh.addColumn(foot, 0, 0.65, 2.4, 2.4, 12, stone);
    mesh.addColumn(foot, 0.65, 0.7, 2.05, 2.05, 12, propFinish(0x5aa7cf, foot, 0.15F));
    mesh.addColumn(foot, 0.7, 1.7, 0.3, 0.2, 6, stone);
    mesh.addColumn(foot, 1.7, 2, 0.2, 0.9, 8, stone);
}

} // namespace

Mesh propMesh(const Scenery& scenery, Detail detail) {
    Mesh mesh;
    if (detail != Detail::Full) {
        for (const Tree& tree : scenery.trees)
            if (detail == Detail::Plain && tree.radius > kLeastFarTree)
                addFarTree(mesh, tree);
        return mesh;
    }
    for (const Tree& tree : scenery.trees)
        addTree(mesh, tree);
    for (const Vec2 lamp : scenery.lamps)
        addLamp(mesh, lamp);
    for (const Bench& bench : scenery.benches)
        addBench(mesh, bench);
    for (const Vec2 fountain : scenery.fountains)
        addFountain(mesh, fountain);
    for (const Scenery::Run& run : scenery.runs)
        addRun(mesh, run);
    return mesh;
}

Mesh figureMesh() {
    // figure.vert colours each part, and tells them apart by their shine.
    enum Part { Hair, Trousers, Skin, Clothes };
    const auto part = [](Part kind, QVector2D joint = {}) {
        return Finish{0, joint, static_cast<float>(kind) / 3};
    };
    constexpr float kHip = 0.86F;
    constexpr float kShoulder = 1.42F;
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        mesh.addWalls(Rect::around({0.115 * side, 0}, {0.18, 0.2}), 0, kHip, part(Trousers, {side, kHip}));
        const Rect arm = Rect::around({0.32 * side, 0}, {0.12, 0.15});
        mesh.addBox(arm, 0.92, kShoulder, part(Clothes, {-side, kShoulder}));
        mesh.addWalls(arm.shrunk(0.015), 0.78, 0.92, part(Skin, {-side, kShoulder}));
    }
    mesh.addBox(Rect::around({}, {0.48, 0.3}), kHip - 0.06, kShoulder + 0.04, part(Clothes));
    mesh.addBall(lift({}, 1.64), 0.17, 0.2, 0, part(Skin));
    mesh.addBall(lift({0, 0.04}, 1.71), 0.175, 0.15, 0, part(Hair));
    return mesh;
}

Mesh dotMesh() {
    Mesh mesh;
    mesh.addQuad({{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}}, {});
    return mesh;
}

} // namespace workaday
