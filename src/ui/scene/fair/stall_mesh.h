// Stalls, rows of toilet cabins, and stages.
#pragma once

#include "ui/scene/buildings/building_site.h"

namespace workaday {

/// A counter under a striped roof, whose shape goes by the kind's rank.
void addStall(BuildingShapes& shapes, const BuildingSite& site, const KindLook& look);
void addToilets(BuildingShapes& shapes, const BuildingSite& site, QRgb colour);
/// A band under an arched roof, between two stacks of speakers.
void addStage(BuildingShapes& shapes, const BuildingSite& site, QRgb colour);

} // namespace workaday
