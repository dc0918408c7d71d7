#include "base/polygon.h"

#include "base/polyline.h"

namespace workaday {

double signedAreaOf(const Ring& ring) {
    double twice = 0;
    for (std::size_t index = 2; index < ring.size(); ++index)
        twice += (ring[index - 1] - ring.front()).cross(ring[index] - ring.front());
    return twice / 2;
}

double Polygon::area() const {
    double sum = 0;
    for (const Ring& ring : rings)
        sum += signedAreaOf(ring);
    return sum;
}

Rect Polygon::bounds() const {
    return boundsOf(rings.front());
}

bool Polygon::contains(Vec2 point) const {
    bool isInside = false;
    forEachSide(*this, [&](Vec2 a, Vec2 b) {
        if ((a.y > point.y) != (b.y > point.y) && ((b - a).cross(point - a) > 0) == (b.y > a.y))
            isInside = !isInside;
    });
    return isInside;
}

double areaOf(const Shape& shape) {
    double sum = 0;
    for (const Polygon& polygon : shape)
        sum += polygon.area();
    return sum;
}

Rect boundsOf(const Shape& shape) {
    Rect all = shape.front().bounds();
    for (const Polygon& polygon : shape) {
        const Rect own = polygon.bounds();
        all = {Rect::spanning(all.low, own.low).low, Rect::spanning(all.high, own.high).high};
    }
    return all;
}

bool contains(const Shape& shape, Vec2 point) {
    return std::ranges::any_of(shape, [&](const Polygon& polygon) { return polygon.contains(point); });
}

Polygon polygonOf(const Rect& rect) {
    return {{Ring{rect.low, rect.at(1, 0), rect.high, rect.at(0, 1)}}};
}

double shareToMeeting(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
    const double slant = (to - from).cross(b - a);
    if (slant == 0)
        return -1;
    const double share = (a - from).cross(b - a) / slant;
    const double theirs = (a - from).cross(to - from) / slant;
    return share >= 0 && share <= 1 && theirs >= 0 && theirs <= 1 ? share : -1;
}

} // namespace workaday
