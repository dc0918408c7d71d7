// The part of extract.h that measures areas on Earth.
#include "base/phrase.h"
#include "citygen/map/extract.h"

#include <numbers>

namespace workaday {

Vec2 GeoBox::size() const {
    constexpr double kDegree = 111'200;
    const double widest = std::clamp(0.0, southWest.latitude, northEast.latitude);
    return {(northEast.longitude - southWest.longitude) * kDegree * std::cos(widest * std::numbers::pi / 180),
            (northEast.latitude - southWest.latitude) * kDegree};
}

std::optional<GeoBox> GeoBox::sharedWith(const GeoBox& other) const {
    const GeoBox both{{std::max(southWest.longitude, other.southWest.longitude),
                       std::max(southWest.latitude, other.southWest.latitude)},
                      {std::min(northEast.longitude, other.northEast.longitude),
                       std::min(northEast.latitude, other.northEast.latitude)}};
    return both.contains(both.southWest) ? std::optional(both) : std::nullopt;
}

void GeoBox::include(GeoPoint point) {
    southWest = {std::min(southWest.longitude, point.longitude),
                 std::min(southWest.latitude, point.latitude)};
    northEast = {std::max(northEast.longitude, point.longitude),
                 std::max(northEast.latitude, point.latitude)};
}

MapTooLarge::MapTooLarge(const std::string& path, const std::string& cause, const GeoBox& whole)
    : InputError(say(
          "{}: {}; crop it to a part of city.longitudes = [{:.4f}, {:.4f}] and city.latitudes = [{:.4f}, {:.4f}]",
          path, cause, whole.southWest.longitude, whole.northEast.longitude, whole.southWest.latitude,
          whole.northEast.latitude)),
      reason(cause), bounds(whole) {}

void checkSize(const std::string& path, const GeoBox& box) {
    // A side that is just too long must not be rounded down to the limit.
    const auto kilometresOf = [](double side) {
        return (side > kLargestMap ? std::max(side, kLargestMap + 1000) : side) / 1000;
    };
    if (const Vec2 size = box.size(); std::max(size.x, size.y) > kLargestMap)
        throw MapTooLarge(path,
                          say("the map is {:.0f} × {:.0f} km, and the limit is {:.0f} km each way",
                              kilometresOf(size.x), kilometresOf(size.y), kLargestMap / 1000),
                          box);
}

} // namespace workaday
