#include "base/shaping.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>
#include <span>

namespace workaday {
namespace {

/// Slivers of less than this many square metres are dropped.
constexpr double kLeastArea = 0.01;

GEOSContextHandle_t context() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> handle(GEOS_init_r(),
                                                                                              GEOS_finish_r);
    return handle.get();
}

struct Disposal {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
};
/// Null where GEOS has failed, which is taken for an empty result.
using Geometry = std::unique_ptr<GEOSGeometry, Disposal>;

GEOSCoordSequence* sequenceOf(std::span<const Vec2> points, bool isClosed) {
    const auto count = static_cast<unsigned>(points.size() + (isClosed ? 1 : 0));
    GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(context(), count, 2);
    for (unsigned index = 0; index < count; ++index)
        GEOSCoordSeq_setXY_r(context(), sequence, index, points[index % points.size()].x,
                             points[index % points.size()].y);
    return sequence;
}

Geometry geometryOf(std::span<const Ring> rings) {
    std::vector<GEOSGeometry*> made;
    for (const Ring& ring : rings)
        made.push_back(GEOSGeom_createLinearRing_r(context(), sequenceOf(ring, true)));
    return Geometry(GEOSGeom_createPolygon_r(context(), made.front(), made.data() + 1,
                                             static_cast<unsigned>(made.size() - 1)));
}

Geometry collected(int type, std::vector<GEOSGeometry*> parts) {
    return Geometry(
        GEOSGeom_createCollection_r(context(), type, parts.data(), static_cast<unsigned>(parts.size())));
}

Geometry geometryOf(const Shape& shape) {
    std::vector<GEOSGeometry*> parts;
    for (const Polygon& polygon : shape)
        parts.push_back(geometryOf(polygon.rings).release());
    return collected(GEOS_MULTIPOLYGON, std::move(parts));
}

/// Cut wherever they meet, with any stretch that they share left once.
Geometry nodedLines(const Strokes& open, const std::vector<Ring>& closed) {
    std::vector<GEOSGeometry*> lines;
    for (const auto& [strokes, isClosed] : {std::pair(&open, false), std::pair(&closed, true)})
        for (const std::vector<Vec2>& stroke : *strokes)
            if (stroke.size() > 1)
                lines.push_back(GEOSGeom_createLineString_r(context(), sequenceOf(stroke, isClosed)));
    return Geometry(GEOSUnaryUnion_r(context(), collected(GEOS_MULTILINESTRING, std::move(lines)).get()));
}

Ring ringOf(const GEOSGeometry* line, bool isOuter) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(context(), line);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(context(), sequence, &count);
    Ring ring(std::max(count, 1U) - 1);
    for (unsigned index = 0; index < ring.size(); ++index)
        GEOSCoordSeq_getXY_r(context(), sequence, index, &ring[index].x, &ring[index].y);
    if ((signedAreaOf(ring) > 0) != isOuter)
        std::ranges::reverse(ring);
    return ring;
}

Shape shapeOf(const Geometry& whole, double leastArea = kLeastArea) {
    Shape shape;
    for (std::vector<const GEOSGeometry*> left(whole ? 1 : 0, whole.get()); !left.empty();) {
        const GEOSGeometry* geometry = left.back();
        left.pop_back();
        const int type = GEOSGeomTypeId_r(context(), geometry);
        if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION)
            for (int part = GEOSGetNumGeometries_r(context(), geometry); part-- > 0;)
                left.push_back(GEOSGetGeometryN_r(context(), geometry, part));
        if (type != GEOS_POLYGON)
            continue;
        Polygon polygon{{ringOf(GEOSGetExteriorRing_r(context(), geometry), true)}};
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(context(), geometry); ++hole)
            polygon.rings.push_back(ringOf(GEOSGetInteriorRingN_r(context(), geometry, hole), false));
        if (polygon.area() > leastArea)
            shape.push_back(std::move(polygon));
    }
    return shape;
}

Shape facesOf(const Geometry& lines) {
    const GEOSGeometry* input = lines.get();
    return input ? shapeOf(Geometry(GEOSPolygonize_r(context(), &input, 1))) : Shape();
}

Vec2 pointWithin(const Polygon& polygon) {
    Vec2 point = polygon.rings.front().front();
    if (const Geometry within(GEOSPointOnSurface_r(context(), geometryOf(polygon.rings).get())); within) {
        GEOSGeomGetX_r(context(), within.get(), &point.x);
        GEOSGeomGetY_r(context(), within.get(), &point.y);
    }
    return point;
}

bool isConvex(const Ring& ring) {
    for (std::size_t index = 0; index < ring.size(); ++index)
        if (const Vec2 corner = ring[(index + 1) % ring.size()];
            (corner - ring[index]).cross(ring[(index + 2) % ring.size()] - corner) < 0)
            return false;
    return true;
}

} // namespace

bool isSimple(const Ring& ring) {
    constexpr std::size_t kMostTriedInPairs = 48;
    if (ring.size() > kMostTriedInPairs)
        return GEOSisValid_r(context(), geometryOf(std::span(&ring, 1)).get()) == 1;
    for (std::size_t one = 2; one < ring.size(); ++one)
        for (std::size_t other = one + 1 == ring.size() ? 1 : 0; other + 1 < one; ++other)
            if (shareToMeeting(ring[one], ring[(one + 1) % ring.size()], ring[other], ring[other + 1]) >= 0)
                return false;
    return ring.size() >= 3 && std::abs(signedAreaOf(ring)) > kLeastArea;
}

Shape enclosedBy(const std::vector<Ring>& rings) {
    if (rings.size() == 1 && isSimple(rings.front())) {
        Polygon polygon{rings};
        if (polygon.area() < 0)
            std::ranges::reverse(polygon.rings.front());
        return {std::move(polygon)};
    }
    Shape faces = facesOf(nodedLines({}, rings));
    const Polygon all{rings};
    std::erase_if(faces, [&](const Polygon& face) { return !all.contains(pointWithin(face)); });
    return faces.size() < 2 ? faces : shapeOf(Geometry(GEOSUnaryUnion_r(context(), geometryOf(faces).get())));
}

Shape piecesOf(const Rect& area, const Strokes& cuts) {
    Shape faces = facesOf(nodedLines(cuts, polygonOf(area).rings));
    std::erase_if(faces, [&](const Polygon& face) { return !area.contains(pointWithin(face)); });
    return faces;
}

Shape clipped(const Shape& shape, const Rect& area) {
    if (shape.empty() || !boundsOf(shape).overlaps(area))
        return {};
    if (const Rect bounds = boundsOf(shape); area.contains(bounds.low) && area.contains(bounds.high))
        return shape;
    return shapeOf(Geometry(
        GEOSIntersection_r(context(), geometryOf(shape).get(), geometryOf(polygonOf(area).rings).get())));
}

Shape without(const Shape& shape, const Shape& removed) {
    const Geometry whole(GEOSUnaryUnion_r(context(), geometryOf(removed).get()));
    return whole ? shapeOf(Geometry(GEOSDifference_r(context(), geometryOf(shape).get(), whole.get())))
                 : shape;
}

Circle circleWithin(const Polygon& polygon) {
    const Geometry radius(GEOSMaximumInscribedCircle_r(context(), geometryOf(polygon.rings).get(), 1));
    if (!radius)
        return {pointWithin(polygon), 0};
    Circle circle;
    GEOSCoordSeq_getXY_r(context(), GEOSGeom_getCoordSeq_r(context(), radius.get()), 0, &circle.centre.x,
                         &circle.centre.y);
    GEOSLength_r(context(), radius.get(), &circle.radius);
    return polygon.contains(circle.centre) ? circle : Circle{pointWithin(polygon), 0};
}

std::vector<Vec2> trianglesOf(const Polygon& polygon) {
    std::vector<Vec2> corners;
    if (const Ring& ring = polygon.rings.front(); polygon.rings.size() == 1 && isConvex(ring)) {
        for (std::size_t index = 2; index < ring.size(); ++index)
            corners.insert(corners.end(), {ring.front(), ring[index - 1], ring[index]});
        return corners;
    }
    for (const Polygon& triangle : shapeOf(
             Geometry(GEOSConstrainedDelaunayTriangulation_r(context(), geometryOf(polygon.rings).get())), 0))
        corners.insert(corners.end(), triangle.rings.front().begin(), triangle.rings.front().end());
    return corners;
}

} // namespace workaday
