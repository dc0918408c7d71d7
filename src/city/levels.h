// Where a road or a lane is on a bridge or in a tunnel.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace workaday {

/// From each of the distances on, it is at that level. Before the first it is on the ground.
inline int levelAlong(std::span<const std::pair<float, std::int8_t>> levels, double along) {
    int level = 0;
    for (const auto& [first, its] : levels)
        level = first <= along ? int{its} : level;
    return level;
}

} // namespace workaday
