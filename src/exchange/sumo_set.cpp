#include "exchange/sumo_set.h"

#include "base/error.h"
#include "base/phrase.h"
#include "traffic/following.h"

namespace workaday {
namespace {

constexpr std::string_view kDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
constexpr std::array<std::string_view, 3> kTypes{"car", "van", "lorry"};

} // namespace

SumoSet::SumoSet(const std::string& utf8Folder)
    : folder_(utf8Folder), nodes_(folder_.pathOf(kFileNames[0])), edges_(folder_.pathOf(kFileNames[1])),
      cars_(folder_.pathOf(kFileNames[2])), settings_(folder_.pathOf(kFileNames[3])) {}

void SumoSet::begin(const Outset& outset) {
    world_ = outset.world;
    if (!world_->roadMap())
        throw InputError(say("this run has no roads to export; raise people.car_share, or use an island"));
    for (StagedFile* file : {&nodes_, &edges_, &cars_, &settings_})
        file->write(kDeclaration);
    writeNetwork();
    cars_.write("<routes>\n");
    for (std::size_t kind = 0; kind < kTypes.size(); ++kind) {
        const auto& [build, acceleration] = kUsualVehicles[kind];
        cars_.write(fmt::format(
            R"(  <vType id="{}" length="{}" width="{}" minGap="{}" accel="{}" decel="{}" tau="{}" sigma="0"/>)"
            "\n",
            kTypes[kind], build.length, build.width, kLeastGap, acceleration, kBraking,
            world_->scenario().traffic.headway));
    }
}

void SumoSet::writeNetwork() {
    const Roads& roads = world_->city().roads;
    nodes_.write("<nodes>\n");
    for (const RoadJunctionId id : roads.junctions.ids()) {
        const Junction& junction = roads.junctions[id];
        nodes_.write(fmt::format(R"(  <node id="j{}" x="{:.2f}" y="{:.2f}" type="{}"/>)"
                                 "\n",
                                 id.index(), junction.centre.x, junction.centre.y,
                                 junction.hasSignals ? "traffic_light" : "priority"));
    }
    nodes_.write("</nodes>\n");
    edges_.write("<edges>\n");
    for (const LaneId id : roads.lanes.ids()) {
        const Lane& lane = roads.lanes[id];
        if (lane.use != LaneUse::Open)
            continue;
        edges_.write(fmt::format(
            R"(  <edge id="l{}" from="j{}" to="j{}" priority="{}" numLanes="1" speed="{:.2f}" width="{}" length="{:.2f}"/>)"
            "\n",
            id.index(), lane.from.index(), lane.to.index(), lane.rank, lane.speedLimit, kLaneWidth,
            lane.length()));
    }
    edges_.write("</edges>\n");
    settings_.write(fmt::format(R"(<configuration>
  <node-files value="city.nod.xml"/>
  <edge-files value="city.edg.xml"/>
  <output-file value="city.net.xml"/>
  <lefthand value="{}"/>
  <no-turnarounds value="true"/>
  <tls.green.time value="{:.0f}"/>
</configuration>
)",
                                roads.drivesOnLeft, world_->scenario().traffic.green));
}

void SumoSet::change(const Input& input) {
    const Roads& roads = input.world->city().roads;
    if (!cutShortAt_ &&
        (roads.lanes != world_->city().roads.lanes || roads.junctions != world_->city().roads.junctions))
        cutShortAt_ = input.time;
    world_ = input.world;
}

void SumoSet::add(std::span<const Event> events) {
    if (cutShortAt_)
        return;
    for (const Event& event : events)
        if (const std::optional<CarTrip> trip = carTripOf(event, world_->city().roads))
            writeTrip(*trip);
}

void SumoSet::writeTrip(const CarTrip& trip) {
    const RoadMap& map = *world_->roadMap();
    const Scenario& scenario = world_->scenario();
    std::string edges = fmt::format("l{}", trip.from.lane.index());
    for (const TurnId turn : map.router.turnsBetween(trip.from, trip.goal))
        edges += fmt::format(" l{}", map.network.turns()[turn].to.index());
    cars_.write(fmt::format(
        R"(  <vehicle id="v{}.{}" type="{}" depart="{:.3f}" departPos="{:.2f}" departSpeed="{}" arrivalPos="{:.2f}"{} speedFactor="{:.3f}">)"
        R"(<route edges="{}"/></vehicle>)"
        "\n",
        trip.vehicle.index(), trips_++,
        kTypes[static_cast<std::size_t>(buildOf(scenario.seed, trip.vehicle).kind)],
        countOf(trip.departure.time_since_epoch(), kSecond), trip.from.offset,
        world_->city().roads.isWayIn(trip.from.lane) ? "max" : "0", trip.goal.offset,
        world_->city().roads.isWayOut(trip.goal.lane) ? "" : R"( arrivalSpeed="0")",
        driverOf(scenario.seed, trip.vehicle, scenario.traffic.headway).haste, edges));
}

void SumoSet::end(Time /*time*/) {
    cars_.write("</routes>\n");
}

void SumoSet::commit() {
    for (StagedFile* file : {&nodes_, &edges_, &cars_, &settings_})
        file->close();
    for (StagedFile* file : {&nodes_, &edges_, &cars_, &settings_})
        file->commit();
}

} // namespace workaday
