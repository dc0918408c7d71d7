#include "ui/scene/picking.h"

#include "ui/scene/building_mesh.h"
#include "ui/scene/figure_table.h"
#include "ui/scene/prop_mesh.h"
#include "ui/scene/still_figure.h"

namespace workaday {
namespace {

constexpr double kReachInPixels = 5;
/// A cosine. Someone beside the camera is projected so large that they would seem to cover the whole view.
constexpr float kRoughlyAhead = 0.8F;

struct Hit {
    PlaceId place;
    float distance = std::numeric_limits<float>::infinity();
};

Hit firstPlaceOn(const Ray& ray, const City& city) {
    Hit first;
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        if (place.tower && id != city.firstUnitOf(place.tower))
            continue;
        const double height = place.building ? city.buildings[place.building].height + 1 : kKerbHeight;
        if (const std::optional<float> distance = ray.distanceTo(place.grounds, height);
            distance && *distance < first.distance)
            first = {id, *distance};
    }
    return first;
}

/// How many pixels the pointer is from the figure's outline; negative inside it.
std::optional<double> pixelsFrom(QPointF pixel, const Figure& figure, const Viewpoint& view) {
    const QVector3D foot = lift(figure.position, figure.height);
    const double height = kFigureHeight * figureScale((foot - view.eye()).length());
    const std::optional<QPointF> bottom = view.project(foot);
    const std::optional<QPointF> top = view.project(lift(figure.position, figure.height + height));
    if (!bottom || !top)
        return std::nullopt;
    const Vec2 body{top->x() - bottom->x(), top->y() - bottom->y()};
    const Vec2 pointer{pixel.x() - bottom->x(), pixel.y() - bottom->y()};
    const double along = std::clamp(pointer.dot(body.unit()), 0.0, body.length());
    return (pointer - body.unit() * along).length() - body.length() * 0.2;
}

bool canBeSeen(const Figure& figure, const Viewpoint& view, const City& city) {
    const QVector3D toHead = lift(figure.position, figure.height + kFigureHeight) - view.eye();
    const float allowance = toHead.length() > kDotsFrom ? kDotsShowThrough : 0;
    return firstPlaceOn({view.eye(), toHead.normalized()}, city).distance + allowance >= toHead.length();
}

} // namespace

Selection pick(QPointF pixel, const Viewpoint& view, std::span<const Figure> figures, const World& world) {
    const City& city = world.city();
    PersonId nearest;
    double toBeat = kReachInPixels;
    const Ray ray = view.rayThrough(pixel);
    const QVector3D ahead = (ray.at(1) - view.eye()).normalized();
    for (const Figure& figure : figures) {
        const QVector3D toMiddle = lift(figure.position, figure.height + kFigureHeight / 2) - view.eye();
        if (QVector3D::dotProduct(toMiddle.normalized(), ahead) < kRoughlyAhead)
            continue;
        const std::optional<double> pixels = pixelsFrom(pixel, figure, view);
        if (pixels && *pixels < toBeat && canBeSeen(figure, view, city)) {
            nearest = figure.person;
            toBeat = *pixels;
        }
    }
    if (nearest)
        return Selection::following(nearest);
    const auto [place, distance] = firstPlaceOn(ray, city);
    if (!place || !city.places[place].tower)
        return {.place = place};
    return {.place =
                unitNear(groundOf(ray.at(distance)), ray.at(distance).y(), city.places[place].tower, world)};
}

} // namespace workaday
