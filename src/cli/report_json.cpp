#include "cli/json.h"
#include "cli/report.h"

#include <fmt/core.h>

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

} // namespace

std::string formatJson(const Report& report) {
    const City& city = report.world.city();
    const Json json{
        {"people", report.world.population().size()},
        {"seed", report.world.scenario().seed},
        {"hash", fmt::format("{:016x}", report.outcome.hash)},
        {"city",
         {{"buildings", city.buildings.size()},
          {"places", city.places.size()},
          {"nodes", city.walks.nodes.size()},
          {"edges", city.walks.edges.size()}}},
        {"last_day", jsonOf(report.outcome.lastDay, report.world.scenario())},
        {"timing",
         {{"build_seconds", rounded(report.buildSeconds)}, {"run_seconds", rounded(report.runSeconds)}}},
    };
    return json.dump(2) + '\n';
}

} // namespace workaday
