#include "base/polyline.h"

#include <limits>

namespace workaday {

Polyline::Polyline(std::span<const Vec2> points) {
    constexpr double kSamePoint = 1e-6;
    for (const Vec2 point : points) {
        const double step = points_.empty() ? 0 : (point - points_.back()).length();
        if (!points_.empty() && step < kSamePoint)
            continue;
        distances_.push_back(points_.empty() ? 0 : distances_.back() + step);
        points_.push_back(point);
    }
    if (points_.size() == 1) {
        points_.push_back(points_.front() + Vec2{kSamePoint, 0});
        distances_.push_back(kSamePoint);
    }
}

std::size_t Polyline::pieceAt(double along) const {
    return static_cast<std::size_t>(std::lower_bound(distances_.begin() + 1, distances_.end() - 1, along) -
                                    distances_.begin());
}

Vec2 Polyline::pointAt(double along) const {
    const std::size_t next = pieceAt(along);
    return lerp(points_[next - 1], points_[next],
                (along - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

Vec2 Polyline::directionAt(double along) const {
    const std::size_t next = pieceAt(along);
    return (points_[next] - points_[next - 1]).unit();
}

double Polyline::alongOf(Vec2 point) const {
    std::pair nearest{std::numeric_limits<double>::max(), 0.0};
    for (std::size_t next = 1; next < points_.size(); ++next) {
        const Vec2 step = points_[next] - points_[next - 1];
        const double share = std::clamp((point - points_[next - 1]).dot(step) / step.dot(step), 0.0, 1.0);
        const Vec2 gap = points_[next - 1] + step * share - point;
        nearest = std::min(nearest, {gap.dot(gap), distances_[next - 1] +
                                                       share * (distances_[next] - distances_[next - 1])});
    }
    return nearest.second;
}

std::vector<Vec2> Polyline::between(double from, double to) const {
    constexpr double kShortestPiece = 0.05;
    const auto [first, last] = std::minmax(from, to);
    std::vector<Vec2> part{pointAt(first)};
    for (std::size_t index = pieceAt(first);
         index + 1 < points_.size() && distances_[index] < last - kShortestPiece; ++index)
        if (distances_[index] > first + kShortestPiece)
            part.push_back(points_[index]);
    part.push_back(pointAt(last));
    if (to < from)
        std::ranges::reverse(part);
    return part;
}

std::vector<Vec2> Polyline::shifted(double aside) const {
    std::vector<Vec2> beside;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const std::size_t last = std::max<std::size_t>(index, 1);
        const std::size_t next = std::min(index + 1, points_.size() - 1);
        const Vec2 before = (points_[last] - points_[last - 1]).unit();
        const Vec2 after = (points_[next] - points_[next - 1]).unit();
        // A mitre, which is cut short at a corner sharper than a right angle.
        const Vec2 point =
            points_[index] + (before + after).turnedRight() * (aside / std::max(1.0, 1 + before.dot(after)));
        // The inside of a tight bend would run backward.
        if (beside.empty() || (point - beside.back()).dot(before) > 0)
            beside.push_back(point);
        else if (index + 1 == points_.size() && beside.size() > 1)
            beside.back() = point;
    }
    if (beside.size() == 1)
        beside.push_back(points_.back() + directionAt(length()).turnedRight() * aside);
    return beside;
}

std::vector<Vec2> simplified(std::span<const Vec2> points, double tolerance) {
    if (points.size() < 3)
        return {points.begin(), points.end()};
    std::vector<Vec2> kept{points.front()};
    std::size_t first = 0;
    for (std::vector<std::size_t> ends{points.size() - 1}; !ends.empty();) {
        std::pair furthest{tolerance, std::size_t{0}};
        for (std::size_t index = first + 1; index < ends.back(); ++index)
            furthest = std::max(furthest,
                                {distanceToLine(points[index], points[first], points[ends.back()]), index});
        if (furthest.first > tolerance) {
            ends.push_back(furthest.second);
        } else {
            kept.push_back(points[first = ends.back()]);
            ends.pop_back();
        }
    }
    return kept;
}

Rect boundsOf(std::span<const Vec2> points) {
    Rect bounds{points.front(), points.front()};
    for (const Vec2 point : points)
        bounds = {Rect::spanning(bounds.low, point).low, Rect::spanning(bounds.high, point).high};
    return bounds;
}

} // namespace workaday
