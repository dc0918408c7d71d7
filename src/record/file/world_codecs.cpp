// What only an edit changes: the city and the people's particulars.
#include "record/file/atlas_codecs.h"
#include "record/file/bytes.h"
#include "record/file/codecs.h"
#include "record/file/road_codecs.h"
#include "record/file/works_codecs.h"

namespace workaday {
namespace {

constexpr std::int64_t kLongestEdge = 100'000'000;

void rectangle(auto& codec, auto& rect) {
    transferPoint(codec, rect.low);
    transferPoint(codec, rect.high);
}

void transferPlaces(auto& codec, auto& city, std::size_t kinds) {
    for (auto& building : city.buildings) {
        rectangle(codec, building.footprint);
        codec.real(building.height);
        codec.within(building.form, 0, static_cast<int>(PlaceForm::Entrance));
        codec.id(building.place, city.places.size());
    }
    for (auto& place : city.places) {
        codec.id(place.kind, kinds);
        codec.text(place.name);
        codec.id(place.street, city.streets.size());
        codec.within(place.number, 0, std::numeric_limits<int>::max());
        codec.id(place.door, city.walks.nodes.size());
        codec.id(place.doorEdge, city.walks.edges.size());
        transferPoint(codec, place.facing);
        codec.idOrNone(place.building, city.buildings.size());
        rectangle(codec, place.grounds);
    }
}

void transfer(auto& codec, auto& city, std::size_t kinds) {
    codec.size(city.streets);
    codec.size(city.blocks);
    codec.size(city.walks.nodes);
    codec.size(city.walks.edges);
    codec.size(city.buildings);
    codec.size(city.places);
    rectangle(codec, city.bounds);
    rectangle(codec, city.river);
    codec.real(city.pavementWidth);
    for (auto& street : city.streets) {
        codec.text(street.name);
        transferPoint(codec, street.from);
        transferPoint(codec, street.to);
        codec.real(street.width);
    }
    for (auto& block : city.blocks) {
        rectangle(codec, block.kerb);
        codec.within(block.cover, 0, static_cast<int>(Cover::Promenade));
    }
    for (auto& node : city.walks.nodes)
        transferPoint(codec, node);
    for (auto& edge : city.walks.edges) {
        codec.id(edge.a, city.walks.nodes.size());
        codec.id(edge.b, city.walks.nodes.size());
        codec.within(edge.length, 1, kLongestEdge);
        codec.within(edge.kind, 0, static_cast<int>(EdgeKind::Unmarked));
        ByteReader::expect(edge.walked(edge.length) > 0);
    }
    transferPlaces(codec, city, kinds);
}

void transferTowers(auto& codec, auto& city, const Scenario& scenario) {
    codec.size(city.towers);
    for (const TowerId id : city.towers.ids()) {
        auto& tower = city.towers[id];
        codec.id(tower.design, scenario.towers.size());
        codec.id(tower.building, city.buildings.size());
        const std::size_t first = city.firstUnitOf(id).index();
        // Those that were generated are numbered on from the first.
        auto count = static_cast<std::size_t>(std::ranges::count_if(
            tower.units, [&](PlaceId unit) { return city.places[unit].identity == 0; }));
        codec.within(count, 1, static_cast<std::int64_t>(city.places.size() - first));
        const TowerDesign& design = scenario.towers[tower.design];
        for (std::size_t unit = 0; unit < count; ++unit) {
            if constexpr (std::is_same_v<decltype(codec), ByteReader&>)
                tower.units.emplace_back(first + unit);
            auto& place = city.places[PlaceId(first + unit)];
            codec.id(place.tower, city.towers.size());
            codec.within(place.floor, 0, kTopFloor);
            codec.within(place.tiles.first, 0, design.tiles - 1);
            codec.within(place.tiles.end, 1, design.tiles);
            ByteReader::expect(place.tower == id);
        }
    }
}

void transferParticulars(auto& codec, auto& particulars, const Scenario& scenario, const City& city) {
    codec.id(particulars.home, city.places.size());
    codec.idOrNone(particulars.workplace, city.places.size());
    codec.idOrNone(particulars.group, scenario.groups.size());
    codec.real(particulars.paceFactor);
}

void transferMove(auto& codec, auto& particulars, std::size_t places) {
    codec.id(particulars.home, places);
    codec.idOrNone(particulars.workplace, places);
    codec.within(particulars.isHomeless, 0, 1);
}

} // namespace

std::string encodeCity(const City& city, const Scenario& scenario, bool isRevision) {
    ByteWriter writer;
    transfer(writer, city, 0);
    transferTowers(writer, city, scenario);
    if (hasRoads(scenario))
        writeRoads(writer, city);
    writeWorks(writer, city);
    if (city.atlas)
        writeAtlas(writer, city, isRevision);
    return compressed(writer.bytes());
}

City decodeCity(const std::string& data, const Scenario& scenario, const City* site) {
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    City city;
    transfer(reader, city, scenario.placeKinds.size());
    if (reader.hasMore())
        transferTowers(reader, city, scenario);
    if (hasRoads(scenario))
        readRoads(reader, city);
    readWorks(reader, city);
    if (scenario.city.kind == CityKind::Map)
        readAtlas(reader, city, site);
    for (const Lane& lane : city.roads.lanes)
        ByteReader::expect(lane.length() >= kShortestLane);
    reader.finish();
    return city;
}

void checkRevision(const City& city, const City& former, const Scenario& scenario) {
    ByteReader::expect(
        city.places.size() >= former.places.size() && city.buildings.size() >= former.buildings.size() &&
        city.walks.nodes.size() >= former.walks.nodes.size() &&
        city.walks.edges.size() >= former.walks.edges.size() &&
        city.roads.lanes.size() >= former.roads.lanes.size() && city.towers.size() == former.towers.size());
    for (const Place& place : city.places)
        ByteReader::expect(
            !city.walks.edges[place.doorEdge].isClosed &&
            (!place.tower || place.floor < scenario.towers[city.towers[place.tower].design].floors));
}

std::string encodePopulation(const World& world) {
    ByteWriter writer;
    for (const PersonId person : world.population().ids()) {
        transferParticulars(writer, world.population().particularsOf(person), world.scenario(), world.city());
        for (const NeedId need : world.scenario().needs.ids())
            writer.real(static_cast<float>(world.population().growthFactor(person, need)));
    }
    if (world.population().isAnyoneHomeless())
        for (const Population::Particulars& particulars : world.population().particulars())
            writer.within(particulars.isHomeless, 0, 1);
    return compressed(writer.bytes());
}

Population decodePopulation(const std::string& data, const Scenario& scenario, const City& city) {
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    IdVector<PersonId, Population::Particulars> everyone(static_cast<std::size_t>(scenario.people.count));
    LargeVector<float> growthFactors;
    for (Population::Particulars& particulars : everyone) {
        transferParticulars(reader, particulars, scenario, city);
        ByteReader::expect(particulars.paceFactor >= 0.1F);
        for (std::size_t need = 0; need < scenario.needs.size(); ++need)
            reader.real(growthFactors.emplace_back());
    }
    if (reader.hasMore())
        for (Population::Particulars& particulars : everyone)
            reader.within(particulars.isHomeless, 0, 1);
    reader.finish();
    return {std::move(everyone), scenario.needs.size(), std::move(growthFactors)};
}

std::string encodeMoves(const Population& before, const Population& after) {
    ByteWriter writer;
    for (const PersonId person : after.ids()) {
        if (before.particularsOf(person) == after.particularsOf(person))
            continue;
        writer.id(person, after.size());
        transferMove(writer, after.particularsOf(person), 0);
    }
    return compressed(writer.bytes());
}

Population decodeMoves(const std::string& data, const Population& before, const City& city) {
    const std::string bytes = expanded(data);
    Population::Register everyone = before.particulars();
    for (ByteReader reader(bytes); reader.hasMore();) {
        PersonId person;
        reader.id(person, everyone.size());
        transferMove(reader, everyone[person], city.places.size());
    }
    return {before, std::move(everyone)};
}

} // namespace workaday
