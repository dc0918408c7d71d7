#include "record/file/road_codecs.h"

#include "record/road_details.h"

namespace workaday {
namespace {

constexpr std::size_t kMostVehicles = std::size_t{1} << 31;

void lanePoint(auto& codec, auto& where, std::size_t lanes) {
    codec.id(where.lane, lanes);
    codec.real(where.offset);
}

void transferRoads(auto& codec, auto& city) {
    auto& roads = city.roads;
    codec.within(city.isIsland, 0, 1);
    codec.within(roads.drivesOnLeft, 0, 1);
    codec.size(roads.junctions);
    codec.size(roads.lanes);
    codec.size(roads.driveways);
    ByteReader::expect(roads.junctions.size() <= kMostLanes && roads.lanes.size() <= kMostLanes &&
                       roads.driveways.size() == city.places.size());
    for (auto& junction : roads.junctions) {
        transferPoint(codec, junction.centre);
        codec.within(junction.hasSignals, 0, 1);
        codec.within(junction.isExit, 0, 1);
    }
    for (auto& lane : roads.lanes) {
        codec.id(lane.from, roads.junctions.size());
        codec.id(lane.to, roads.junctions.size());
        transferPoint(codec, lane.start);
        transferPoint(codec, lane.end);
        codec.id(lane.street, city.streets.size());
        codec.real(lane.speedLimit);
        codec.within(lane.rank, -1, 100);
        ByteReader::expect(lane.speedLimit >= 1);
    }
    for (auto& driveway : roads.driveways) {
        lanePoint(codec, driveway.arrival, roads.lanes.size());
        lanePoint(codec, driveway.departure, roads.lanes.size());
    }
}

void transferVehicle(auto& codec, auto& vehicle, const RoadNetwork& network) {
    codec.id(vehicle.id, kMostVehicles);
    codec.id(vehicle.at.lane, network.ways().size());
    codec.idOrNone(vehicle.at.via, network.turns().size());
    for (auto* number :
         {&vehicle.at.offset, &vehicle.speed, &vehicle.nextSpeed, &vehicle.length, &vehicle.width,
          &vehicle.driver.acceleration, &vehicle.driver.headway, &vehicle.driver.haste})
        codec.real(*number);
    lanePoint(codec, vehicle.goal, network.ways().size());
    codec.idOrNone(vehicle.next, network.turns().size());
    codec.within(vehicle.steps, 0, 0xffff);
    codec.within(vehicle.isLetIn, 0, 1);
    codec.within(vehicle.isBraking, 0, 1);
    codec.within(vehicle.state, 0, static_cast<int>(VehicleState::Leaving));
    codec.within(vehicle.refusal, 0, static_cast<int>(VehicleState::Leaving));
    ByteReader::expect(vehicle.next ? network.turns()[vehicle.next].from == vehicle.at.lane
                                    : !vehicle.isLetIn);
}

void transferTraffic(auto& codec, auto& memories, auto& commons, auto& fleet, const World& world) {
    const std::size_t places = commons.places.size();
    for (auto& memory : memories) {
        codec.within(memory.outing.mode, 0, static_cast<int>(Mode::TakesCarHome));
        codec.idOrNone(memory.outing.car, places);
        codec.idOrNone(memory.outing.parking, places);
    }
    for (auto& standing : commons.standings)
        codec.idOrNone(standing.car, places);
    for (auto& place : commons.places)
        codec.within(place.parked, 0, kMostInt32);
    auto& totals = commons.totals.roads;
    for (auto* count : {&totals.trips, &totals.finished, &totals.diversions, &totals.walkedInstead,
                        &totals.interventions, &totals.collisions})
        codec.bits(*count);
    for (auto* vehicles : {&fleet.driving, &fleet.joining}) {
        codec.size(*vehicles);
        for (auto& vehicle : *vehicles) {
            transferVehicle(codec, vehicle, world.roadMap()->network);
            const PersonId owner = ownerOf(vehicle.id);
            ByteReader::expect(!owner ||
                               (owner.index() < memories.size() && memories[owner.index()].outing.parking));
        }
    }
}

void quantised(ByteWriter& writer, float number, float perUnit) {
    writer.whole(std::lround(number * perUnit));
}

void quantised(ByteReader& reader, float& number, float perUnit) {
    std::int32_t whole = 0;
    reader.within(whole, -kMostInt32, kMostInt32);
    number = static_cast<float>(whole) / perUnit;
}

void transferReel(auto& codec, auto& reel, Time start, std::size_t lanes, std::size_t turns) {
    codec.size(reel);
    for (auto& sample : reel) {
        codec.time(sample.time, start);
        start = sample.time;
    }
    for (auto& sample : reel)
        codec.id(sample.vehicle, kMostVehicles);
    for (auto& sample : reel) {
        codec.id(sample.at.lane, lanes);
        codec.idOrNone(sample.at.via, turns);
    }
    for (auto& sample : reel)
        quantised(codec, sample.at.offset, Sample::kPerMetre);
    for (auto& sample : reel)
        quantised(codec, sample.speed, Sample::kPerSpeed);
    for (auto& sample : reel) {
        codec.within(sample.state, 0, static_cast<int>(VehicleState::Parked));
        codec.within(sample.isBraking, 0, 1);
    }
}

} // namespace

void writeRoads(ByteWriter& writer, const City& city) {
    transferRoads(writer, city);
}

void readRoads(ByteReader& reader, City& city) {
    transferRoads(reader, city);
}

void writeTraffic(ByteWriter& writer, const Checkpoint& checkpoint) {
    const People& people = checkpoint.people;
    transferTraffic(writer, people.memories(), *people.commons(), checkpoint.fleet, people.world());
}

Fleet readTraffic(ByteReader& reader, LargeVector<Memory>& memories, Commons& commons, const World& world) {
    Fleet fleet;
    transferTraffic(reader, memories, commons, fleet, world);
    return fleet;
}

std::string encodeReel(const Reel& reel, Time start) {
    ByteWriter writer;
    transferReel(writer, reel, start, 0, 0);
    return compressed(writer.bytes());
}

Reel decodeReel(const std::string& data, Time start, const Chronology& worlds) {
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    Reel reel;
    const World& world = worlds.latest();
    transferReel(reader, reel, start, world.city().roads.lanes.size(), TurnId().index());
    reader.finish();
    ByteReader::expect(std::ranges::all_of(reel, [&](const Sample& sample) {
        const RoadNetwork& network = worlds.at(sample.time).roadMap()->network;
        return sample.at.lane.index() < network.ways().size() &&
               (!sample.at.via || sample.at.via.index() < network.turns().size()) &&
               (!ownerOf(sample.vehicle) || sample.vehicle.index() < world.population().size());
    }));
    return reel;
}

bool isSoundOnRoads(const Event& event, const World& world) {
    const auto isPlace = [&](PlaceId place) { return place.index() < world.city().places.size(); };
    const std::size_t lanes = world.city().roads.lanes.size();
    if (lanes == 0)
        return event.kind == EventKind::WalkedOut && event.detail == 0;
    if (hasPerson(event.kind) && !(event.place && event.activity))
        return false;
    switch (event.kind) {
    case EventKind::WalkedOut:
        return setoutIn(event).mode <= Mode::TakesCarHome &&
               (!setoutIn(event).car || isPlace(setoutIn(event).car));
    case EventKind::Waited:
        return event.walk.from.edge && world.roadMap()->network.crossingOn(event.walk.from.edge);
    case EventKind::Drove:
    case EventKind::Diverted: return isPlace(driveIn(event).from) && isPlace(driveIn(event).to);
    case EventKind::Parked: return isPlace(driveIn(event).to);
    case EventKind::CameIn: return passerIn(event).from.index() < lanes && passerIn(event).to.index() < lanes;
    default: return true;
    }
}

} // namespace workaday
