#include "ui/scene/chunks.h"

#include "ui/scene/space.h"

namespace workaday {
namespace {

// In metres.
constexpr double kSmallCity = 800;
constexpr double kSmallIsland = 1000;
constexpr double kLargestFull = 400;
constexpr double kFullWithin = 300;
constexpr double kLargestPlain = 1600;
/// Room round the city for the river and for long shadows.
constexpr double kLitMargin = 90;
constexpr double kLeastLitReach = 400;
/// A map of no more than this is all drawn in full.
constexpr std::size_t kSmallMap = 2500;
constexpr double kSmallMapSide = 2000;

Rect squareRound(const Rect& area) {
    const double side = std::max(area.size().x, area.size().y);
    return side - std::min(area.size().x, area.size().y) < 0.01 ? area
                                                                : Rect::around(area.centre(), {side, side});
}

void divide(const Rect& area, QVector3D eye, double fullWithin, std::vector<Chunk>& chunks) {
    const double side = area.size().x;
    const double distance = (lift(area.nearestTo(groundOf(eye)), 0) - eye).length();
    if (side > kLargestPlain && distance > 3 * side)
        chunks.push_back({area, Detail::Rough});
    else if (side <= kLargestPlain && distance > fullWithin)
        chunks.push_back({area, Detail::Plain});
    else if (side <= kLargestFull)
        chunks.push_back({area, Detail::Full});
    else
        for (const Vec2 corner : {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}})
            divide(Rect::spanning(corner, area.centre()), eye, fullWithin, chunks);
}

/// It moves and grows in steps, so that it is seldom made again.
Rect litAround(Vec2 middle, double cameraDistance, const Rect& whole) {
    double reach = kLeastLitReach;
    while (reach < 1.3 * cameraDistance)
        reach *= 2;
    if (3 * reach > whole.size().x)
        return whole;
    const auto snapped = [&](double metres) { return std::round(2 * metres / reach) * reach / 2; };
    return Rect::around({snapped(middle.x), snapped(middle.y)}, {2 * reach, 2 * reach});
}

} // namespace

CityPlan planCity(const City& city, QVector3D eye, Vec2 middle) {
    const Rect whole = squareRound(city.bounds).grown(1);
    CityPlan plan{
        {}, litAround(middle, (eye - lift(middle, 0)).length(), squareRound(city.bounds).grown(kLitMargin))};
    // An island's houses stand far apart.
    const bool isAllInFull = city.atlas
                                 ? city.buildings.size() <= kSmallMap && whole.size().x <= kSmallMapSide
                                 : city.isIsland && whole.size().x <= kSmallIsland;
    if (whole.size().x <= kSmallCity)
        plan.chunks = {{whole, Detail::Full}};
    else
        divide(whole, eye, isAllInFull ? std::numeric_limits<double>::infinity() : kFullWithin, plan.chunks);
    std::erase_if(plan.chunks,
                  [&](const Chunk& chunk) { return !chunk.area.overlaps(city.bounds.grown(0.5)); });
    return plan;
}

} // namespace workaday
