#include "ui/scene/overlays/ribbon.h"

namespace workaday {

/// route.vert widens each stretch on the screen by its tag and its shine, and brings it forward by its
/// height.
void addRibbon(Mesh& mesh, std::span<const Vec2> points, QRgb colour, float width, double layer) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QVector3D from = lift(points[index - 1], layer);
        const QVector3D to = lift(points[index], layer);
        const QVector3D along = (to - from).normalized();
        if (!along.isNull())
            mesh.addQuad({from, to, to, from}, {colour, {along.x(), along.z()}, width}, {-1, -1}, {1, 1});
    }
}

} // namespace workaday
