// A small map on which nothing runs along the axes, with one of each thing that an edit must mind.
#pragma once

#include "support/osm_text.h"

namespace workaday {

/// Two blocks by two, with a bent road round the east side.
inline OsmText slantingTown() {
    OsmText map;
    map.slant = 27;
    map.addTown(2);
    map.way({{200, 0}, {260, 30}, {280, 100}, {260, 170}, {200, 200}}, "highway=residential|name=Crescent");
    map.way({{200, 100}, {280, 100}}, "highway=residential|oneway=yes|name=Spur");
    map.way({{100, 200}, {105, 240}, {125, 270}}, "highway=residential|name=Nook");
    map.way({{-200, 100}, {0, 100}}, "highway=secondary|name=West Road");
    map.way({{280, 100}, {480, 100}}, "highway=secondary|name=East Road");
    map.way({{260, 170}, {290, 200}, {280, 250}, {125, 270}}, "highway=footway");
    map.way({{120, -40}, {260, -40}}, "railway=rail");
    map.box({135, 140}, {165, 160}, "natural=water");
    map.box({280, 40}, {292, 50}, "building=house");
    map.box({297, 218}, {307, 228}, "building=house");
    map.box({50, -160}, {60, -150}, "building=house|name=Lonely House");
    map.way({{15, 32}, {45, 32}, {45, 40}, {23, 40}, {23, 68}, {15, 68}, {15, 32}},
            "building=office|name=Angle House|height=18");
    map.node({19, 60}, "amenity=cafe|name=Nook Café");
    return map;
}

} // namespace workaday
