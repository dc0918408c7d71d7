#include "ui/scene/picking.h"

#include "city/lookup.h"
#include "ui/scene/ground/prop_mesh.h"
#include "ui/scene/map/solids.h"
#include "ui/scene/people/figure_table.h"
#include "ui/scene/people/still_figure.h"

#include <QLineF>

namespace workaday {
namespace {

constexpr double kReachInPixels = 5;
/// A cosine. Someone beside the camera is projected so large that they would seem to cover the whole view.
constexpr float kRoughlyAhead = 0.8F;

struct Hit {
    PlaceId place;
    float distance = std::numeric_limits<float>::infinity();
};

std::optional<float> distanceToParts(const Ray& ray, BuildingId building, const Cities& cities) {
    std::optional<float> least;
    for (const BuildingPart& part : partsOf(building, *cities.now, *cities.site))
        if (const std::optional<float> distance = distanceTo(ray, part.plan, part.base, part.top + 1);
            distance && (!least || distance < least))
            least = distance;
    return least;
}

/// Of a building with several places, it is the main one.
Hit firstPlaceOn(const Ray& ray, const Cities& cities) {
    const City& city = *cities.now;
    Hit first;
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        if (place.building
                ? id != city.buildings[place.building].place || city.buildings[place.building].isGone
                : place.isGone())
            continue;
        const double height = place.building ? city.buildings[place.building].height + 1 : kKerbHeight;
        std::optional<float> distance = ray.distanceTo(place.grounds, height);
        if (distance && *distance < first.distance && place.building && city.atlas)
            distance = distanceToParts(ray, place.building, cities);
        if (distance && *distance < first.distance)
            first = {id, *distance};
    }
    return first;
}

double pixelsToLine(QPointF pixel, QPointF from, QPointF to) {
    return distanceToLine({pixel.x(), pixel.y()}, {from.x(), from.y()}, {to.x(), to.y()});
}

/// How many pixels the pointer is from the figure's outline; negative inside it.
std::optional<double> pixelsFrom(QPointF pixel, const Figure& figure, const Viewpoint& view) {
    const QVector3D foot = lift(figure.position, figure.height);
    const double height = kFigureHeight * figureScale((foot - view.eye()).length());
    const std::optional<QPointF> bottom = view.project(foot);
    const std::optional<QPointF> top = view.project(lift(figure.position, figure.height + height));
    if (!bottom || !top)
        return std::nullopt;
    return pixelsToLine(pixel, *bottom, *top) - 0.2 * QLineF(*bottom, *top).length();
}

bool canBeSeen(const Figure& figure, const Viewpoint& view, const Cities& cities) {
    const QVector3D toHead = lift(figure.position, figure.height + kFigureHeight) - view.eye();
    const float allowance = toHead.length() > kDotsFrom ? kDotsShowThrough : 0;
    return firstPlaceOn({view.eye(), toHead.normalized()}, cities).distance + allowance >= toHead.length();
}

/// Likewise, from a round bar as long and as thick as it is.
std::optional<double> pixelsFrom(QPointF pixel, const VehicleFigure& vehicle, const Viewpoint& view) {
    const OrientedBox& body = vehicle.body;
    const QVector3D middle = lift(body.centre, vehicle.ground + vehicle.height() / 2);
    const double radius =
        std::max(body.halfWidth, vehicle.height() / 2) * vehicle.scaleFrom((middle - view.eye()).length());
    const QVector3D reach = lift(body.heading * (body.halfLength - body.halfWidth), 0);
    const std::optional<QPointF> tail = view.project(middle - reach);
    const std::optional<QPointF> nose = view.project(middle + reach);
    const std::optional<QPointF> side =
        view.project(middle - reach + view.rotation() * QVector3D(static_cast<float>(radius), 0, 0));
    if (!tail || !nose || !side)
        return std::nullopt;
    return pixelsToLine(pixel, *tail, *nose) - std::abs(side->x() - tail->x());
}

bool canBeSeen(const VehicleFigure& vehicle, const Viewpoint& view, const Cities& cities) {
    const QVector3D toRoof = lift(vehicle.body.centre, vehicle.ground + vehicle.height()) - view.eye();
    // As vehicle.vert brings it forward.
    const double allowance = vehicle.isOnRoad() ? 55 * smoothStep(200, 400, toRoof.length()) : 0;
    return firstPlaceOn({view.eye(), toRoof.normalized()}, cities).distance + allowance >= toRoof.length();
}

/// Of those that the pointer is on, the nearest to the camera; else the nearest to it, if closer than
/// `toBeat`.
VehicleId vehicleAt(QPointF pixel, double toBeat, const Viewpoint& view,
                    std::span<const VehicleFigure> vehicles, const Cities& cities) {
    const QVector3D ahead = (view.rayThrough(pixel).at(1) - view.eye()).normalized();
    VehicleId nearest;
    std::pair best(toBeat, 0.0F);
    for (const VehicleFigure& vehicle : vehicles) {
        const QVector3D toMiddle = lift(vehicle.body.centre, vehicle.ground) - view.eye();
        if (QVector3D::dotProduct(toMiddle.normalized(), ahead) < kRoughlyAhead)
            continue;
        const std::pair rank(std::max(0.0, pixelsFrom(pixel, vehicle, view).value_or(kReachInPixels)),
                             toMiddle.length());
        if (rank < best && canBeSeen(vehicle, view, cities)) {
            nearest = vehicle.id;
            best = rank;
        }
    }
    return nearest;
}

} // namespace

Selection pick(QPointF pixel, const Viewpoint& view, std::span<const Figure> figures, const World& world,
               std::span<const VehicleFigure> vehicles) {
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
        if (pixels && *pixels < toBeat && canBeSeen(figure, view, world.cities())) {
            nearest = figure.person;
            toBeat = *pixels;
        }
    }
    if (const VehicleId vehicle = vehicleAt(pixel, toBeat, view, vehicles, world.cities()))
        return ownerOf(vehicle) ? Selection::following(ownerOf(vehicle))
                                : Selection{.isFollowing = true, .passer = vehicle};
    if (nearest)
        return Selection::following(nearest);
    if (const PlaceId place = placeOn(ray, world))
        return {.place = place};
    const std::optional<float> distance = ray.distanceToGround();
    const Vec2 ground = groundOf(ray.at(distance.value_or(0)));
    const std::optional<Stretch> stretch = distance ? stretchAt(city, ground) : std::nullopt;
    return stretch ? Selection{.street = ground} : Selection{};
}

PlaceId placeOn(const Ray& ray, const World& world) {
    const auto [place, distance] = firstPlaceOn(ray, world.cities());
    const TowerId tower = place ? world.city().places[place].tower : TowerId();
    return tower ? unitNear(groundOf(ray.at(distance)), ray.at(distance).y(), tower, world) : place;
}

} // namespace workaday
