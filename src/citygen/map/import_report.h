// What an import found in a map, guessed, repaired and left out.
#pragma once

#include "base/id.h"

#include <string>

namespace workaday {

enum class MapFinding : std::uint8_t {
    // Found.
    Buildings,
    Courtyards,
    BuildingParts,
    Heights,
    PointsJoined,
    OpenAirPlaces,
    Entrances,
    Roads,
    Footpaths,
    Squares,
    Crossings,
    OneWays,
    SpeedLimits,
    Roundabouts,
    Signals,
    TurnRestrictions,
    BridgesAndTunnels,
    // Guessed.
    HeightsFromLevels,
    HeightsFromKind,
    UsesFromLand,
    UsesByDefault,
    StandIns,
    Doors,
    Pavements,
    UsualSpeeds,
    // Repaired.
    WaysWithGaps,
    Duplicates,
    NodesMerged,
    OutlinesMended,
    WaysCut,
    OpenWaters,
    // Left out.
    Deleted,
    EmptyWays,
    BrokenOutlines,
    Underground,
    Cropped,
    UnreadValues,
    BrokenRestrictions,
    Fragments,
    Unreachable,
};
inline constexpr std::size_t kMapFindings = static_cast<std::size_t>(MapFinding::Unreachable) + 1;

struct ImportReport {
    enum class Heading : std::uint8_t { Found, Guessed, Repaired, LeftOut };
    struct Line {
        Heading heading{};
        /// For scripts: "courtyards".
        std::string_view key;
        /// In the user's language: "buildings with a courtyard".
        std::string text;
        std::size_t count = 0;
    };
    struct Kind {
        std::size_t found = 0;
        /// Buildings that were given the use, since the map has too few.
        std::size_t standIns = 0;
    };

    std::array<std::size_t, kMapFindings> counts{};
    IdVector<PlaceKindId, Kind> kinds;

    void note(MapFinding finding, std::size_t count = 1) {
        counts[static_cast<std::size_t>(finding)] += count;
    }
    std::size_t countOf(MapFinding finding) const { return counts[static_cast<std::size_t>(finding)]; }
    /// In order, and also those whose count is 0.
    std::vector<Line> lines() const;
};

/// In the user's language.
std::string titleOf(ImportReport::Heading heading);

} // namespace workaday
