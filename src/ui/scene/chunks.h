// Cuts the city into squares, small and detailed near the camera, and large and simple far from it.
#pragma once

#include "city/city.h"

#include <QVector3D>

namespace workaday {

enum class Detail {
    /// Towers, and a slab for each block of houses.
    Rough,
    /// Walls, roofs and the larger trees.
    Plain,
    Full,
};

struct Chunk {
    Rect area;
    Detail detail = Detail::Full;

    bool operator==(const Chunk&) const = default;

    /// Each point belongs to one chunk of a plan: one outside the city, to the nearest.
    bool holds(Vec2 point, const City& city) const {
        point = city.bounds.nearestTo(point);
        return area.contains(point) && point.x < area.high.x && point.y < area.high.y;
    }
};

struct CityPlan {
    std::vector<Chunk> chunks;
    /// The square that has shadows and lamplight. Their maps have a fixed size, so it closes in with the
    /// camera.
    Rect lit;

    bool operator==(const CityPlan&) const = default;
};

/// `middle` is the ground that the camera looks at. A small city is always one chunk, in full.
CityPlan planCity(const City& city, QVector3D eye, Vec2 middle);

} // namespace workaday
