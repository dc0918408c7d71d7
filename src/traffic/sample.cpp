#include "traffic/sample.h"

#include "traffic/traffic.h"

namespace workaday {

std::vector<Sample> vehiclesIn(const Reel& reel, Time time) {
    std::unordered_map<std::size_t, const Sample*> latest;
    for (const Sample& sample :
         std::span(reel.begin(), std::ranges::upper_bound(reel, time, {}, &Sample::time)))
        latest[sample.vehicle.index()] = &sample;
    std::vector<Sample> found;
    for (const auto& [vehicle, sample] : latest)
        if (sample->state != VehicleState::Parked)
            found.push_back(*sample);
    std::ranges::sort(found, {}, &Sample::vehicle);
    return found;
}

void Sampler::sample(const Traffic& traffic, Time step, std::vector<Sample>& samples) {
    const bool beginsReel = step == floorTo(step, kReelLength);
    traffic.forEachVehicle([&](const Vehicle& vehicle) {
        const auto [known, isNew] = latest_.try_emplace(vehicle.id.index());
        Sample& last = known->second;
        if (!isNew && !beginsReel && last.at.lane == vehicle.at.lane && last.state == vehicle.state &&
            last.isBraking == vehicle.isBraking &&
            std::abs(last.positionAt(step + kTrafficStep).offset - vehicle.at.offset) <= kMostError)
            return;
        last = {step, vehicle.id, vehicle.at, vehicle.speed, vehicle.state, vehicle.isBraking};
        last.at.offset = std::round((vehicle.at.offset - vehicle.speed * kStepSeconds) * Sample::kPerMetre) /
                         Sample::kPerMetre;
        last.speed = std::round(vehicle.speed * Sample::kPerSpeed) / Sample::kPerSpeed;
        samples.push_back(last);
    });
}

void Sampler::noteDeparture(VehicleId vehicle, Time step, std::vector<Sample>& samples) {
    latest_.erase(vehicle.index());
    samples.push_back({step, vehicle, {LaneId(0), {}, 0}, 0, VehicleState::Parked});
}

} // namespace workaday
