#include "traffic/vehicle.h"

#include "base/dice.h"

namespace workaday {

Build buildOf(std::int64_t seed, VehicleId vehicle) {
    Dice dice(seed, Purpose("vehicle"), vehicle.index());
    const double drawn = dice.unit();
    if (!ownerOf(vehicle) && drawn < 0.15)
        return {VehicleKind::Lorry, kLongestVehicle, static_cast<float>(kWidestVehicle)};
    if (drawn < (ownerOf(vehicle) ? 0.08 : 0.4))
        return {VehicleKind::Van, 5.3F, 2};
    return {VehicleKind::Car, static_cast<float>(dice.between(3.9, 4.7)), 1.8F};
}

Driver driverOf(std::int64_t seed, VehicleId vehicle, double meanHeadway) {
    constexpr std::array kAccelerations{2.4, 2.0, 1.3};
    const double usual = kAccelerations[static_cast<std::size_t>(buildOf(seed, vehicle).kind)];
    Dice dice(seed, Purpose("driver"), vehicle.index());
    return {static_cast<float>(usual * dice.between(0.8, 1.2)), static_cast<float>(meanHeadway * dice.between(0.8, 1.2)),
            static_cast<float>(dice.between(0.9, 1.1))};
}

} // namespace workaday
