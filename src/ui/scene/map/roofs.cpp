#include "ui/scene/map/roofs.h"

#include "base/polyline.h"
#include "base/shaping.h"

namespace workaday {
namespace {

/// In metres, in from the eaves.
constexpr double kDeepestSlope = 4.2;
constexpr double kPitch = 0.7;

/// Unit directions into a corner and out of it.
std::pair<Vec2, Vec2> sidesAt(const Ring& ring, std::size_t index) {
    return {(ring[index] - ring[(index + ring.size() - 1) % ring.size()]).unit(),
            (ring[(index + 1) % ring.size()] - ring[index]).unit()};
}

/// How a corner moves as its sides move a metre inward.
Vec2 mitreOf(const Ring& ring, std::size_t index, double leastOpening) {
    const auto [in, out] = sidesAt(ring, index);
    return (in + out).turnedRight() * (-1 / std::max(leastOpening, 1 + in.dot(out)));
}

constexpr double kSharpest = 0.03;

/// How far inward the sides can move until one has shrunk to nothing.
double untilCollapse(const Polygon& plan) {
    double least = HUGE_VAL;
    for (const Ring& ring : plan.rings) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const std::size_t next = (index + 1) % ring.size();
            const Vec2 side = ring[next] - ring[index];
            if (const double shrinking =
                    (mitreOf(ring, index, kSharpest) - mitreOf(ring, next, kSharpest)).dot(side.unit());
                shrinking > 0)
                least = std::min(least, side.length() / shrinking);
        }
    }
    return least;
}

/// Leaves out sides of no length, and wings that have closed to a ridge.
void dropCollapsed(Polygon& plan) {
    for (Ring& ring : plan.rings) {
        for (std::size_t index = 0; ring.size() > 2 && index < ring.size();) {
            const auto [in, out] = sidesAt(ring, index);
            if ((ring[index] - ring[(index + 1) % ring.size()]).length() > 0.02 &&
                1 + in.dot(out) > kSharpest) {
                ++index;
                continue;
            }
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(index));
            index = 0;
        }
    }
    if (plan.rings.front().size() < 3)
        plan.rings.clear();
    std::erase_if(plan.rings, [](const Ring& ring) { return ring.size() < 3; });
}

bool crossesItself(const Polygon& plan) {
    bool crosses = false;
    forEachSide(plan, [&](Vec2 a, Vec2 b) {
        forEachSide(plan, [&](Vec2 c, Vec2 d) {
            crosses = crosses || ((b - a).cross(c - a) * (b - a).cross(d - a) < -1e-4 &&
                                  (d - c).cross(a - c) * (d - c).cross(b - c) < -1e-4);
        });
    });
    return crosses;
}

Polygon moved(const Polygon& plan, double distance, double leastOpening) {
    Polygon inner = plan;
    for (std::size_t ring = 0; ring < plan.rings.size(); ++ring)
        for (std::size_t index = 0; index < plan.rings[ring].size(); ++index)
            inner.rings[ring][index] =
                plan.rings[ring][index] + mitreOf(plan.rings[ring], index, leastOpening) * distance;
    return inner;
}

} // namespace

Polygon straightened(const Polygon& plan, double tolerance) {
    Polygon straight;
    for (const Ring& ring : plan.rings) {
        // It must begin at a true corner, which the point furthest from any other is.
        Ring closed = ring;
        std::ranges::rotate(closed, std::ranges::max_element(closed, {}, [&](Vec2 corner) {
                                return (corner - ring.front()).length();
                            }));
        closed.push_back(closed.front());
        closed = simplified(closed, tolerance);
        closed.pop_back();
        straight.rings.push_back(closed.size() < 3 ? ring : closed);
    }
    return straight;
}

Polygon inset(const Polygon& plan, double distance) {
    return moved(plan, distance, 0.5);
}

void addLid(Mesh& mesh, const Polygon& plan, double height, const Finish& finish) {
    const std::vector<Vec2> corners = trianglesOf(plan);
    for (std::size_t first = 0; first < corners.size(); first += 3)
        mesh.addTriangle(lift(corners[first], height), lift(corners[first + 1], height),
                         lift(corners[first + 2], height), finish);
}

/// The sides move inward and upward together, as in a straight skeleton. Where they would cut the roof in
/// two, it stops short and is flat.
void addPitchedRoof(Mesh& mesh, const Polygon& eaves, double height, const Finish& tiles) {
    Polygon lower = eaves;
    dropCollapsed(lower);
    for (double left = kDeepestSlope; left > 0 && !lower.rings.empty();) {
        double step = std::min(left, untilCollapse(lower));
        Polygon upper = moved(lower, step, kSharpest);
        for (; step > 0.1 && crossesItself(upper); left = 0)
            upper = moved(lower, step *= 0.7, kSharpest);
        const double top = height + kPitch * step;
        for (std::size_t ring = 0; ring < lower.rings.size(); ++ring) {
            const Ring& below = lower.rings[ring];
            const Ring& above = upper.rings[ring];
            for (std::size_t index = 0; index < below.size(); ++index) {
                const std::size_t next = (index + 1) % below.size();
                mesh.addQuad({lift(below[index], height), lift(below[next], height), lift(above[next], top),
                              lift(above[index], top)},
                             tiles);
            }
        }
        left -= std::max(step, 0.01);
        height = top;
        lower = std::move(upper);
        dropCollapsed(lower);
    }
    if (!lower.rings.empty())
        for (const Polygon& top : enclosedBy(lower.rings))
            addLid(mesh, top, height, tiles);
}

} // namespace workaday
