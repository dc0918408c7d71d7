// The path of one walk.
#pragma once

#include "city/walk_graph.h"

namespace workaday {

struct Route {
    /// Part of an edge, between two distances from its end `a`.
    struct Stretch {
        EdgeId edge;
        Millimetres from = 0;
        Millimetres to = 0;
        bool operator==(const Stretch&) const = default;

        Millimetres extent() const { return from < to ? to - from : from - to; }
    };

    /// Never empty; only the first can have no length.
    std::vector<Stretch> stretches;
    Millimetres length = 0;
    bool operator==(const Route&) const = default;

    /// Its length without the tolls of unmarked crossings.
    Millimetres walkedLength(const WalkGraph& walks) const;
    /// Where a walker is who has covered a share of that, from 0 to 1.
    Spot spotAt(double share, const WalkGraph& walks) const;
};

} // namespace workaday
