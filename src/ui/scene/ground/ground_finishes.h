// What the ground is made of, as ground.frag draws it.
#pragma once

#include "ui/scene/mesh.h"

namespace workaday::ground {

/// The patterns of ground.frag. What is vivid keeps its colour at night and under an overlay.
enum Pattern { Vivid = -1, Plain, Slabs, Stripes };

constexpr Finish finishOf(QRgb colour, Pattern pattern, float mottling) {
    return {colour, {static_cast<float>(pattern), mottling}};
}
inline constexpr Finish kAsphalt = finishOf(0x53565e, Plain, 0.05F);
inline constexpr Finish kPavement = finishOf(0xbdb9b1, Slabs, 0.03F);
inline constexpr Finish kKerb = finishOf(0xa5a29c, Plain, 0);
inline constexpr Finish kSquare = finishOf(0xb9ada0, Slabs, 0.05F);
inline constexpr Finish kBoardwalk = finishOf(0xd2bd9a, Slabs, 0.06F);
inline constexpr Finish kGravel = finishOf(0xd6c8a4, Plain, 0.06F);
inline constexpr Finish kMidway = finishOf(0xcdbb98, Plain, 0.08F);
inline constexpr Finish kLawn = finishOf(0x74a84f, Plain, 0.16F);
inline constexpr Finish kGarden = finishOf(0x6c9a50, Plain, 0.16F);

/// Enough for a layer to stay clear of the one under it from any distance.
inline constexpr double kLayer = 0.03;

} // namespace workaday::ground
