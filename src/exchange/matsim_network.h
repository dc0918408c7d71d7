// A city's walks and lanes as a MATSim network (v2), in the UTM zone of the city's centre.
#pragma once

#include "base/projection.h"
#include "base/staged_file.h"
#include "mind/world.h"

namespace workaday {

/// It is strongly connected as a whole, on foot, and by car.
class MatsimNetwork {
public:
    /// It refers to the world.
    MatsimNetwork(const World& world, GeoPoint origin);

    void write(StagedFile& file) const;

    /// The element that states the coordinate system, and any credit.
    std::string attributes() const;
    /// In UTM, and rounded as it is written.
    Vec2 positionOf(Vec2 point) const;
    /// Where a place of this or a later revision of the city is reached: by car, if there are cars. Empty if
    /// the network lacks that link.
    std::string linkAt(const City& city, PlaceId place) const;

private:
    bool has(LaneId lane) const;
    void writeNodes(StagedFile& file) const;
    void writeLinks(StagedFile& file) const;

    const World& world_;
    Projection projection_;
    int zone_;
    bool isSouth_;
    /// Those of the largest part in which cars get from anywhere to anywhere.
    std::vector<bool> junctions_;
};

/// An `attribute` element on a line of its own.
std::string matsimAttribute(int indent, std::string_view name, std::string_view text);

} // namespace workaday
