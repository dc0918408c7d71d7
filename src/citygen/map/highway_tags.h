// What a way's tags mean for those who drive or walk on it.
#pragma once

#include "city/atlas.h"
#include "citygen/map/tags.h"

namespace workaday {

struct RoadTraits {
    /// Without its nodes and points. Its pavements and ranks are as the way runs.
    Road road;
    /// It is one-way against the order of its nodes.
    bool isReversed = false;
    /// Whether anyone may walk along it.
    bool isWalked = true;
};

/// Nothing unless the public drives on it. Service ways are only walked.
std::optional<RoadTraits> roadTraitsOf(const Tags& tags);

struct PathTraits {
    MapLine::Kind kind{};
    double width = 0;
    bool isWalked = true;
};

/// For any other highway. Nothing if it is not one, or is not built.
std::optional<PathTraits> pathTraitsOf(const Tags& tags);

} // namespace workaday
