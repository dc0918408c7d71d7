// Where vehicles were, as samples from which the time between can be drawn.
#pragma once

#include "traffic/vehicle.h"

#include <unordered_map>

namespace workaday {

class Traffic;

/// From its time on, the vehicle goes on at that speed. One that says Parked has left the road.
struct Sample {
    /// Offsets are whole numbers of these parts of a metre, and speeds of these parts of a metre a second.
    static constexpr float kPerMetre = 64;
    static constexpr float kPerSpeed = 64;

    Time time;
    VehicleId vehicle;
    RoadPosition at;
    float speed = 0;
    VehicleState state{};
    bool isBraking = false;

    bool operator==(const Sample&) const = default;
    RoadPosition positionAt(Time later) const {
        return {at.lane, at.via, at.offset + speed * static_cast<float>(countOf(later - time, kSecond))};
    }
};

/// Samples are kept a minute at a time, and each minute begins with one of every vehicle.
inline constexpr Duration kReelLength = kMinute;
/// In order of time.
using Reel = std::vector<Sample>;

/// The latest of each vehicle that is on the road at that time, in the order of their numbers.
std::vector<Sample> vehiclesIn(const Reel& reel, Time time);

class Sampler {
public:
    /// In metres.
    static constexpr float kMostError = 0.25F;

    /// After the step that began then, adds a sample of each vehicle whose last one no longer tells the
    /// truth.
    void sample(const Traffic& traffic, Time step, std::vector<Sample>& samples);
    void noteDeparture(VehicleId vehicle, Time step, std::vector<Sample>& samples);

private:
    std::unordered_map<std::size_t, Sample> latest_;
};

} // namespace workaday
