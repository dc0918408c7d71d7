// Makes the meshes and light maps of a plan. Any thread can.
#pragma once

#include "base/progress.h"
#include "citygen/works/revision.h"
#include "ui/scene/buildings/kind_looks.h"
#include "ui/scene/chunks.h"
#include "ui/scene/light/lighting.h"

namespace workaday {

class Alterations;
class MapWays;

/// What meshes were made from. It is empty if there are none.
struct CitySource {
    Cities cities;
    CityPlan plan;
    /// Of the site, so that an edit moves no tree that is not in its way.
    std::shared_ptr<const Scenery> scenery;
    std::shared_ptr<const Alterations> alterations;
    KindLooks looks;
    /// Null unless the city is a map.
    std::shared_ptr<const MapWays> ways = {};
};

/// What a plan of one revision needs, and an earlier plan of the same site did not have.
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

    CitySource source;
    std::optional<OfLand> land;
    std::vector<OfChunk> chunks;
    /// Only if the plans light different squares.
    std::optional<CityLight> light;
};

CityShapes shapeCity(const Cities& cities, const CityPlan& plan, const CitySource& earlier,
                     const Progress& progress, const KindLooks& looks = {});

} // namespace workaday
