// What the events of a city with roads carry in their detail.
#pragma once

#include "mind/memory.h"
#include "record/event.h"
#include "traffic/collisions.h"
#include "traffic/vehicle.h"

namespace workaday {

/// WalkedOut.
struct Setout {
    /// NoCar on all but the walk at which it was settled.
    Mode mode = Mode::NoCar;
    /// If the walk is to their car.
    PlaceId car;
};

/// Drove goes from where the car stood, Diverted from the place that was full, and Parked has only `to`.
struct Drive {
    PlaceId from;
    PlaceId to;
};

/// CameIn. WentOut and Towed have only the vehicle.
struct Passer {
    /// Through traffic is numbered by the window in which it comes.
    static constexpr std::size_t kNumbersPerWindow = 64;
    static constexpr std::int64_t kWindowsBeforeReuse = std::int64_t{1} << 24;

    VehicleId vehicle;
    LaneId from{0};
    LaneId to{0};

    /// Those who are under way when the run starts begin in the middle of a lane.
    LanePoint start(const Roads& roads) const {
        return {from, roads.isWayIn(from)
                          ? 0
                          : static_cast<float>(roads.lanes[from].length() + kLongestVehicle) / 2};
    }
    LanePoint goal(const Roads& roads) const { return {to, static_cast<float>(roads.lanes[to].length())}; }
};

std::uint64_t detailOf(Setout setout);
std::uint64_t detailOf(Drive drive);
std::uint64_t detailOf(Passer passer);
std::uint64_t detailOf(Collision collision);

Setout setoutIn(const Event& event);
Drive driveIn(const Event& event);
Passer passerIn(const Event& event);
Collision collisionIn(const Event& event);

} // namespace workaday
