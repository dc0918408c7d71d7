// Gathers flat-shaded shapes into one mesh.
#pragma once

#include "ui/scene/space.h"

#include <QByteArray>
#include <QVector2D>
#include <QVector4D>

#include <array>
#include <vector>

class QObject;
class QQuick3DGeometry;

namespace workaday {

struct Finish {
    QRgb colour = 0;
    /// Reaches the shader as UV1; each mesh's shader says what it means.
    QVector2D tag;
    /// How much it shines at night, from 0 to 1. It reaches the shader as the colour's alpha.
    float shine = 0;
    /// Added to UV0. Of a part that the shader moves, it says about what.
    QVector2D pivot = {};
};

class Mesh {
public:
    /// As Qt takes it. Packing copies the whole mesh, so it can be done on another thread than uploading.
    struct Packed {
        QByteArray vertices;
        QByteArray indices;
        /// The corners of a box that holds it. While that is out of sight, it is not drawn.
        QVector3D least{-1e5F, -1e5F, -1e5F};
        QVector3D most{1e5F, 1e5F, 1e5F};

        std::size_t bytes() const { return static_cast<std::size_t>(vertices.size() + indices.size()); }
        void uploadTo(QQuick3DGeometry& geometry) const;
    };

    /// One that forgets what is added to it, for leaving details out.
    static Mesh discarding() {
        Mesh mesh;
        mesh.isDiscarding_ = true;
        return mesh;
    }

    void reserveQuads(std::size_t count);
    /// From now on, floors and walls along the axes leave out what lies in these areas or on their edges.
    void leaveOpen(std::vector<Rect> holes) { holes_ = std::move(holes); }

    /// Corners go anticlockwise, seen from outside. The pattern's coordinates (UV0) run from `patternFrom` at
    /// the first corner to `patternTo` at the third.
    void addQuad(const std::array<QVector3D, 4>& corners, const Finish& finish, QVector2D patternFrom = {},
                 QVector2D patternTo = {});
    void addTriangle(QVector3D a, QVector3D b, QVector3D c, const Finish& finish);

    void addFloor(const Rect& area, double height, const Finish& finish);
    /// Faces to the right of the way from `from` to `to`.
    void addWall(Vec2 from, Vec2 to, double bottom, double top, const Finish& finish,
                 QVector2D patternFrom = {}, QVector2D patternTo = {});
    void addWalls(const Rect& area, double bottom, double top, const Finish& finish);
    void addBox(const Rect& area, double bottom, double top, const Finish& finish);
    /// A cylinder, a cone or something between, with a lid.
    void addColumn(Vec2 centre, double bottom, double top, double bottomRadius, double topRadius, int sides,
                   const Finish& finish);
    /// An icosahedron, turned about the vertical by an angle in radians.
    void addBall(QVector3D centre, double radius, double halfHeight, double turn, const Finish& finish);

    Packed packed() const;
    /// The same, in the smallest box.
    Packed packedTightly() const;

private:
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        QVector4D colour;
        QVector2D pattern;
        QVector2D tag;
    };

    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
    std::vector<Rect> holes_;
    bool isDiscarding_ = false;
};

/// For a mesh that its shader may move anywhere.
QQuick3DGeometry* makeGeometry(const Mesh& mesh, QObject* owner);

/// Anticlockwise from the south-west.
std::array<Vec2, 4> cornersOf(const Rect& area);

} // namespace workaday
