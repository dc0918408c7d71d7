// Where someone who is not walking in the street is shown: at a place, in its line, at a kerb, or in a tower.
#pragma once

#include "mind/person.h"
#include "ui/scene/people/figure.h"

namespace workaday {

/// A driver is where they got in; the vehicles know where they have come to.
Figure stillFigureOf(const Person& person);

/// Whether those who stay there are drawn. At a gate they are out of the city.
bool showsVisitors(PlaceId place, const World& world);

/// The unit of a tower that a point on its walls or roof is nearest to.
PlaceId unitNear(Vec2 point, double height, TowerId tower, const World& world);

} // namespace workaday
