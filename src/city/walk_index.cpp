#include "city/walk_index.h"

#include <limits>

namespace workaday {
namespace {

constexpr double kSquareMetres = 64;

std::int64_t squareOf(double metres) {
    return static_cast<std::int64_t>(std::floor(metres / kSquareMetres));
}

std::int64_t keyOf(std::int64_t column, std::int64_t row) {
    return column * (std::int64_t{1} << 32) + row;
}

} // namespace

Spot spotNear(const WalkGraph& walks, EdgeId edge, Vec2 point) {
    const Vec2 a = walks.nodes[walks.edges[edge].a];
    const Vec2 span = walks.nodes[walks.edges[edge].b] - a;
    const double share = span == Vec2{} ? 0 : std::clamp((point - a).dot(span) / span.dot(span), 0.0, 1.0);
    return {edge, static_cast<Millimetres>(std::lround(share * walks.edges[edge].length))};
}

WalkIndex::WalkIndex(const WalkGraph& walks) : walks_(walks) {
    for (const EdgeId id : walks.edges.ids()) {
        const Edge& edge = walks.edges[id];
        const Rect bounds = Rect::spanning(walks.nodes[edge.a], walks.nodes[edge.b]);
        for (auto column = squareOf(bounds.low.x); column <= squareOf(bounds.high.x) && !edge.isClosed;
             ++column)
            for (auto row = squareOf(bounds.low.y); row <= squareOf(bounds.high.y); ++row)
                squares_[keyOf(column, row)].push_back(id);
    }
}

/// It searches rings of squares, until the next is further off than the best so far.
Spot WalkIndex::nearestTo(Vec2 point) const {
    std::pair<double, EdgeId> best{std::numeric_limits<double>::infinity(), {}};
    for (std::int64_t ring = 0; static_cast<double>(ring - 1) * kSquareMetres < best.first; ++ring) {
        for (std::int64_t east = -ring; east <= ring; ++east) {
            for (std::int64_t north = -ring; north <= ring; north += std::abs(east) == ring ? 1 : 2 * ring) {
                const auto square = squares_.find(keyOf(squareOf(point.x) + east, squareOf(point.y) + north));
                if (square == squares_.end())
                    continue;
                for (const EdgeId edge : square->second)
                    best = std::min(best,
                                    {(walks_.pointOf(spotNear(walks_, edge, point)) - point).length(), edge});
            }
        }
    }
    return spotNear(walks_, best.second, point);
}

} // namespace workaday
