// The paint on the roads: centre lines, zebras, and the lines at which vehicles stop or give way.
#pragma once

#include "ui/scene/chunks.h"
#include "ui/scene/ground/ground_finishes.h"

namespace workaday {

inline constexpr Finish kStripedPaint = ground::finishOf(0x53565e, ground::Stripes, 0.05F);
inline constexpr Finish kSolidPaint = ground::finishOf(0xe4e4e4, ground::Plain, 0);

enum class LaneEnd { Open, GiveWay, Stop };

/// A lane with priority ends in no line, and nor does one at a bend or an exit.
IdVector<LaneId, LaneEnd> laneEndsOf(const Roads& roads);

void addRoadMarkings(Mesh& mesh, const City& city, const Chunk& chunk);
void addCentreLine(Mesh& mesh, Vec2 from, Vec2 to);

} // namespace workaday
