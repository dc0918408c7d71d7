#include "ui/scene/overlays/sketch_mesh.h"

#include "ui/scene/buildings/building_mesh.h"

namespace workaday {
namespace {

/// All four corners lie on its centre line, at a height of half its width. The tag is its direction.
void addStroke(Mesh& mesh, const Sketch::Stroke& stroke) {
    if (stroke.from == stroke.to)
        return;
    const QVector3D from = lift(stroke.from, stroke.width / 2);
    const QVector3D to = lift(stroke.to, stroke.width / 2);
    const QVector3D along = lift((stroke.to - stroke.from).unit(), 0);
    mesh.addQuad({from, to, to, from}, {stroke.colour.rgb(), {along.x(), along.z()}, stroke.colour.alphaF()},
                 {-1, -1}, {1, 1});
}

/// One with a height is a little larger, so that it covers a building of its size.
void addBox(Mesh& mesh, const Sketch::Box& box) {
    const Finish finish{box.colour.rgb(), {}, box.colour.alphaF()};
    const bool isFlat = box.height <= 0;
    const std::array corners = cornersOf(box.ground.grown(isFlat ? 0 : kEavesAllowance + 0.1));
    const double top = isFlat ? 0 : box.height + 0.6;
    for (std::size_t side = 0; side < corners.size() && !isFlat; ++side)
        mesh.addWall(corners[side], corners[(side + 1) % corners.size()], 0, top, finish, {-1, -1}, {1, 1});
    mesh.addQuad({lift(corners[0], top), lift(corners[1], top), lift(corners[2], top), lift(corners[3], top)},
                 finish, {-1, -1}, {1, 1});
}

} // namespace

Mesh sketchMesh(const Sketch& sketch) {
    Mesh mesh;
    mesh.reserveQuads(sketch.strokes.size() + sketch.boxes.size());
    for (const Sketch::Stroke& stroke : sketch.strokes)
        addStroke(mesh, stroke);
    for (const Sketch::Box& box : sketch.boxes)
        addBox(mesh, box);
    return mesh;
}

} // namespace workaday
