// People keeping out of each other's way. It is only drawn, and has no memory from frame to frame.
#pragma once

#include "ui/scene/people/figure.h"

#include <span>

namespace workaday {

/// Walkers keep to the right and swerve round whoever is in their way; those who stand shuffle apart.
/// `avoidance` runs from 0, where nobody is moved, to 1. Nobody is moved further than their room.
void stepAside(std::span<Figure> figures, double avoidance);

} // namespace workaday
