#include "exchange/world_tables.h"

#include "exchange/cells.h"
#include "mind/person_names.h"

namespace workaday {

void writePeople(CsvWriter& csv, const World& world) {
    const Scenario& scenario = world.scenario();
    const Population& population = world.population();
    std::vector<std::string> columns{"person", "name", "job", "home", "workplace", "pace_factor"};
    for (const Need& need : scenario.needs)
        columns.push_back(need.name + "_growth_factor");
    csv.header(columns);

    for (const PersonId person : population.ids()) {
        const Population::Traits& traits = population.traitsOf(person);
        writeId(csv, person);
        csv.text(personName(scenario.seed, person));
        csv.text(traits.workplace ? jobTitle(scenario.seed, person) : std::string_view());
        writeId(csv, traits.home);
        writeId(csv, traits.workplace);
        csv.number(traits.paceFactor, kLevelDecimals);
        for (const NeedId need : scenario.needs.ids())
            csv.number(population.growthFactor(person, need), kLevelDecimals);
        csv.endRow();
    }
}

void writePlaces(CsvWriter& csv, const World& world) {
    const City& city = world.city();
    IdVector<PlaceId, int> residents(city.places.size());
    IdVector<PlaceId, int> workers(city.places.size());
    for (const PersonId person : world.population().ids()) {
        const Population::Traits& traits = world.population().traitsOf(person);
        ++residents[traits.home];
        if (traits.workplace)
            ++workers[traits.workplace];
    }

    csv.header({"place", "kind", "name", "address", "x", "y", "door_x", "door_y", "width", "depth", "height",
                "residents", "workers"});
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        writeId(csv, id);
        csv.text(world.kindOf(id).name).text(city.titleOf(id)).text(city.addressOf(id));
        writePoint(csv, place.grounds.centre());
        writePoint(csv, city.walks.nodes[place.door]);
        writePoint(csv, place.grounds.size());
        csv.number(place.building ? city.buildings[place.building].height : 0, kMetreDecimals);
        csv.whole(residents[id]).whole(workers[id]).endRow();
    }
}

} // namespace workaday
