#include "analysis/place_figures.h"
#include "cli/json.h"
#include "cli/report.h"

#include <fmt/core.h>

#include <numeric>

namespace workaday {
namespace {

Json jsonOf(const DayFigures& day, const Scenario& scenario) {
    Json shares;
    Json hourly;
    for (const StatusId status : statusesOf(scenario)) {
        const std::string name(nameOf(status, scenario));
        shares[name] = rounded(day.shares[status]);
        for (const PerStatus<double>& hour : day.hourly)
            hourly[name].push_back(rounded(hour[status]));
    }
    return {{"day", day.day},
            {"shares", shares},
            {"trips_per_person", rounded(day.tripsPerPerson)},
            {"events_per_person", rounded(day.eventsPerPerson)},
            {"departure_peak", rounded(day.departurePeak)},
            {"median_trip_minutes", rounded(day.medianTripMinutes)},
            {"hourly", hourly}};
}

void addPlaces(Json& json, const PlaceFigures& figures, const World& world) {
    const Totals& totals = figures.totals;
    json["places"] = {{"refused", totals.refused},           {"longest_queue", totals.longestLine},
                      {"moved_out", totals.movedOut},        {"moved_in", totals.movedIn},
                      {"closures", totals.closures},         {"vacant", figures.vacant},
                      {"repairs", totals.repairs},           {"visits", figures.visits},
                      {"takings", rounded(figures.takings)}, {"rent", rounded(figures.rent)}};
    if (const RoadTotals& roads = totals.roads; world.roadMap())
        json["traffic"] = {{"trips", roads.trips},
                           {"finished", roads.finished},
                           {"under_way", roads.trips - roads.finished},
                           {"collisions", roads.collisions},
                           {"interventions", roads.interventions},
                           {"diversions", roads.diversions},
                           {"walked_instead", roads.walkedInstead}};
    if (world.hasTowers())
        json["lifts"] = {{"rides", std::reduce(totals.liftWaits.begin(), totals.liftWaits.end())},
                         {"median_wait_seconds", totals.liftWaitAt(0.5) / kSecond},
                         {"p90_wait_seconds", totals.liftWaitAt(0.9) / kSecond}};
    if (!world.scenario().happiness.enabled)
        return;
    json["happiness"] = {{"mean", rounded(figures.mood.happiness())}, {"unhappy", figures.mood.unhappy}};
    for (const Cause cause : figures.mood.lost.ids())
        json["happiness"]["lost"][std::string(kCauseNames[cause])] = rounded(figures.mood.lost[cause]);
}

} // namespace

std::string formatJson(const Report& report) {
    const City& city = report.world.city();
    Json json{
        {"people", report.world.population().size()},
        {"seed", report.world.scenario().seed},
        {"hash", fmt::format("{:016x}", report.outcome.hash)},
        {"city",
         {{"buildings", city.standingBuildings()},
          {"places", std::ranges::count(city.places, false, &Place::isGone)},
          {"nodes", city.walks.nodes.size()},
          {"edges", std::ranges::count(city.walks.edges, false, &Edge::isClosed)}}},
        {"last_day", jsonOf(report.outcome.lastDay, report.world.scenario())},
        {"timing",
         {{"build_seconds", rounded(report.buildSeconds)}, {"run_seconds", rounded(report.runSeconds)}}},
    };
    if (report.outcome.commons)
        addPlaces(json, PlaceFigures::of(*report.outcome.commons, report.world.scenario()), report.world);
    for (const Tally& tally : report.outcome.commons ? report.outcome.commons->tallies : std::vector<Tally>())
        json["tallies"][tally.name] = numberOf(tally.total);
    return json.dump(2) + '\n';
}

} // namespace workaday
