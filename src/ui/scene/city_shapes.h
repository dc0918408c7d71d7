// Makes the meshes and light maps of a plan. Any thread can.
#pragma once

#include "base/progress.h"
#include "ui/scene/chunks.h"
#include "ui/scene/lighting.h"

namespace workaday {

/// What a plan needs and an earlier one of the same city did not have.
struct CityShapes {
    struct OfChunk {
        Chunk chunk;
        Mesh::Packed ground;
        Mesh::Packed buildings;
        Mesh::Packed props;
    };
    struct OfLand {
        Mesh::Packed ground;
        Mesh::Packed river;
    };

    std::shared_ptr<const Scenery> scenery;
    std::optional<OfLand> land;
    std::vector<OfChunk> chunks;
    std::optional<CityLight> light;
};

/// `scenery` is null if there is no earlier plan.
CityShapes shapeCity(const City& city, const CityPlan& plan, const CityPlan& earlier,
                     std::shared_ptr<const Scenery> scenery, const Progress& progress);

} // namespace workaday
