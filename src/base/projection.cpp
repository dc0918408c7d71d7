#include "base/projection.h"

#include <GeographicLib/TransverseMercator.hpp>

namespace workaday {
namespace {

const GeographicLib::TransverseMercator& mercator() {
    static const GeographicLib::TransverseMercator unscaled(GeographicLib::Constants::WGS84_a(),
                                                            GeographicLib::Constants::WGS84_f(), 1);
    return unscaled;
}

} // namespace

Projection::Projection(GeoPoint origin) : origin_(origin) {
    double easting = 0;
    mercator().Forward(origin.longitude, origin.latitude, origin.longitude, easting, northing_);
}

Vec2 Projection::groundOf(GeoPoint point) const {
    Vec2 ground;
    mercator().Forward(origin_.longitude, point.latitude, point.longitude, ground.x, ground.y);
    return {std::round(100 * ground.x) / 100, std::round(100 * (ground.y - northing_)) / 100};
}

GeoPoint Projection::earthOf(Vec2 point) const {
    GeoPoint earth;
    mercator().Reverse(origin_.longitude, point.x, point.y + northing_, earth.latitude, earth.longitude);
    return earth;
}

} // namespace workaday
