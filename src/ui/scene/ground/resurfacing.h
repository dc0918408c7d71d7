// The ground that drawn and removed streets have changed, as rectangles that replace what was generated.
#pragma once

#include "city/city.h"
#include "ui/scene/mesh.h"

namespace workaday {

class Resurfacing {
public:
    enum class Surface { Land, Pavement, Road };
    struct Cell {
        Rect area;
        Surface surface{};
    };

    Resurfacing(const City& site, const City& now);

    /// Those of nearby patches can overlap, and then agree.
    const std::vector<Cell>& cells() const { return cells_; }
    /// For Mesh::leaveOpen.
    std::vector<Rect> holesIn(const Rect& area) const;
    /// With their kerbs.
    void addTo(Mesh& mesh) const;

private:
    class Streets;

    void compare(const Rect& area, const Streets& before, const Streets& after);

    bool isFair_;
    std::vector<Cell> cells_;
    /// Each has the road on its right.
    std::vector<std::pair<Vec2, Vec2>> kerbs_;
};

} // namespace workaday
