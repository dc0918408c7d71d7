#include "analysis/figures.h"

#include "analysis/place_figures.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace workaday {
namespace {

template <typename Number>
RunFigure level(std::vector<std::string> path, Number value) {
    return {std::move(path), static_cast<double>(value)};
}

template <typename Number>
RunFigure total(std::vector<std::string> path, Number value) {
    return {std::move(path), static_cast<double>(value), true};
}

void append(std::vector<RunFigure>& figures, const std::vector<RunFigure>& more) {
    figures.insert(figures.end(), more.begin(), more.end());
}

std::vector<RunFigure> commonsAfterWarmUp(const RunOutcome& outcome, const World& world) {
    if (!outcome.commons || !outcome.commonsAtWarmUp)
        return outcome.commons ? figuresOfCommons(*outcome.commons, world) : std::vector<RunFigure>();
    // The quantiles of the waits are no totals, but their histogram is one.
    Commons end = *outcome.commons;
    Commons start = *outcome.commonsAtWarmUp;
    std::ranges::transform(end.totals.liftWaits, start.totals.liftWaits, end.totals.liftWaits.begin(),
                           std::minus());
    std::ranges::fill(start.totals.liftWaits, 0);

    std::vector<RunFigure> figures = figuresOfCommons(end, world);
    for (const RunFigure& early : figuresOfCommons(start, world))
        if (const auto same = std::ranges::find(figures, early.path, &RunFigure::path);
            early.isTotal && same != figures.end())
            same->value -= early.value;
    return figures;
}

} // namespace

std::string RunFigure::name() const {
    return fmt::format("{}", fmt::join(path, "."));
}

std::vector<RunFigure> figuresOfCommons(const Commons& commons, const World& world) {
    const PlaceFigures places = PlaceFigures::of(commons, world.scenario());
    const Totals& totals = places.totals;
    std::vector figures{total({"places", "refused"}, totals.refused),
                        level({"places", "longest_queue"}, totals.longestLine),
                        total({"places", "moved_out"}, totals.movedOut),
                        total({"places", "moved_in"}, totals.movedIn),
                        total({"places", "closures"}, totals.closures),
                        level({"places", "vacant"}, places.vacant),
                        total({"places", "repairs"}, totals.repairs),
                        total({"places", "visits"}, places.visits),
                        total({"places", "takings"}, places.takings),
                        total({"places", "rent"}, places.rent)};
    if (const RoadTotals& roads = totals.roads; world.roadMap())
        append(figures,
               {total({"traffic", "trips"}, roads.trips), total({"traffic", "finished"}, roads.finished),
                level({"traffic", "under_way"}, roads.trips - roads.finished),
                total({"traffic", "collisions"}, roads.collisions),
                total({"traffic", "interventions"}, roads.interventions),
                total({"traffic", "diversions"}, roads.diversions),
                total({"traffic", "walked_instead"}, roads.walkedInstead)});
    if (world.hasTowers())
        append(figures,
               {total({"lifts", "rides"}, std::reduce(totals.liftWaits.begin(), totals.liftWaits.end())),
                level({"lifts", "median_wait_seconds"}, totals.liftWaitAt(0.5) / kSecond),
                level({"lifts", "p90_wait_seconds"}, totals.liftWaitAt(0.9) / kSecond)});
    if (world.scenario().happiness.enabled) {
        append(figures, {level({"happiness", "mean"}, places.mood.happiness()),
                         level({"happiness", "unhappy"}, places.mood.unhappy)});
        for (const Cause cause : places.mood.lost.ids())
            figures.push_back(
                level({"happiness", "lost", std::string(kCauseNames[cause])}, places.mood.lost[cause]));
    }
    for (const Tally& tally : commons.tallies)
        figures.push_back(total({"tallies", tally.name}, tally.total));
    return figures;
}

std::vector<RunFigure> figuresOfCity(const City& city) {
    return {level({"city", "buildings"}, city.standingBuildings()),
            level({"city", "places"}, std::ranges::count(city.places, false, &Place::isGone)),
            level({"city", "nodes"}, city.walks.nodes.size()),
            level({"city", "edges"}, std::ranges::count(city.walks.edges, false, &Edge::isClosed))};
}

std::vector<RunFigure> figuresOfRun(const World& world, const RunOutcome& outcome) {
    const DayFigures& day = outcome.meanDayAfterWarmUp ? *outcome.meanDayAfterWarmUp : outcome.lastDay;
    const Scenario& scenario = world.scenario();
    std::vector<RunFigure> figures;
    for (const StatusId status : statusesOf(scenario))
        figures.push_back(level({"shares", std::string(nameOf(status, scenario))}, day.shares[status]));
    append(figures,
           {level({"trips_per_person"}, day.tripsPerPerson),
            level({"events_per_person"}, day.eventsPerPerson), level({"departure_peak"}, day.departurePeak),
            level({"median_trip_minutes"}, day.medianTripMinutes)});
    append(figures, commonsAfterWarmUp(outcome, world));
    figures.push_back(level({"people"}, world.population().size()));
    append(figures, figuresOfCity(world.city()));
    for (const StatusId status : statusesOf(scenario))
        for (std::size_t hour = 0; hour < day.hourly.size(); ++hour)
            figures.push_back(
                level({"hourly", std::string(nameOf(status, scenario)), fmt::format("{:02}", hour)},
                      day.hourly[hour][status]));
    for (RunFigure& figure : figures)
        figure.value = rounded(figure.value);
    return figures;
}

bool isShareFigure(std::string_view name) {
    return name.starts_with("shares.") || name.starts_with("hourly.") || name == "departure_peak";
}

bool isTallyFigure(std::string_view name) {
    return name.starts_with("tallies.");
}

} // namespace workaday
