#include "ui/scene/fair/fair_scenery.h"

#include "citygen/fairground.h"
#include "ui/scene/fair/rigging.h"
#include "ui/scene/ground/prop_mesh.h"

namespace workaday {
namespace {

// In metres.
constexpr double kPanelLength = 4;
constexpr double kFenceHeight = 1.6;
constexpr double kStringHeight = 4.4;
constexpr double kBetweenTrees = 9;

/// The fence, and a belt of trees outside it.
void enclose(Vec2 from, Vec2 to, Scenery& scenery, Dice& dice) {
    const double length = (to - from).length();
    const double panels = std::ceil(length / kPanelLength);
    for (int panel = 0; panel < panels; ++panel)
        scenery.runs.push_back({lerp(from, to, panel / panels), lerp(from, to, (panel + 1) / panels), true});
    const Vec2 along = (to - from).unit();
    for (int tree = 1; (tree + 0.5) * kBetweenTrees < length; ++tree)
        if (const Vec2 offset{tree * kBetweenTrees + dice.between(-2.5, 2.5), dice.between(4, 11)};
            dice.chance(0.75))
            scenery.trees.push_back(
                treeAt(from + along * offset.x + along.turnedRight() * offset.y, {2, 3.4}, 0.15, dice));
}

/// Lamps stand where the lawn meets the midway, between pitches. Flags hang across to the next block north.
void lightBlock(const Rect& land, const Rect* beyond, Scenery& scenery) {
    for (const double east : {0.0, 1.0 / 3, 2.0 / 3, 1.0}) {
        scenery.lamps.insert(scenery.lamps.end(), {land.at(east, 0), land.at(east, 1)});
        if (beyond)
            scenery.runs.push_back({land.at(east, 1), beyond->at(east, 0), false});
    }
}

} // namespace

Scenery arrangeFair(const City& fair) {
    Scenery scenery;
    Dice dice(static_cast<std::int64_t>(fair.buildings.size()), Purpose("fair scenery"));
    for (auto block = fair.blocks.begin(); block != fair.blocks.end(); ++block) {
        const Rect land = block->kerb.shrunk(fair.pavementWidth);
        const auto north = std::find_if(block + 1, fair.blocks.end(), [&](const Block& other) {
            return other.kerb.low.x == block->kerb.low.x;
        });
        const Rect beyond = north == fair.blocks.end() ? Rect() : north->kerb.shrunk(fair.pavementWidth);
        lightBlock(land, north == fair.blocks.end() ? nullptr : &beyond, scenery);
        if (block->cover == Cover::Paving)
            plantPark(land, scenery, dice);
    }

    // Anticlockwise from the gate and back to it.
    const Rect approach = approachOf(fair);
    const auto [southWest, southEast, northEast, northWest] = cornersOf(fencedPartOf(fair));
    const std::array posts{approach.high, southEast, northEast, northWest, southWest, approach.at(0, 1)};
    for (std::size_t post = 1; post < posts.size(); ++post)
        enclose(posts[post - 1], posts[post], scenery, dice);
    scenery.lamps.insert(scenery.lamps.end(), {approach.at(0.05, 0.1), approach.at(0.95, 0.1)});
    return scenery;
}

void addRun(Mesh& mesh, const Scenery::Run& run) {
    using namespace rigging;
    const Finish white = propFinish(kCanvas, run.middle());
    if (run.isFence) {
        mesh.addColumn(run.from, 0, kFenceHeight + 0.2, 0.14, 0.14, 4, white);
        for (const double top : {0.4 * kFenceHeight, 0.7 * kFenceHeight, kFenceHeight})
            addSheet(mesh,
                     {lift(run.from, top - 0.25), lift(run.to, top - 0.25), lift(run.to, top),
                      lift(run.from, top)},
                     white);
        return;
    }
    const auto flags = static_cast<std::size_t>(std::max(2.0, (run.to - run.from).length() / 0.75));
    const auto at = [&](double flag, double drop) {
        const double share = flag / static_cast<double>(flags);
        return lift(lerp(run.from, run.to, share), kStringHeight - 2.4 * share * (1 - share) - drop);
    };
    for (std::size_t flag = 0; flag < flags; ++flag) {
        const auto start = static_cast<double>(flag);
        const Finish cloth = propFinish(kPaints[flag % kPaints.size()], run.middle(), 0.9F);
        mesh.addTriangle(at(start, 0), at(start + 0.5, 0.55), at(start + 1, 0), cloth);
        mesh.addTriangle(at(start + 1, 0), at(start + 0.5, 0.55), at(start, 0), cloth);
    }
}

} // namespace workaday
