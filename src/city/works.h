// What edits have left in a city, besides its places, walks and lanes.
#pragma once

#include "base/geometry.h"

#include <string>
#include <vector>

namespace workaday {

/// New ground along a line. Each covers what was there before it.
struct Patch {
    /// Run files hold these numbers.
    enum class Kind : std::uint8_t {
        Street, ///< Its width is the road's, and it has a pavement on each side.
        Grass,  ///< Where a street and its pavements were.
        Footpath,
    };

    Kind kind{};
    Vec2 from;
    Vec2 to;
    double width = 0;

    bool operator==(const Patch&) const = default;
};

/// A rule for a street between two junctions, or for a footpath. A later one overrules an earlier of its
/// sort.
struct Sign {
    /// Run files hold these numbers.
    enum class Kind : std::uint8_t {
        Closed, ///< Walkers can go as far as the barrier.
        NoCars,
        OneWay, ///< From `from` to `to`.
        TwoWay,
        SpeedLimit,
        Priority,
        GiveWay,
    };

    Kind kind{};
    Vec2 from;
    Vec2 to;
    double width = 0;
    /// Where it, or the barrier, stands on the centre line.
    Vec2 post;
    /// In kilometres an hour.
    double speed = 0;

    bool operator==(const Sign&) const = default;
};

/// An edit that is in force, but could not be made.
struct Misfit {
    /// As the scenario states it.
    std::string edit;
    std::string reason;

    bool operator==(const Misfit&) const = default;
};

struct Works {
    /// A hash of the edits in force. Zero if there are none.
    std::uint64_t signature = 0;
    std::vector<Patch> patches;
    std::vector<Sign> signs;
    std::vector<Misfit> misfits;

    bool operator==(const Works&) const = default;
};

} // namespace workaday
