// Finds which of many things on the ground may reach into an area.
#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace workaday {

/// It holds numbers, each in the squares that its bounds reach into.
class BoxGrid {
public:
    /// In metres.
    explicit BoxGrid(double side) : side_(side) {}

    void add(std::size_t number, const Rect& bounds);
    /// In the squares along a line, so that a long slanting one does not fill its bounds.
    void addLine(std::size_t number, Vec2 from, Vec2 to, double reach = 0);

    /// In order and each once. Some may lie a little outside.
    std::vector<std::uint32_t> near(const Rect& area) const;

private:
    void forEachSquare(const Rect& area, const auto& visit) const;

    double side_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> squares_;
};

} // namespace workaday
