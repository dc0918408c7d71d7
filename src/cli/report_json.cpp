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

void addFigures(Json& json, const std::vector<RunFigure>& figures) {
    for (const RunFigure& figure : figures) {
        Json* place = &json;
        for (const std::string& part : figure.path)
            place = &(*place)[part];
        *place = numberOf(rounded(figure.value));
    }
}

} // namespace

std::string formatJson(const Report& report) {
    Json json{{"people", report.world.population().size()},
              {"seed", report.world.scenario().seed},
              {"hash", fmt::format("{:016x}", report.outcome.hash)}};
    addFigures(json, figuresOfCity(report.world.city()));
    json["last_day"] = jsonOf(report.outcome.lastDay, report.world.scenario());
    json["timing"] = {{"build_seconds", rounded(report.buildSeconds)},
                      {"run_seconds", rounded(report.runSeconds)}};
    if (report.outcome.commons)
        addFigures(json, figuresOfCommons(*report.outcome.commons, report.world));
    if (report.outcome.meanDayAfterWarmUp)
        for (const RunFigure& figure : figuresOfRun(report.world, report.outcome))
            json["after_warm_up"][figure.name()] = numberOf(figure.value);
    return printed(json);
}

} // namespace workaday
