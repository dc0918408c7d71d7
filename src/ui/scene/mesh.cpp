#include "ui/scene/mesh.h"

#include <QQuick3DGeometry>

#include <numbers>
#include <utility>

namespace workaday {
namespace {

Vec2 onCircle(double radius, double angle) {
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

template <typename Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

/// What is left of a rectangle, which may be only a line.
std::vector<Rect> without(const Rect& area, const std::vector<Rect>& holes) {
    const bool isLine = area.size().x == 0 || area.size().y == 0;
    std::vector<Rect> pieces{area};
    for (const Rect& exact : holes) {
        const Rect hole = exact.grown(isLine ? 1e-3 : 0);
        if (!hole.overlaps(area))
            continue;
        for (const Rect& piece : std::exchange(pieces, {})) {
            if (!hole.overlaps(piece)) {
                pieces.push_back(piece);
                continue;
            }
            const Rect cut{piece.nearestTo(hole.low), piece.nearestTo(hole.high)};
            if (piece.low.x < cut.low.x)
                pieces.push_back({piece.low, {cut.low.x, piece.high.y}});
            if (cut.high.x < piece.high.x)
                pieces.push_back({{cut.high.x, piece.low.y}, piece.high});
            if (piece.low.y < cut.low.y)
                pieces.push_back({{cut.low.x, piece.low.y}, {cut.high.x, cut.low.y}});
            if (cut.high.y < piece.high.y)
                pieces.push_back({{cut.low.x, cut.high.y}, {cut.high.x, piece.high.y}});
        }
    }
    return pieces;
}

} // namespace

std::array<Vec2, 4> cornersOf(const Rect& area) {
    return {area.low, area.at(1, 0), area.high, area.at(0, 1)};
}

void Mesh::reserveQuads(std::size_t count) {
    vertices_.reserve(4 * count);
    indices_.reserve(6 * count);
}

void Mesh::addQuad(const std::array<QVector3D, 4>& corners, const Finish& finish, QVector2D patternFrom,
                   QVector2D patternTo) {
    if (isDiscarding_)
        return;
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    const QVector3D normal = QVector3D::normal(corners[2] - corners[0], corners[3] - corners[1]);
    const QVector4D colour(linearColour(finish.colour), finish.shine);
    const std::array<QVector2D, 4> pattern{
        patternFrom, {patternTo.x(), patternFrom.y()}, patternTo, {patternFrom.x(), patternTo.y()}};
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        vertices_.push_back({corners[corner], normal, colour, pattern[corner] + finish.pivot, finish.tag});
    indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Mesh::addTriangle(QVector3D a, QVector3D b, QVector3D c, const Finish& finish) {
    if (isDiscarding_)
        return;
    const QVector3D normal = QVector3D::normal(a, b, c);
    const QVector4D colour(linearColour(finish.colour), finish.shine);
    for (const QVector3D& corner : {a, b, c}) {
        indices_.push_back(static_cast<std::uint32_t>(vertices_.size()));
        vertices_.push_back({corner, normal, colour, finish.pivot, finish.tag});
    }
}

void Mesh::addFloor(const Rect& area, double height, const Finish& finish) {
    const auto add = [&](const Rect& piece) {
        const auto [a, b, c, d] = cornersOf(piece);
        addQuad({lift(a, height), lift(b, height), lift(c, height), lift(d, height)}, finish);
    };
    if (holes_.empty())
        return add(area);
    std::ranges::for_each(without(area, holes_), add);
}

void Mesh::addWall(Vec2 from, Vec2 to, double bottom, double top, const Finish& finish, QVector2D patternFrom,
                   QVector2D patternTo) {
    const auto add = [&](Vec2 start, Vec2 end) {
        addQuad({lift(start, bottom), lift(end, bottom), lift(end, top), lift(start, top)}, finish,
                patternFrom, patternTo);
    };
    if (holes_.empty())
        return add(from, to);
    for (const Rect& piece : without(Rect::spanning(from, to), holes_))
        add(piece.nearestTo(from), piece.nearestTo(to));
}

void Mesh::addWalls(const Rect& area, double bottom, double top, const Finish& finish) {
    const std::array corners = cornersOf(area);
    for (std::size_t side = 0; side < corners.size(); ++side)
        addWall(corners[side], corners[(side + 1) % corners.size()], bottom, top, finish);
}

void Mesh::addBox(const Rect& area, double bottom, double top, const Finish& finish) {
    addWalls(area, bottom, top, finish);
    addFloor(area, top, finish);
}

void Mesh::addColumn(Vec2 centre, double bottom, double top, double bottomRadius, double topRadius, int sides,
                     const Finish& finish) {
    const auto rim = [&](int side, double radius, double height) {
        return lift(centre + onCircle(radius, 2 * std::numbers::pi * (side + 0.5) / sides), height);
    };
    for (int side = 0; side < sides; ++side) {
        addQuad({rim(side, bottomRadius, bottom), rim(side + 1, bottomRadius, bottom),
                 rim(side + 1, topRadius, top), rim(side, topRadius, top)},
                finish);
        if (topRadius > 0.25) // a narrower lid is never seen
            addTriangle(lift(centre, top), rim(side, topRadius, top), rim(side + 1, topRadius, top), finish);
    }
}

void Mesh::addBall(QVector3D centre, double radius, double halfHeight, double turn, const Finish& finish) {
    // Ten corners zigzag round the middle, between the two poles.
    const auto belt = [&](int corner) {
        return centre + lift(onCircle(radius, turn + std::numbers::pi * corner / 5),
                             (corner % 2 == 0 ? 0.45 : -0.45) * halfHeight);
    };
    const QVector3D up = lift({}, halfHeight);
    for (int corner = 0; corner < 10; corner += 2) {
        addTriangle(centre + up, belt(corner), belt(corner + 2), finish);
        addTriangle(belt(corner), belt(corner + 1), belt(corner + 2), finish);
        addTriangle(belt(corner + 1), belt(corner + 3), belt(corner + 2), finish);
        addTriangle(centre - up, belt(corner + 3), belt(corner + 1), finish);
    }
}

Mesh::Packed Mesh::packed() const {
    // Qt cannot draw an empty buffer, so an empty mesh is one triangle of no size.
    if (vertices_.empty())
        return {bytesOf(std::vector<Vertex>(1)), bytesOf(std::vector<std::uint32_t>(3))};
    return {bytesOf(vertices_), bytesOf(indices_)};
}

Mesh::Packed Mesh::packedTightly() const {
    Packed tight = packed();
    std::swap(tight.least, tight.most);
    for (const Vertex& vertex : vertices_) {
        for (int axis = 0; axis < 3; ++axis) {
            tight.least[axis] = std::min(tight.least[axis], vertex.position[axis]);
            tight.most[axis] = std::max(tight.most[axis], vertex.position[axis]);
        }
    }
    return vertices_.empty() ? packed() : tight;
}

QQuick3DGeometry* makeGeometry(const Mesh& mesh, QObject* owner) {
    auto* geometry = new QQuick3DGeometry;
    geometry->setParent(owner);
    mesh.packed().uploadTo(*geometry);
    return geometry;
}

void Mesh::Packed::uploadTo(QQuick3DGeometry& geometry) const {
    using Attribute = QQuick3DGeometry::Attribute;
    geometry.clear();
    geometry.setStride(sizeof(Vertex));
    geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    geometry.addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, pattern), Attribute::F32Type);
    geometry.addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, tag), Attribute::F32Type);
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    geometry.setVertexData(vertices);
    geometry.setIndexData(indices);
    geometry.setBounds(least, most);
    geometry.update();
}

} // namespace workaday
