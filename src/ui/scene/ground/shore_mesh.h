// An island's roads, its quay and sea wall, its bridges, and the sea.
#pragma once

#include "city/city.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// A street that runs past the bounds.
struct Bridge {
    /// On its centre line: at the sea wall, and at the exit.
    Vec2 shore;
    Vec2 end;
    double roadWidth = 0;

    Vec2 outward() const { return (end - shore).unit(); }
    /// Some way out from the sea wall, and to the right.
    Vec2 at(double out, double aside) const {
        return shore + outward() * out + outward().turnedRight() * aside;
    }
};

std::vector<Bridge> bridgesOf(const City& city);

/// The quay is left open at the holes.
Mesh shoreMesh(const City& city, std::vector<Rect> holes);
Mesh seaMesh(const City& city);

} // namespace workaday
