// The entries that towers are made of: their designs, what their floors hold, and what joins the floors.
#pragma once

#include "scenario/entries.h"

namespace workaday {

inline constexpr std::size_t kMostDesigns = 4;
inline constexpr int kMostTowersOfDesign = 12;
inline constexpr std::size_t kMostStoreys = 64;
inline constexpr std::size_t kMostConnectors = 48;
inline constexpr int kTopFloor = 249;
inline constexpr int kMostTiles = 1000;
inline constexpr int kMostCars = 24;

using DesignId = Id<struct DesignTag, std::uint8_t>;
using StoreysId = Id<struct StoreysTag, std::uint8_t>;
using ConnectorId = Id<struct ConnectorTag, std::uint8_t>;

/// A point in a tower. Floor 0 is the lobby.
struct Perch {
    std::uint8_t floor = 0;
    std::uint16_t tile = 0;

    static Perch at(int floor, int tile) {
        return {static_cast<std::uint8_t>(floor), static_cast<std::uint16_t>(tile)};
    }
    bool operator==(const Perch&) const = default;
};

struct TowerDesign {
    std::string name;
    int count = 1;
    int floors = 10;
    int tiles = 60;
    double floorHeight = 3.5;
    double tileWidth = 0.4;
    double stairCost = 2;

    bool operator==(const TowerDesign&) const = default;
    /// Where the lobby opens on the street.
    Perch entrance() const { return Perch::at(0, tiles / 2); }
};

/// Some floors of a tower, or a part of each, that hold units of one kind.
struct Storeys {
    std::string name;
    std::string tower;
    Span levels{1, kTopFloor};
    Span tiles{0, kMostTiles};
    std::string holds;
    int units = 2;
    int wall = 0;

    bool operator==(const Storeys&) const = default;
};

enum class ConnectorKind { Stairs, EscalatorUp, EscalatorDown, Lift };

struct Connector {
    std::string name;
    std::string tower;
    ConnectorKind kind = ConnectorKind::Stairs;
    bool isOpen = true;
    int tile = 10;
    Span levels{0, kTopFloor};
    double secondsPerFloor = 15;
    int lobby = 0;
    int cars = 2;
    int capacity = 12;
    double speed = 2.5;
    double doorTime = 6;

    bool operator==(const Connector&) const = default;
    bool isLift() const { return kind == ConnectorKind::Lift; }
};

} // namespace workaday
