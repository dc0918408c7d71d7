#include "ui/scene/city_shapes.h"

#include "ui/scene/ground_mesh.h"
#include "ui/scene/prop_mesh.h"

namespace workaday {

CityShapes shapeCity(const City& city, const CityPlan& plan, const CityPlan& earlier,
                     std::shared_ptr<const Scenery> scenery, const Progress& progress) {
    CityShapes shapes{std::move(scenery), {}, {}, {}};
    if (!shapes.scenery) {
        shapes.scenery = std::make_shared<const Scenery>(arrangeScenery(city));
        shapes.land = {landMesh(city).packed(), riverMesh(city).packed()};
    }
    for (double done = 0; const Chunk& chunk : plan.chunks) {
        progress(done++ / static_cast<double>(plan.chunks.size() + 1));
        if (std::ranges::count(earlier.chunks, chunk) > 0)
            continue;
        const Scenery props = shapes.scenery->where([&](Vec2 point) { return chunk.holds(point, city); });
        shapes.chunks.push_back({chunk, groundMesh(city, chunk).packedTightly(),
                                 buildingMesh(city, chunk).packedTightly(),
                                 propMesh(props, chunk.detail).packedTightly()});
    }
    if (plan.lit != earlier.lit)
        shapes.light.emplace(city, plan.lit,
                             shapes.scenery->where([&](Vec2 point) { return plan.lit.contains(point); }));
    return shapes;
}

} // namespace workaday
