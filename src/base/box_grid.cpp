#include "base/box_grid.h"

namespace workaday {

void BoxGrid::forEachSquare(const Rect& area, const auto& visit) const {
    const auto squareOf = [&](double metres) {
        return static_cast<std::int32_t>(std::floor(metres / side_));
    };
    for (std::int32_t column = squareOf(area.low.x); column <= squareOf(area.high.x); ++column)
        for (std::int32_t row = squareOf(area.low.y); row <= squareOf(area.high.y); ++row)
            visit(std::uint64_t{static_cast<std::uint32_t>(column)} << 32U | static_cast<std::uint32_t>(row));
}

void BoxGrid::add(std::size_t number, const Rect& bounds) {
    forEachSquare(bounds, [&](std::uint64_t key) {
        if (std::vector<std::uint32_t>& square = squares_[key]; square.empty() || square.back() != number)
            square.push_back(static_cast<std::uint32_t>(number));
    });
}

void BoxGrid::addLine(std::size_t number, Vec2 from, Vec2 to, double reach) {
    const int pieces = 1 + static_cast<int>((to - from).length() / side_);
    for (int piece = 0; piece < pieces; ++piece)
        add(number, Rect::spanning(lerp(from, to, static_cast<double>(piece) / pieces),
                                   lerp(from, to, (piece + 1.0) / pieces))
                        .grown(reach));
}

std::vector<std::uint32_t> BoxGrid::near(const Rect& area) const {
    std::vector<std::uint32_t> found;
    forEachSquare(area, [&](std::uint64_t key) {
        if (const auto square = squares_.find(key); square != squares_.end())
            found.insert(found.end(), square->second.begin(), square->second.end());
    });
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace workaday
