// Finds bodies that overlap. It knows their shapes and none of the rules that keep them apart.
#pragma once

#include "base/oriented_box.h"

#include <cstdint>
#include <vector>

namespace workaday {

struct Body {
    OrientedBox box;
    /// A vehicle's number or a person's.
    std::uint32_t number = 0;
    bool isOnFoot = false;
    /// Vehicles pass over and under those at other levels.
    int level = 0;
};

struct Collision {
    std::uint32_t vehicle = 0;
    std::uint32_t other = 0;
    bool isWithPerson = false;

    bool operator==(const Collision&) const = default;
};

inline Body bodyOnFoot(std::uint32_t person, Vec2 point) {
    return {{point, {1, 0}, 0.25, 0.25}, person, true};
}

/// People may overlap each other.
std::vector<Collision> findCollisions(const std::vector<Body>& bodies);

} // namespace workaday
