#include "ui/scene/fair/rigging.h"

#include <numbers>

namespace workaday::rigging {
namespace {

QVector3D between(QVector3D from, QVector3D to, double share) {
    return from + (to - from) * static_cast<float>(share);
}

Finish stripeOf(const Finish& finish, int stripe) {
    return stripe % 2 == 0 ? finish : painted(finish, kCanvas);
}

} // namespace

Finish moving(Finish finish, Motion motion, QVector2D pivot) {
    finish.tag.setY(static_cast<float>(motion));
    finish.pivot = pivot;
    return finish;
}

Finish painted(Finish finish, QRgb colour) {
    finish.colour = colour;
    return finish;
}

Finish lit(Finish finish, QRgb colour) {
    finish.shine = 1;
    return painted(finish, colour);
}

Vec2 around(double share, double radius) {
    return Vec2{std::cos(2 * std::numbers::pi * share), std::sin(2 * std::numbers::pi * share)} * radius;
}

void addBeam(Mesh& mesh, QVector3D from, QVector3D to, double thickness, const Finish& finish) {
    const QVector3D along = (to - from).normalized();
    const QVector3D notAlong = std::abs(along.y()) > 0.9F ? QVector3D(1, 0, 0) : QVector3D(0, 1, 0);
    const QVector3D one = QVector3D::normal(along, notAlong) * static_cast<float>(0.6 * thickness);
    const QVector3D other = QVector3D::crossProduct(along, one);
    const std::array sides{one, other * 0.87F - one / 2, -other * 0.87F - one / 2};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const QVector3D next = sides[(side + 1) % sides.size()];
        mesh.addQuad({from + sides[side], from + next, to + next, to + sides[side]}, finish);
    }
}

void addSheet(Mesh& mesh, const std::array<QVector3D, 4>& corners, const Finish& finish) {
    mesh.addQuad(corners, finish);
    mesh.addQuad({corners[3], corners[2], corners[1], corners[0]}, finish);
}

void addStriped(Mesh& mesh, const std::array<QVector3D, 4>& corners, int stripes, const Finish& finish) {
    const auto& [a, b, c, d] = corners;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double from = 1.0 * stripe / stripes;
        const double to = (stripe + 1.0) / stripes;
        mesh.addQuad({between(a, b, from), between(a, b, to), between(d, c, to), between(d, c, from)},
                     stripeOf(finish, stripe));
    }
    mesh.addQuad({d, c, b, a}, painted(finish, kCanvas));
}

void addValance(Mesh& mesh, Vec2 from, Vec2 to, double top, int stripes, const Finish& finish) {
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const auto at = [&](double share, double drop) {
            return lift(lerp(from, to, (stripe + share) / stripes), top - drop);
        };
        mesh.addQuad({at(0.2, 0.38), at(0.8, 0.38), at(1, 0), at(0, 0)}, stripeOf(finish, stripe));
    }
}

void addCanopy(Mesh& shell, Mesh& trim, Vec2 centre, double radius, double eaves, double peak,
               const Finish& finish) {
    constexpr int kGores = 16;
    const double knee = std::lerp(eaves, peak, 0.45);
    for (int gore = 0; gore < kGores; ++gore) {
        const Vec2 from = around(1.0 * gore / kGores, radius);
        const Vec2 to = around((gore + 1.0) / kGores, radius);
        const Finish cloth = stripeOf(finish, gore);
        const QVector3D fromKnee = lift(centre + from * 0.35, knee);
        const QVector3D toKnee = lift(centre + to * 0.35, knee);
        addSheet(shell, {lift(centre + from, eaves), lift(centre + to, eaves), toKnee, fromKnee}, cloth);
        shell.addTriangle(fromKnee, toKnee, lift(centre, peak), cloth);
        trim.addWall(centre + from, centre + to, eaves - 0.5, eaves, painted(finish, kGilt));
        addBulb(trim, lift(centre + from, eaves - 0.2), 0.2, lit(finish));
    }
    addFlag(trim, centre, peak - 0.2, 1.5, finish);
}

void addBulb(Mesh& mesh, QVector3D centre, double radius, const Finish& finish) {
    const auto size = static_cast<float>(radius);
    const std::array corners{centre + QVector3D(0, size, 0), centre + QVector3D(1, -0.5F, 0) * size,
                             centre + QVector3D(-0.5F, -0.5F, -0.87F) * size,
                             centre + QVector3D(-0.5F, -0.5F, 0.87F) * size};
    for (std::size_t side = 1; side < corners.size(); ++side)
        mesh.addTriangle(corners[0], corners[side], corners[side % 3 + 1], finish);
    mesh.addTriangle(corners[3], corners[2], corners[1], finish);
}

void addBulbs(Mesh& mesh, QVector3D from, QVector3D to, int count, const Finish& finish) {
    for (int bulb = 0; bulb < count; ++bulb)
        addBulb(mesh, between(from, to, (bulb + 0.5) / count), 0.14, lit(finish));
}

void addFlag(Mesh& mesh, Vec2 foot, double bottom, double height, const Finish& finish) {
    const double top = bottom + height;
    addBeam(mesh, lift(foot, bottom), lift(foot, top), 0.07, painted(finish, kSteel));
    const QVector3D tip = lift(foot + Vec2{0.6, 0.2} * height, top - 0.2 * height);
    addSheet(mesh, {lift(foot, top - 0.4 * height), tip, tip, lift(foot, top)}, finish);
}

} // namespace workaday::rigging
