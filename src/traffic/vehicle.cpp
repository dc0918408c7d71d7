#include "traffic/vehicle.h"

#include "base/dice.h"

namespace workaday {

Build buildOf(std::int64_t seed, VehicleId vehicle) {
    Dice dice(seed, Purpose("vehicle"), vehicle.index());
    const double drawn = dice.unit();
    const VehicleKind kind = !ownerOf(vehicle) && drawn < 0.15         ? VehicleKind::Lorry
                             : drawn < (ownerOf(vehicle) ? 0.08 : 0.4) ? VehicleKind::Van
                                                                       : VehicleKind::Car;
    Build build = kUsualVehicles[static_cast<std::size_t>(kind)].first;
    build.length += kind == VehicleKind::Car ? static_cast<float>(dice.between(-0.4, 0.4)) : 0;
    return build;
}

Driver driverOf(std::int64_t seed, VehicleId vehicle, double meanHeadway) {
    const double usual = kUsualVehicles[static_cast<std::size_t>(buildOf(seed, vehicle).kind)].second;
    Dice dice(seed, Purpose("driver"), vehicle.index());
    return {static_cast<float>(usual * dice.between(0.8, 1.2)),
            static_cast<float>(meanHeadway * dice.between(0.8, 1.2)),
            static_cast<float>(dice.between(0.9, 1.1))};
}

} // namespace workaday
