#include "citygen/map/suggestion.h"

#include "base/phrase.h"
#include "city/atlas.h"
#include "citygen/map/lanes/map_lanes.h"
#include "scenario/map_tags.h"
#include "scenario/statements.h"

namespace workaday {
namespace {

/// Of a home's whole floor, stairs and walls included.
constexpr double kSquareMetresEach = 55;
constexpr int kFewestPeople = 20;
constexpr int kMostPeople = 1'000'000;
/// With more for each kilometre of lane, the rush hour of a real town's centre stands still.
constexpr double kCarsPerKilometre = 35;

/// Roughly, and only as a first guess.
constexpr GeoBox kLeftHandLands[] = {
    {{-11, 49.9}, {1.5, 61}},       // Britain and Ireland
    {{129.5, 30}, {146, 42}},       // Japan
    {{139, 42}, {146, 46}},         // Hokkaido
    {{112, -48}, {179, -9}},        // Australia and New Zealand
    {{67, 5}, {92, 31}},            // South Asia
    {{95, -11}, {141, 5}},          // Indonesia, Malaysia and Singapore
    {{98, 5}, {102.5, 18}},         // Thailand
    {{113.8, 22.1}, {114.5, 22.5}}, // Hong Kong
    {{11, -35}, {41, -17.5}},       // southern Africa
    {{31, -17.5}, {42, 3.5}},       // East Africa
};

RoadSide sideIn(const Atlas& atlas) {
    double turning = 0;
    for (const Road& road : atlas.plan.roads)
        for (std::size_t next = 2; road.isRoundabout && next < road.points.size(); ++next)
            turning += (road.points[next - 1] - road.points[next - 2])
                           .unit()
                           .cross((road.points[next] - road.points[next - 1]).unit());
    const bool isLeft =
        std::abs(turning) > 1
            ? turning < 0
            : std::ranges::any_of(
                  kLeftHandLands, [&](const GeoBox& land) { return land.contains(atlas.origin); });
    return isLeft ? RoadSide::Left : RoadSide::Right;
}

int peopleIn(const City& city, const Scenario& scenario) {
    double floorArea = 0;
    for (const PlaceId place : city.places.ids())
        if (city.places[place].isInUse() &&
            scenario.placeKinds[city.places[place].kind].role == PlaceRole::Home)
            floorArea += floorAreaOf(city, place);
    const int count =
        static_cast<int>(std::clamp<double>(floorArea / kSquareMetresEach, kFewestPeople, kMostPeople));
    int unit = 1;
    while (count / unit >= 100)
        unit *= 10;
    return (count + unit / 2) / unit * unit;
}

} // namespace

Scenario scenarioForMap(const std::string& utf8Path, const std::vector<Setting>& settings) {
    std::vector<Setting> all{{"city.map=" + formatValue(mapPathFrom(utf8Path, {})), "MAP"}};
    all.insert(all.end(), settings.begin(), settings.end());
    return readScenario(mapModel(), "map", all);
}

MapSuggestion suggestFor(const City& city, const Scenario& scenario) {
    MapSuggestion suggestion{peopleIn(city, scenario), sideIn(*city.atlas)};
    TrafficSettings traffic = scenario.traffic;
    traffic.side = suggestion.side;
    try {
        double kilometres = 0;
        for (const Lane& lane : layMapLanes(city.atlas->plan, traffic).lanes)
            kilometres += lane.length() / 1000;
        if (kilometres == 0)
            suggestion.objectionToCars = say("the map has no roads that cars can drive round");
        suggestion.cars = kCarsPerKilometre * kilometres;
    } catch (const InputError&) {
        suggestion.objectionToCars =
            say("cars can drive on up to {} lanes, and the map has more", kMostLanes);
    }
    return suggestion;
}

double MapSuggestion::carShareAmong(int count) const {
    return cars == 0 ? 0 : std::clamp(std::round(100 * cars / std::max(1, count)), 1.0, 33.0) / 100;
}

std::vector<Edit> MapSuggestion::edits(std::optional<int> count) const {
    return {{{"people", "count"}, static_cast<double>(people)},
            {{"traffic", "side"}, std::string(side == RoadSide::Left ? "left" : "right")},
            {{"people", "car_share"}, carShareAmong(count.value_or(people))}};
}

MapStart startOnMap(const std::string& utf8Path, const std::vector<Setting>& settings,
                    const Progress& progress) {
    MapStart start{scenarioForMap(utf8Path, settings)};
    start.map = importMap(start.scenario, progress);
    start.suggestion = suggestFor(start.map.city, start.scenario);
    const auto isStated = [&](const Key& key) {
        return std::ranges::any_of(settings, [&](const Setting& setting) {
            return std::ranges::count(statementsOfSetting(setting.text, setting.option), key,
                                      &Statement::key) > 0;
        });
    };
    const std::optional<int> count =
        isStated({"people", "count"}) ? std::optional(start.scenario.people.count) : std::nullopt;
    for (const Edit& edit : start.suggestion.edits(count))
        if (!isStated(edit.key))
            applyEdit(start.scenario, edit);
    return start;
}

std::string describeStandIns(const ImportReport& report, const Scenario& scenario, PlaceKindId kind) {
    const auto [found, standIns] = report.kinds[kind];
    const PlaceKind& wanted = scenario.placeKinds[kind];
    bool isOffered = wanted.activity.empty();
    for (const PlaceKindId other : report.kinds.ids())
        isOffered = isOffered || (scenario.placeKinds[other].offers(wanted.activity) &&
                                  report.kinds[other].found + report.kinds[other].standIns > 0);
    if (!isOffered)
        return say("The map has no place of the kind \"{}\", so there is nowhere for \"{}\".", wanted.name,
                   wanted.activity);
    return standIns == 0
               ? ""
               : say("Places of the kind \"{}\" on the map: {}. Buildings that were given that use as well: {}.",
                     wanted.name, found, standIns);
}

} // namespace workaday
