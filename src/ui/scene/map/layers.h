// A map's ground all lies at one height, in layers. ground.vert moves each away from the eye by its number,
// which parts them at any distance, as no difference in height could.
#pragma once

#include "base/polygon.h"
#include "ui/scene/ground/ground_finishes.h"

#include <span>

namespace workaday {

/// From the top down.
enum class Layer {
    Frame,
    // On bridges.
    HighZebras,
    HighLines,
    HighAsphalt,
    Deck,
    Parapet,
    Shade,
    // On the ground. Zebras that overlap would flicker in one layer.
    Zebras,
    OtherZebras,
    Rails,
    Lines,
    Asphalt,
    Kerb,
    Steps,
    Pavement,
    Service,
    Ballast,
    NewLawn,
    Earth,
    Square,
    Parking,
    Water,
    Bank,
    Pitch,
    Sand,
    Wood,
    Grass,
    Field,
    Yard,
    Gardens,
    Sheet,
};

constexpr Finish inLayer(Layer layer, Finish finish) {
    finish.shine = static_cast<float>(layer);
    return finish;
}

void addArea(Mesh& mesh, const Polygon& polygon, const Finish& finish);
void addDisc(Mesh& mesh, Vec2 centre, double radius, const Finish& finish);
/// With square ends. Its pattern runs between those counts along it, and that far to each side.
void addStrip(Mesh& mesh, Vec2 from, Vec2 to, double width, const Finish& finish, QVector2D counts = {},
              float across = 0);
/// Fills the outside of the bend between two strips.
void addBend(Mesh& mesh, Vec2 before, Vec2 corner, Vec2 after, double width, const Finish& finish);
/// Strips and their bends.
void addBand(Mesh& mesh, std::span<const Vec2> points, double width, const Finish& finish);

} // namespace workaday
