#include "analysis/place_figures.h"
#include "city/atlas.h"
#include "cli/report.h"
#include "scenario/edit.h"

#include <fmt/core.h>

namespace workaday {
namespace {

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

/// A bar for each hour, as tall as the share of people.
std::string sparkline(const DayFigures& day, StatusId status) {
    constexpr std::array<std::string_view, 9> kBars{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    std::string line;
    for (const PerStatus<double>& hour : day.hourly) {
        const std::string_view bar = kBars[static_cast<std::size_t>(std::lround(hour[status] * 8))];
        line.append(bar).append(bar);
    }
    return line;
}

std::string formatMix(const DayFigures& day, const Scenario& scenario) {
    std::size_t width = 0;
    for (const StatusId status : statusesOf(scenario))
        width = std::max(width, nameOf(status, scenario).size());

    std::string text = fmt::format("  {:<{}}  {:>7}  {:<12}{:<12}{:<12}{}\n", "", width, "share", "00:00",
                                   "06:00", "12:00", "18:00");
    for (const StatusId status : statusesOf(scenario))
        text += fmt::format("  {:<{}}  {:5.1f} %  {}\n", nameOf(status, scenario), width,
                            day.shares[status] * 100, sparkline(day, status));
    return text;
}

std::string formatPlaces(const Report& report) {
    if (!report.outcome.commons)
        return {};
    const PlaceFigures figures = PlaceFigures::of(*report.outcome.commons, report.world.scenario());
    const Totals& totals = figures.totals;
    std::string text = fmt::format("Over the whole run\n"
                                   "  got no seat        {:6}, and the longest line was {}\n"
                                   "  moved out          {:6}, and {} moved in\n"
                                   "  places closed      {:6}\n"
                                   "  repairs            {:6}\n",
                                   totals.refused, totals.longestLine, totals.movedOut, totals.movedIn,
                                   totals.closures, totals.repairs);
    if (const RoadTotals& roads = totals.roads; report.world.roadMap())
        text += fmt::format("  trips by road      {:6}, of which {} are under way\n"
                            "  found no space     {:6}, and {} walked for want of one or of a road\n"
                            "  towed              {:6}\n"
                            "  collisions         {:6}\n",
                            roads.trips, roads.trips - roads.finished, roads.diversions, roads.walkedInstead,
                            roads.interventions, roads.collisions);
    if (report.world.hasTowers())
        text += fmt::format("  wait for a lift    {:6} s or less, nine times in ten\n",
                            totals.liftWaitAt(0.9) / kSecond);
    if (report.world.scenario().happiness.enabled) {
        text += fmt::format("  happiness          {:6.2f} at the end, with {} unhappy\n",
                            figures.mood.happiness(), figures.mood.unhappy);
        for (const Cause cause : figures.mood.lost.ids())
            if (figures.mood.lost[cause] >= 0.005F)
                text += fmt::format("                     {:6.2f} lost to {}\n", figures.mood.lost[cause],
                                    kCauseLabels[cause]);
    }
    for (const Tally& tally : report.outcome.commons->tallies)
        text += fmt::format("  {:<18} {:6.10g}\n", tally.name, tally.total);
    return text + '\n';
}

} // namespace

std::string describeWorld(const World& world) {
    const Scenario& scenario = world.scenario();
    const std::string land =
        world.city().isIsland ? fmt::format("an island of {0} × {0} chunks", scenario.city.chunks)
        : world.city().atlas  ? fmt::format("a map ({})", kMapCredit)
        : scenario.city.kind == CityKind::Fairground ? "a fairground"
                                                     : fmt::format("{0} × {0} blocks", scenario.city.blocks);
    return fmt::format("{}, the {} head, seed {}, {} on {}",
                       counted(world.population().size(), "person", "people"),
                       std::get<std::string>(valueAt(scenario, {"people", "head"})), scenario.seed,
                       counted(world.city().standingBuildings(), "building", "buildings"), land);
}

std::string formatSummary(const Report& report) {
    const std::optional<DayFigures>& mean = report.outcome.meanDayAfterWarmUp;
    const DayFigures& day = mean ? *mean : report.outcome.lastDay;
    const Time from = std::max(startOfDay(day.day), report.world.start());
    return fmt::format("{}: {}\n\n"
                       "{} {}, {} to 24:00\n{}\n"
                       "  trips per person   {:6.2f}\n"
                       "  events per person  {:6.1f}\n"
                       "  median trip        {:6.1f} minutes\n"
                       "  departure peak     {:6.1f} % of people in the busiest ten minutes\n\n"
                       "{}Hash {:016x}, in {:.2f} s\n",
                       report.scenarioName, describeWorld(report.world),
                       mean ? "The mean day from the warm-up to day" : "Day", day.day, formatClock(from),
                       formatMix(day, report.world.scenario()), day.tripsPerPerson, day.eventsPerPerson,
                       day.medianTripMinutes, day.departurePeak * 100, formatPlaces(report),
                       report.outcome.hash, report.buildSeconds + report.runSeconds);
}

} // namespace workaday
