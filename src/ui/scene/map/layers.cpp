#include "ui/scene/map/layers.h"

#include "ui/scene/map/roofs.h"

#include <numbers>

namespace workaday {

void addArea(Mesh& mesh, const Polygon& polygon, const Finish& finish) {
    addLid(mesh, polygon, 0, finish);
}

void addDisc(Mesh& mesh, Vec2 centre, double radius, const Finish& finish) {
    const int sides = radius > 2 ? 14 : 6;
    const auto rim = [&](int corner) {
        const double angle = 2 * std::numbers::pi * corner / sides;
        return lift(centre + Vec2{std::cos(angle), std::sin(angle)} * radius, 0);
    };
    for (int corner = 1; corner + 2 < sides; corner += 2)
        mesh.addQuad({rim(0), rim(corner), rim(corner + 1), rim(corner + 2)}, finish);
}

void addStrip(Mesh& mesh, Vec2 from, Vec2 to, double width, const Finish& finish, QVector2D counts,
              float across) {
    const Vec2 side = (to - from).unit().turnedRight() * (width / 2);
    if (side != Vec2())
        mesh.addQuad({lift(from + side, 0), lift(to + side, 0), lift(to - side, 0), lift(from - side, 0)},
                     finish, {counts.x(), -across}, {counts.y(), across});
}

void addBend(Mesh& mesh, Vec2 before, Vec2 corner, Vec2 after, double width, const Finish& finish) {
    const Vec2 in = (corner - before).unit();
    const Vec2 out = (after - corner).unit();
    if (in.dot(out) < 0.6)
        return addDisc(mesh, corner, width / 2, finish);
    const bool turnsLeft = in.cross(out) > 0;
    const Vec2 first = (turnsLeft ? in : -out).turnedRight() * (width / 2);
    const Vec2 last = (turnsLeft ? out : -in).turnedRight() * (width / 2);
    // It reaches in under both strips, or a crack would show between them.
    const Vec2 outward = (first + last).unit() * (width / 2);
    mesh.addQuad({lift(corner - outward, 0), lift(corner + first, 0), lift(corner + outward, 0),
                  lift(corner + last, 0)},
                 finish);
}

void addBand(Mesh& mesh, std::span<const Vec2> points, double width, const Finish& finish) {
    for (std::size_t next = 1; next < points.size(); ++next) {
        addStrip(mesh, points[next - 1], points[next], width, finish);
        if (next + 1 < points.size())
            addBend(mesh, points[next - 1], points[next], points[next + 1], width, finish);
    }
}

} // namespace workaday
