#include "ui/scene/camera/framings.h"

#include "citygen/fairground.h"
#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/buildings/tower_mesh.h"

#include <QRectF>
#include <QtMath>

namespace workaday {
namespace {

/// About what the legend covers from the left, in pixels.
constexpr double kLegendWidth = 215;
/// An island opens as close as a city this many metres wide, so that its cars can be seen.
constexpr double kIslandInView = 640;
constexpr double kFairInView = 400;
constexpr double kMapInView = 1100;

/// Of the middle half of the buildings, since a sheet can be mostly fields or sea.
Orbit viewOfMap(const City& city, QSizeF size) {
    std::array<std::vector<double>, 2> spread{{{0}, {0}}};
    double tallest = 0;
    for (const Building& building : city.buildings) {
        spread[0].push_back(building.footprint.centre().x);
        spread[1].push_back(building.footprint.centre().y);
        tallest = std::max(tallest, building.height);
    }
    const auto quartile = [&](std::ptrdiff_t which) {
        const std::ptrdiff_t rank = std::ssize(spread[0]) * which / 4;
        for (std::vector<double>& values : spread)
            std::ranges::nth_element(values, values.begin() + rank);
        return Vec2{spread[0].begin()[rank], spread[1].begin()[rank]};
    };
    const double across = std::min(kMapInView, 1.1 * (quartile(3) - quartile(1)).length());
    const double narrowness = std::max(1.0, 1.55 * size.height() / size.width());
    const double distance = std::max((0.75 * across + 130) * narrowness, 3.6 * tallest);
    return {lift(quartile(2), 0), 24, 27, static_cast<float>(distance)};
}

/// Every tower from its door to its mast, and to the right of the legend.
Orbit viewOfTowers(const City& city, QSizeF size) {
    const double tallest = tallestTower(city);
    Vec2 middle;
    for (const Tower& tower : city.towers)
        middle = middle + city.buildings[tower.building].footprint.centre() *
                              (1.0 / static_cast<double>(city.towers.size()));
    const double clear = std::min(kLegendWidth, 0.55 * size.width());
    const QRectF room(clear, 8, size.width() - clear - 8, 0.9 * size.height());
    const double aside = std::clamp(clear / 2 * (900 - size.width()) / 400, 0.0, clear / 2) / size.height();
    Orbit orbit{{}, 32, 17, static_cast<float>(std::max(tallest, 0.9 * city.bounds.size().x))};
    const auto fits = [&] {
        const double metresHigh = 2 * orbit.distance * std::tan(qDegreesToRadians(kFieldOfView / 2));
        const double yaw = qDegreesToRadians(orbit.yaw);
        orbit.target =
            lift(middle - Vec2{std::cos(yaw), std::sin(yaw)} * (aside * metresHigh), 0.52 * tallest);
        const Viewpoint view(orbit.eye(), orbit.target, size);
        return std::ranges::all_of(city.towers, [&](const Tower& tower) {
            const Building& building = city.buildings[tower.building];
            return std::ranges::all_of(cornersOf(building.footprint), [&](Vec2 corner) {
                return room.contains(view.project(lift(corner, 0)).value_or(QPointF())) &&
                       room.contains(view.project(lift(corner, 1.08 * building.height)).value_or(QPointF()));
            });
        });
    };
    while (!fits() && orbit.distance < 12 * tallest)
        orbit.distance *= 1.02F;
    return orbit;
}

} // namespace

Orbit viewOfWholeCity(const City& city, QSizeF size) {
    const Rect area = city.river == Rect()
                          ? city.bounds
                          : Rect{city.bounds.low, {city.river.centre().x, city.bounds.high.y}};
    const auto across = static_cast<float>(std::max(area.size().x, city.atlas ? area.size().y : 0));
    Orbit orbit{lift(area.centre() + Vec2{0.03, -0.02} * across, 0), 24, 29, across};
    const auto fits = [&] {
        const Viewpoint view(orbit.eye(), orbit.target, size);
        const auto isSeen = [&](QVector3D point) {
            const std::optional<QPointF> pixel = view.project(point);
            return pixel && QRectF({}, size).contains(*pixel);
        };
        return std::ranges::all_of(cornersOf(area), [&](Vec2 corner) { return isSeen(lift(corner, 0)); }) &&
               std::ranges::all_of(city.buildings, [&](const Building& building) {
                   return building.isGone ||
                          isSeen(lift(building.footprint.centre(), building.height + kRoofAllowance));
               });
    };
    while (!fits() && orbit.distance < 12 * across)
        orbit.distance *= 1.02F;
    return orbit;
}

Orbit openingViewOf(const City& city, QSizeF size) {
    if (city.atlas)
        return viewOfMap(city, size);
    if (tallestTower(city) > city.bounds.size().x / 4)
        return viewOfTowers(city, size);
    const double across =
        city.isIsland ? std::min(city.bounds.size().x, kIslandInView) : city.bounds.size().x;
    const double narrowness = std::max(1.0, 1.55 * size.height() / size.width());
    if (isFairground(city)) { // from over the gate, and close enough to tell the stalls apart
        const double seen = std::min(across, kFairInView);
        return {lift(approachOf(city).centre() + Vec2{0.0, 0.3} * seen, 0), 18, 26,
                static_cast<float>((0.7 * seen + 20) * narrowness)};
    }
    double tallest = 0;
    for (const Building& building : city.buildings)
        tallest = std::max(tallest, building.height);
    const double distance = std::max((0.9 * across + 70) * narrowness, 3.6 * tallest);
    return {lift(Vec2{0.04, -0.02} * across, 0), 32, 25, static_cast<float>(distance)};
}

} // namespace workaday
