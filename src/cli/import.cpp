// The command `import`.
#include "base/error.h"
#include "base/phrase.h"
#include "base/staged_file.h"
#include "base/utf8_path.h"
#include "city/atlas.h"
#include "citygen/map/map_file.h"
#include "citygen/map/suggestion.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/scenario_out.h"
#include "record/file/run_reader.h"
#include "scenario/map_tags.h"
#include "scenario/writer.h"

#include <ostream>

namespace workaday {
namespace {

std::string formatImportJson(const MapStart& outcome) {
    const auto& [city, report] = outcome.map;
    Json json{{"buildings", city.buildings.size()},
              {"unreachable", report.countOf(MapFinding::Unreachable)},
              {"places", city.places.size()},
              {"people", outcome.scenario.people.count},
              {"car_share", outcome.scenario.people.carShare},
              {"side", outcome.scenario.traffic.side == RoadSide::Left ? "left" : "right"},
              {"centre",
               {{"longitude", rounded(city.atlas->origin.longitude)},
                {"latitude", rounded(city.atlas->origin.latitude)}}},
              {"metres", {std::lround(city.bounds.size().x), std::lround(city.bounds.size().y)}},
              {"credit", kMapCredit}};
    for (const PlaceKindId kind : report.kinds.ids())
        json["kinds"][outcome.scenario.placeKinds[kind].name] = {{"found", report.kinds[kind].found},
                                                                 {"stand_ins", report.kinds[kind].standIns}};
    constexpr std::array kHeadings{"found", "guessed", "repaired", "left_out"};
    for (const ImportReport::Line& line : report.lines())
        json["report"][kHeadings[static_cast<std::size_t>(line.heading)]][std::string(line.key)] = line.count;
    return printed(json);
}

std::string formatImportSummary(const MapStart& outcome, const std::string& path) {
    const auto& [city, report] = outcome.map;
    const Scenario& scenario = outcome.scenario;
    std::string text =
        fmt::format("{}: {} people on {:.1f} × {:.1f} km, driving on the {}. Map data {}.\n", path,
                    scenario.people.count, city.bounds.size().x / 1000, city.bounds.size().y / 1000,
                    scenario.traffic.side == RoadSide::Left ? "left" : "right", kMapCredit);
    std::optional<ImportReport::Heading> heading;
    for (const ImportReport::Line& line : report.lines()) {
        if (line.count > 0 && std::exchange(heading, line.heading) != line.heading)
            text += fmt::format("\n{}\n", titleOf(line.heading));
        if (line.count > 0)
            text += fmt::format("  {}: {}\n", line.text, line.count);
    }
    text += "\nPlaces\n";
    for (const PlaceKindId kind : report.kinds.ids())
        text += fmt::format("  {}: {}\n", scenario.placeKinds[kind].name,
                            report.kinds[kind].found + report.kinds[kind].standIns);
    return text;
}

void warnOfMap(const MapStart& outcome, const Console& console) {
    for (const PlaceKindId kind : outcome.map.report.kinds.ids())
        if (const std::string remedy = describeStandIns(outcome.map.report, outcome.scenario, kind);
            !remedy.empty())
            warn(console, formatKey({"places", outcome.scenario.placeKinds[kind].name, "least_on_map"}) +
                              ": " + remedy);
    if (outcome.scenario.people.carShare == 0 && !outcome.suggestion.objectionToCars.empty())
        warn(console, "nobody has a car, since " + outcome.suggestion.objectionToCars);
}

} // namespace

void importMapFile(const ImportOptions& options, const Console& console) {
    std::error_code missing;
    if (isMapFile(options.outPath) || isRunFile(options.outPath) ||
        std::filesystem::equivalent(pathOf(options.outPath), pathOf(options.mapPath), missing))
        throw InputError(
            say("--out: {} is not a scenario's name; use one that ends in .toml", options.outPath));
    checkScenarioOut(options.outPath);
    StagedFile file(options.outPath);
    std::vector<Setting> settings;
    for (const std::string& setting : options.settings)
        settings.push_back({setting});
    int shown = -1;
    const MapStart outcome = startOnMap(options.mapPath, settings, [&](double share) {
        if (const int percent = static_cast<int>(100 * share);
            console.isTerminal && std::exchange(shown, percent) != percent)
            console.errors << (percent < 100 ? fmt::format("\rImporting: {} %", percent)
                                             : "\r               \r")
                           << std::flush;
    });
    file.write(writeScenario(outcome.scenario, std::string(mapModel()), options.outPath));
    file.commit();
    warnOfMap(outcome, console);
    console.results << (options.asJson ? formatImportJson(outcome)
                                       : formatImportSummary(outcome, options.outPath));
}

} // namespace workaday
