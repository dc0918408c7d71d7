#include "scenario/parameters.h"

#include "scenario/declaration.h"

namespace workaday {
namespace {

template <typename IdType, typename Entry>
Collection collection(std::string_view key, std::string_view noun, std::size_t most,
                      IdVector<IdType, Entry> Scenario::* list) {
    const auto names = [=](const Scenario& scenario) {
        std::vector<std::string> result;
        for (const Entry& entry : scenario.*list)
            result.push_back(entry.name);
        return result;
    };
    const auto add = [=](Scenario& scenario, const std::string& name) {
        (scenario.*list).add({.name = name});
    };
    const auto rename = [=](Scenario& scenario, std::size_t entry, const std::string& name) {
        (scenario.*list)[IdType(entry)].name = name;
    };
    const auto addCopy = [=](Scenario& scenario, std::size_t entry, const std::string& name) {
        rename(scenario, (scenario.*list).add((scenario.*list)[IdType(entry)]).index(), name);
    };
    const auto remove = [=](Scenario& scenario, std::size_t entry) { (scenario.*list).erase(IdType(entry)); };
    return {key, noun, most, names, add, addCopy, rename, remove};
}

const Collection kCollections[] = {
    collection("needs", phrase("need"), kMostNeeds, &Scenario::needs),
    collection("activities", phrase("activity"), kMostActivities, &Scenario::activities),
    collection("places", phrase("kind of place"), kMostPlaceKinds, &Scenario::placeKinds),
    collection("groups", phrase("group"), kMostGroups, &Scenario::groups),
    collection("traits", phrase("trait"), kMostTraits, &Scenario::traits),
    collection("considerations", phrase("consideration"), kMostConsiderations, &Scenario::considerations),
    collection("timetable", phrase("line of the timetable"), kMostAppointments, &Scenario::timetable),
    collection("scripts", phrase("script"), kMostScripts, &Scenario::scripts),
    collection("schedules", phrase("schedule"), kMostSchedules, &Scenario::schedules),
    collection("spans", phrase("span"), kMostSpans, &Scenario::spans),
    collection("one_offs", phrase("one-off"), kMostOneOffs, &Scenario::oneOffs),
    collection("towers", phrase("tower"), kMostDesigns, &Scenario::towers),
    collection("floors", phrase("set of floors"), kMostStoreys, &Scenario::storeys),
    collection("connectors", phrase("connector"), kMostConnectors, &Scenario::connectors),
    collection("options", phrase("option"), kMostOptions, &Scenario::options),
    collection("tables", phrase("table"), kMostTables, &Scenario::tables),
};

} // namespace

bool Collection::has(const Scenario& scenario, const std::string& name) const {
    return std::ranges::count(names(scenario), name) > 0;
}

std::span<const Parameter> parameters() {
    static const std::vector<Parameter> all = [] {
        std::vector<Parameter> declared;
        for (const std::vector<Declare>& list :
             {declareSettings(), declareEntries(), declareCrowding(), declareRoutines(), declareTowers(),
              declareTraffic(), declareRules(), declareMaps(), declareStudies()})
            std::ranges::transform(list, std::back_inserter(declared), &Declare::parameter);
        return declared;
    }();
    return all;
}

std::span<const Collection> collections() {
    return kCollections;
}

const Collection* findCollection(std::string_view key) {
    const auto* found = std::ranges::find(kCollections, key, &Collection::key);
    return found == std::end(kCollections) ? nullptr : found;
}

} // namespace workaday
