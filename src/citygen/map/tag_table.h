// Which kind of place the scenario's tags make of something on a map.
#pragma once

#include "citygen/map/tags.h"
#include "scenario/scenario.h"

namespace workaday {

/// Of several that fit, one that names the value comes before one with a star, and then the earlier kind.
class TagTable {
public:
    explicit TagTable(const Scenario& scenario);

    // Each gives none if nothing fits.
    /// By any key but "building" and "landuse".
    PlaceKindId useOf(const Tags& tags) const;
    /// By the value of "building". A star does not count.
    PlaceKindId buildingOf(const Tags& tags) const { return find(buildings_, tags, false); }
    /// For the untagged buildings on it.
    PlaceKindId landOf(const Tags& tags) const { return find(lands_, tags, true); }

    /// The kind with building=*, or else the first home.
    PlaceKindId usual() const { return usual_; }

private:
    struct Row {
        std::string key;
        std::string value;
        PlaceKindId kind;
    };

    static PlaceKindId find(const std::vector<Row>& rows, const Tags& tags, bool takesAny);

    std::vector<Row> uses_;
    std::vector<Row> buildings_;
    std::vector<Row> lands_;
    PlaceKindId usual_;
};

} // namespace workaday
