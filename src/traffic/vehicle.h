// A vehicle on the road, and what its number says about it.
#pragma once

#include "base/time.h"
#include "routing/roads/road_network.h"
#include "traffic/flow/flow_estimator.h"

namespace workaday {

/// A person's car has their number. Through traffic has those from kFirstPasser on.
using VehicleId = Id<struct VehicleTag>;
inline constexpr std::size_t kFirstPasser = std::size_t{1} << 24;

constexpr VehicleId carOf(PersonId owner) {
    return VehicleId(owner.index());
}
/// None for through traffic.
constexpr PersonId ownerOf(VehicleId vehicle) {
    return vehicle.index() < kFirstPasser ? PersonId(vehicle.index()) : PersonId();
}

/// Vehicles move by steps of this length, aligned to the clock.
inline constexpr Duration kTrafficStep{500};
inline constexpr float kStepSeconds = 0.5F;

enum class VehicleKind : std::uint8_t { Car, Van, Lorry };

/// Run files hold these numbers.
enum class VehicleState : std::uint8_t {
    Entering,
    Accelerating,
    Driving,
    Following,
    WaitingForVehicle,
    Obstructed, ///< By people on the road.
    Approaching,
    GivingWay,
    AtRedLight,
    WaitingForExit,
    SlowingForTurn,
    Turning,
    Parking,
    Leaving,
    Parked, ///< Off the road, or out of the city.
};

/// In metres and seconds.
struct Build {
    VehicleKind kind{};
    float length = 0;
    float width = 0;
};

/// How its driver differs from others.
struct Driver {
    float acceleration = 0;
    /// The time kept behind the vehicle ahead.
    float headway = 0;
    /// The share of the speed limit that they like to drive at.
    float haste = 1;

    bool operator==(const Driver&) const = default;
};

/// For each kind, with its acceleration.
inline constexpr std::array<std::pair<Build, float>, 3> kUsualVehicles{
    {{{VehicleKind::Car, 4.3F, 1.8F}, 2.4F},
     {{VehicleKind::Van, 5.3F, 2}, 2},
     {{VehicleKind::Lorry, kLongestVehicle, static_cast<float>(kWidestVehicle)}, 1.3F}}};

Build buildOf(std::int64_t seed, VehicleId vehicle);
Driver driverOf(std::int64_t seed, VehicleId vehicle, double meanHeadway);

struct Vehicle {
    VehicleId id;
    RoadPosition at;
    float speed = 0;
    /// The same between steps. During one, what the driver has chosen.
    float nextSpeed = 0;
    float length = 0;
    float width = 0;
    Driver driver;
    LanePoint goal;
    /// What it takes at the end of its lane. None if its goal comes first.
    TurnId next;
    /// Steps that it has stood at the head of a queue or at its goal, or since it joined the road while it is
    /// entering.
    std::uint16_t steps = 0;
    /// Whether it has been let into the next turn.
    bool isLetIn = false;
    bool isBraking = false;
    VehicleState state = VehicleState::Entering;
    /// Why it was last refused the next turn; Driving if it has not been.
    VehicleState refusal = VehicleState::Driving;

    bool operator==(const Vehicle&) const = default;
    float tail() const { return at.offset - length; }
};

/// All that the traffic needs to go on, besides who is on the crossings.
struct Fleet {
    /// By lane, the foremost first.
    std::vector<Vehicle> driving;
    /// Those who wait to join the road, likewise.
    std::vector<Vehicle> joining;
    /// The estimate that guides the drivers; empty if none does.
    FlowCounts guidance;

    bool operator==(const Fleet&) const = default;
};

} // namespace workaday
