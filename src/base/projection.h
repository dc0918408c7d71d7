// Between places on Earth and metres east and north of an origin.
#pragma once

#include "base/geometry.h"

namespace workaday {

/// In degrees on WGS 84.
struct GeoPoint {
    double longitude = 0;
    double latitude = 0;

    bool operator==(const GeoPoint&) const = default;
};

/// A transverse Mercator through the origin, in which lengths are true to 1 in 100,000 within 25 km.
class Projection {
public:
    explicit Projection(GeoPoint origin);

    /// Rounded to centimetres, so that the last bits of the C library's functions change nothing.
    Vec2 groundOf(GeoPoint point) const;
    GeoPoint earthOf(Vec2 point) const;

private:
    GeoPoint origin_;
    /// Of the origin, from the equator.
    double northing_ = 0;
};

} // namespace workaday
