// Reads the vertices of a mesh as the GPU is given them.
#pragma once

#include "ui/scene/mesh.h"

#include <array>
#include <span>

namespace workaday {

struct PackedVertex {
    QVector3D position;
    QVector3D normal;
    QVector3D colour;
    float shine = 0;
    std::array<float, 4> rest{};
};

inline std::span<const PackedVertex> verticesOf(const Mesh::Packed& mesh) {
    return {reinterpret_cast<const PackedVertex*>(mesh.vertices.constData()),
            static_cast<std::size_t>(mesh.vertices.size()) / sizeof(PackedVertex)};
}

} // namespace workaday
