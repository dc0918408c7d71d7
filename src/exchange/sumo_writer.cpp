// A run for SUMO: its network, its vehicles' trips as they were planned, and its people.
#include "base/phrase.h"
#include "exchange/car_trips.h"
#include "exchange/sumo_network.h"
#include "exchange/sumo_people.h"
#include "traffic/following.h"

namespace workaday {
namespace {

constexpr std::array<std::string_view, 3> kTypes{"car", "van", "lorry"};

class SumoWriter final : public FormatWriter {
public:
    explicit SumoWriter(const Commission& commission);

    void enter(const std::shared_ptr<const World>& world, Time time) override;
    void appear(const Person& person, Time time) override { people_.appear(person, time); }
    void stay(const Stay& stay) override { people_.stay(stay); }
    void part(const TracedTrip& trip) override { people_.part(trip); }
    void trip(const TracedTrip& trip) override { commission_.result.trips += trip.parts.empty() ? 0 : 1; }
    void event(const Event& event) override;
    void finish(const Progress& progress) override;

private:
    void writeTrip(const CarTrip& trip);

    Commission commission_;
    Footways footways_;
    StagedFile& cars_;
    SumoPeople people_;
    std::shared_ptr<const World> world_;
    std::size_t carTrips_ = 0;
    bool haveRoadsChanged_ = false;
    bool haveWalksChanged_ = false;
};

SumoWriter::SumoWriter(const Commission& commission)
    : commission_(commission), footways_(commission.world.city().walks),
      cars_(openSumoFile(commission, kSumoFiles[4])), people_(commission, footways_) {
    writeSumoNetwork(commission, footways_);
    openSumoFile(commission, kSumoFiles[6])
        .write(fmt::format(R"(<configuration>
  <net-file value="city.net.xml"/>
  <route-files value="cars.rou.xml,people.rou.xml"/>
  <begin value="{}"/>
  <step-length value="{}"/>
</configuration>
)",
                           commission.plan.period.from.time_since_epoch() / kSecond, kStepSeconds));
    cars_.write("<routes>\n");
    for (std::size_t kind = 0; kind < kTypes.size(); ++kind) {
        const auto& [build, acceleration] = kUsualVehicles[kind];
        cars_.write(fmt::format(
            R"(  <vType id="{}" length="{}" width="{}" minGap="{}" accel="{}" decel="{}" tau="{}" sigma="0"/>)"
            "\n",
            kTypes[kind], build.length, build.width, kLeastGap, acceleration, kBraking,
            commission.world.scenario().traffic.headway));
    }
}

void SumoWriter::enter(const std::shared_ptr<const World>& world, Time time) {
    world_ = world;
    people_.enter(world);
    if (time >= commission_.plan.period.to)
        return;
    const Roads& roads = world->city().roads;
    const Roads& first = commission_.world.city().roads;
    std::vector<std::string>& warnings = commission_.result.warnings;
    if ((roads.lanes != first.lanes || roads.junctions != first.junctions || roads.turns != first.turns) &&
        !std::exchange(haveRoadsChanged_, true))
        warnings.push_back(
            say("an edit changed the roads at \"{}\", and SUMO takes one network; later drives are left out",
                formatTime(time)));
    if (!people_.hasFirstWalks() && !std::exchange(haveWalksChanged_, true))
        warnings.push_back(
            say("an edit changed the pavements at \"{}\", and SUMO takes one network; later walks "
                "keep to the pavements of the period's start",
                formatTime(time)));
}

void SumoWriter::event(const Event& event) {
    if (haveRoadsChanged_)
        return;
    if (const std::optional<CarTrip> trip = carTripOf(event, world_->city().roads);
        trip && commission_.sample.has(trip->vehicle))
        writeTrip(*trip);
}

void SumoWriter::writeTrip(const CarTrip& trip) {
    const RoadMap& map = *world_->roadMap();
    const Roads& roads = world_->city().roads;
    const Scenario& scenario = world_->scenario();
    std::string edges = fmt::format("l{}", trip.from.lane.index());
    for (const TurnId id : map.router.turnsBetween(trip.from, trip.goal)) {
        const RoadTurn& turn = map.network.turns()[id];
        if (roads.lanes[turn.from].from == roads.lanes[turn.from].to)
            edges += fmt::format(" l{}{}", turn.from.index(), kLoopSuffix);
        edges += fmt::format(" l{}", turn.to.index());
    }
    cars_.write(fmt::format(
        R"(  <vehicle id="v{}.{}" type="{}" depart="{:.3f}" departPos="{:.2f}" departSpeed="{}" arrivalPos="{:.2f}"{} speedFactor="{:.3f}">)"
        R"(<route edges="{}"/></vehicle>)"
        "\n",
        trip.vehicle.index(), carTrips_++,
        kTypes[static_cast<std::size_t>(buildOf(scenario.seed, trip.vehicle).kind)],
        countOf(trip.departure.time_since_epoch(), kSecond), trip.from.offset,
        roads.isWayIn(trip.from.lane) ? "max" : "0", trip.goal.offset,
        roads.isWayOut(trip.goal.lane) ? "" : R"( arrivalSpeed="0")",
        driverOf(scenario.seed, trip.vehicle, scenario.traffic.headway).haste, edges));
}

void SumoWriter::finish(const Progress& progress) {
    cars_.write("</routes>\n");
    people_.finish(progress);
}

} // namespace

std::unique_ptr<FormatWriter> makeSumoWriter(const FormatWriter::Commission& commission) {
    return std::make_unique<SumoWriter>(commission);
}

} // namespace workaday
