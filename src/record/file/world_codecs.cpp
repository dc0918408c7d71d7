// What holds still through a run: the city and the people's particulars.
#include "record/file/bytes.h"
#include "record/file/codecs.h"
#include "record/file/road_codecs.h"

namespace workaday {
namespace {

constexpr std::int64_t kLongestEdge = 100'000'000;

void point(auto& codec, auto& vector) {
    codec.real(vector.x);
    codec.real(vector.y);
}

void rectangle(auto& codec, auto& rect) {
    point(codec, rect.low);
    point(codec, rect.high);
}

void transferPlaces(auto& codec, auto& city, std::size_t kinds) {
    for (auto& building : city.buildings) {
        rectangle(codec, building.footprint);
        codec.real(building.height);
        codec.within(building.form, 0, static_cast<int>(PlaceForm::Hall));
        codec.id(building.place, city.places.size());
    }
    for (auto& place : city.places) {
        codec.id(place.kind, kinds);
        codec.text(place.name);
        codec.id(place.street, city.streets.size());
        codec.within(place.number, 0, std::numeric_limits<int>::max());
        codec.id(place.door, city.walks.nodes.size());
        codec.id(place.doorEdge, city.walks.edges.size());
        point(codec, place.facing);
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
        point(codec, street.from);
        point(codec, street.to);
        codec.real(street.width);
    }
    for (auto& block : city.blocks) {
        rectangle(codec, block.kerb);
        codec.within(block.cover, 0, static_cast<int>(Cover::Promenade));
    }
    for (auto& node : city.walks.nodes)
        point(codec, node);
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
        codec.within(tower.unitCount, 1, static_cast<std::int64_t>(city.places.size() - first));
        const TowerDesign& design = scenario.towers[tower.design];
        for (std::size_t unit = 0; unit < tower.unitCount; ++unit) {
            auto& place = city.places[PlaceId(first + unit)];
            codec.id(place.tower, city.towers.size());
            codec.within(place.floor, 0, design.floors - 1);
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

} // namespace

std::string encodeCity(const World& world) {
    ByteWriter writer;
    transfer(writer, world.city(), 0);
    if (world.hasTowers() || world.roadMap())
        transferTowers(writer, world.city(), world.scenario());
    if (world.roadMap())
        writeRoads(writer, world.city());
    return compressed(writer.bytes());
}

City decodeCity(const std::string& data, const Scenario& scenario) {
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    City city;
    transfer(reader, city, scenario.placeKinds.size());
    if (reader.hasMore())
        transferTowers(reader, city, scenario);
    if (hasRoads(scenario))
        readRoads(reader, city);
    reader.finish();
    return city;
}

std::string encodePopulation(const World& world) {
    ByteWriter writer;
    for (const PersonId person : world.population().ids()) {
        transferParticulars(writer, world.population().particularsOf(person), world.scenario(), world.city());
        for (const NeedId need : world.scenario().needs.ids())
            writer.real(static_cast<float>(world.population().growthFactor(person, need)));
    }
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
    reader.finish();
    return {std::move(everyone), scenario.needs.size(), std::move(growthFactors)};
}

} // namespace workaday
