#include "exchange/world_tables.h"

#include "exchange/cells.h"
#include "mind/person_names.h"

namespace workaday {
namespace {

std::string listOffers(const World& world, PlaceId place) {
    std::string list;
    for (const ActivityId activity : world.scenario().activities.ids())
        if (world.offersAt(place)[activity.index()])
            list.append(list.empty() ? "" : "|").append(world.scenario().activities[activity].name);
    return list;
}

} // namespace

void writePeople(CsvWriter& csv, const World& world, PeopleSample sample) {
    const Scenario& scenario = world.scenario();
    const Population& population = world.population();
    std::vector<std::string> columns{"person", "name", "job", "home", "workplace", "pace_factor", "group"};
    for (const Need& need : scenario.needs)
        columns.push_back(need.name + "_growth_factor");
    for (const Trait& trait : scenario.traits)
        columns.push_back(trait.name + "_strength");
    csv.header(columns);

    for (const PersonId person : population.ids()) {
        if (!sample.has(person))
            continue;
        const Population::Particulars& particulars = population.particularsOf(person);
        writeId(csv, person);
        csv.text(personName(scenario.seed, person));
        csv.text(particulars.workplace ? jobTitle(scenario.seed, person) : std::string_view());
        writeId(csv, particulars.home);
        writeId(csv, particulars.workplace);
        csv.number(particulars.paceFactor, kLevelDecimals);
        csv.text(particulars.group ? scenario.groups[particulars.group].name : std::string());
        for (const NeedId need : scenario.needs.ids())
            csv.number(population.growthFactor(person, need), kLevelDecimals);
        for (const Trait& trait : scenario.traits)
            csv.number(strengthOf(scenario.seed, person, trait), kLevelDecimals);
        csv.endRow();
    }
}

void beginPlaces(CsvWriter& csv) {
    csv.header({"place",  "kind",   "name",  "address", "x",         "y",       "door_x",
                "door_y", "width",  "depth", "height",  "residents", "workers", "offers",
                "opens",  "closes", "tower", "floor",   "capacity",  "state",   "built_seconds"});
}

void writeNewPlaces(CsvWriter& csv, const World& world, std::size_t known, std::optional<Time> built) {
    const City& city = world.city();
    IdVector<PlaceId, int> residents(city.places.size());
    IdVector<PlaceId, int> workers(city.places.size());
    for (const PersonId person : world.population().ids()) {
        const Population::Particulars& particulars = world.population().particularsOf(person);
        ++residents[particulars.home];
        if (particulars.workplace)
            ++workers[particulars.workplace];
    }

    for (PlaceId id(known); id.index() < city.places.size(); id = PlaceId(id.index() + 1)) {
        const Place& place = city.places[id];
        writeId(csv, id);
        csv.text(world.kindOf(id).name).text(city.titleOf(id)).text(city.addressOf(id));
        writePoint(csv, place.grounds.centre());
        writePoint(csv, city.walks.nodes[place.door]);
        writePoint(csv, place.grounds.size());
        csv.number(place.building ? city.buildings[place.building].height : 0, kMetreDecimals);
        csv.whole(residents[id]).whole(workers[id]).text(listOffers(world, id));
        csv.number(world.kindOf(id).hours.from, 2).number(world.kindOf(id).hours.to, 2);
        writeId(csv, place.tower);
        csv.whole(place.floor).whole(world.kindOf(id).capacity);
        csv.text(stateWordOf(place));
        if (built)
            writeSeconds(csv, *built);
        else
            csv.blank();
        csv.endRow();
    }
}

} // namespace workaday
