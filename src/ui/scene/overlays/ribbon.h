// Lines on the ground that keep much the same width on the screen.
#pragma once

#include "ui/scene/mesh.h"

#include <span>

namespace workaday {

/// For a wider ribbon under a route, which parts it from whatever it crosses.
inline constexpr QRgb kRibbonEdge = 0x141a26;
/// As the ring round the selection.
inline constexpr QRgb kRibbonOfSelection = 0xffd633;

/// The width is at most 1. It is drawn over ribbons of a lower layer.
void addRibbon(Mesh& mesh, std::span<const Vec2> points, QRgb colour, float width, double layer);

} // namespace workaday
