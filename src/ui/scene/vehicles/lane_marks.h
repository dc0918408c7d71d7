// The overlay of lanes, turns, give-way points, signals and crossings.
#pragma once

#include "routing/roads/road_network.h"
#include "ui/scene/mesh.h"

namespace workaday {

enum class LaneMark : std::uint8_t { Lane, Turn, GiveWay, Signals, Zebra, Unmarked, Closed };

/// By LaneMark.
inline constexpr std::array<QRgb, 7> kLaneMarkColours{0x56c8f5, 0x3f7fe0, 0xff8a2a, 0xff4fa3,
                                                      0x4cf08a, 0xc9a6ff, 0xffffff};

/// As ribbons.
Mesh laneMarksMesh(const RoadNetwork& network, const WalkGraph& walks);

} // namespace workaday
