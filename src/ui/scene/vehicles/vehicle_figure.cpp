#include "ui/scene/vehicles/vehicle_figure.h"

#include "ui/scene/space.h"

namespace workaday {
namespace {

// In metres.
/// Over this distance a car pulls out from the kerb, or in to it.
constexpr double kPullingOver = 6;
constexpr double kWheelbase = 2.6;
/// In metres a second. Anyone faster is only passing the place.
constexpr double kPullingSpeed = 7;

/// How near the kerb a point is, from 0 to 1, that lies some way behind the front of someone's car.
double nearnessToKerb(RoadPosition front, double behind, const Outing& outing, const Roads& roads) {
    double nearness = 0;
    if (const LanePoint start = roads.driveways[outing.car].departure;
        start.lane == front.lane && front.offset > start.offset - 1 && !roads.isWayIn(start.lane))
        nearness = 1 - smoothStep(0, kPullingOver - kWheelbase, front.offset - behind - start.offset);
    if (const LanePoint goal = roads.driveways[outing.parking].arrival;
        goal.lane == front.lane && front.offset < goal.offset + 1 && !roads.isWayOut(goal.lane))
        nearness = std::max(nearness, 1 - smoothStep(kWheelbase, kWheelbase + kPullingOver,
                                                     goal.offset - front.offset + behind));
    return nearness;
}

/// It follows from where the car is, so it needs no memory. The body never leaves its lane.
void pullOver(VehicleFigure& car, const Outing& outing, const Roads& roads) {
    if (!outing.car || !outing.parking)
        return;
    const double front = nearnessToKerb(car.at, 0, outing, roads);
    const double rear = nearnessToKerb(car.at, kWheelbase, outing, roads);
    const double room = kLaneWidth / 2 - car.body.halfWidth - 0.15;
    const Vec2 toKerb = car.body.heading.turnedRight() * (roads.drivesOnLeft ? -room : room);
    car.body.centre = car.body.centre + toKerb * ((front + rear) / 2);
    car.body.heading = (car.body.heading * kWheelbase + toKerb * (front - rear)).unit();
}

std::vector<Sample> samplesAt(const Record& record, const Moment& moment) {
    try {
        std::vector<Sample> samples = record.vehiclesAt(moment.time());
        // A large city's moment keeps its former roads until a worker has revised it.
        if (const RoadMap *own = moment.world().roadMap(), *latest = record.worldAt(moment.time())->roadMap();
            own != latest)
            for (Sample& sample : samples)
                sample.at.via = own->network.counterpartOf(sample.at.via, latest->network);
        return samples;
    } catch (const std::runtime_error&) {
        return {}; // their file cannot be read, but the rest of the moment can be shown
    }
}

} // namespace

double VehicleFigure::height() const {
    return kind == VehicleKind::Car ? 1.45 : kind == VehicleKind::Van ? 2.15 : 3.3;
}

double VehicleFigure::scaleFrom(double distance) const {
    return isOnRoad() ? std::clamp(distance / 260, 1.0, 2.8) : 1;
}

Figure VehicleFigure::driver() const {
    return {.person = ownerOf(id),
            .position = body.centre,
            .heading = body.heading,
            .isWalking = isOnRoad(),
            .presence = Presence::InVehicle,
            .height = static_cast<float>(ground)};
}

std::vector<VehicleFigure> vehiclesOnRoad(const Record& record, const Moment& moment) {
    const World& world = moment.world();
    std::vector<VehicleFigure> figures;
    for (const Sample& sample : samplesAt(record, moment)) {
        const Build build = buildOf(world.scenario().seed, sample.vehicle);
        const RoadPosition at = sample.positionAt(moment.time());
        figures.push_back({.id = sample.vehicle,
                           .kind = build.kind,
                           .body = world.roadMap()->network.bodyAt(at, build.length, build.width),
                           .at = at,
                           .isBraking = sample.isBraking,
                           .isInTunnel = world.roadMap()->network.levelAt(at) < 0});
        if (const PersonId owner = ownerOf(sample.vehicle); owner && sample.speed < kPullingSpeed)
            pullOver(figures.back(), moment.person(owner).memory()->outing, world.city().roads);
    }
    return figures;
}

} // namespace workaday
