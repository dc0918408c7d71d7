#include "scenario/validation.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/time.h"
#include "scenario/edit.h"
#include "scenario/floor_plan.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

using Finding = std::optional<Problem>;

Finding checkActivityNames(const Scenario& scenario) {
    for (const Activity& activity : scenario.activities)
        if (activity.name == kTravelName || activity.name == kIdleName)
            return Problem{{{"activities", activity.name}},
                           say("the figures use this name for themselves; call the activity something else")};
    return {};
}

Finding checkReferences(const Scenario& scenario) {
    for (const Key& key : keysOf(scenario)) {
        const Parameter& parameter = parameterOf(key);
        if (parameter.type != ValueType::Name)
            continue;
        const Key named{std::string(parameter.refersTo), std::get<std::string>(valueAt(scenario, key))};
        try {
            if (!named.back().empty())
                entryOf(scenario, named);
        } catch (const InputError& error) {
            return Problem{{key, named}, error.what()};
        }
    }
    return {};
}

Finding checkGroups(const Scenario& scenario) {
    constexpr double kRounding = 1e-9;
    Problem problem;
    double total = 0;
    for (const Group& group : scenario.groups) {
        total += group.share;
        problem.keys.insert(problem.keys.begin(), {{"groups", group.name, "share"}, {"groups", group.name}});
    }
    problem.message = say("the groups' shares would add up to {:.4g}; keep them within 1", total);
    return total > 1 + kRounding ? Finding(problem) : Finding();
}

Finding checkTimetable(const Scenario& scenario) {
    for (const Appointment& line : scenario.timetable)
        for (const Appointment& other : scenario.timetable)
            if (&other < &line && clockHour(line.at) % kDay == clockHour(other.at) % kDay)
                return Problem{
                    {{"timetable", line.name, "at"}, {"timetable", other.name, "at"}},
                    say("timetable.{} is at the same time; move or remove one of them", other.name)};
    return {};
}

Finding checkCity(const Scenario& scenario) {
    const CitySettings& city = scenario.city;
    if (city.ringReach < city.centreReach)
        return Problem{{{"city", "ring_reach"}, {"city", "centre_reach"}},
                       say("the ring would end inside the centre; use at least city.centre_reach ({})",
                           city.centreReach)};

    const auto isHome = [&](const PlaceKind& kind) {
        return kind.role == PlaceRole::Home && isBuilt(scenario, kind);
    };
    if (city.kind == CityKind::Map && std::ranges::none_of(scenario.placeKinds, isHome))
        return Problem{
            {{"places"}, {"base"}},
            say("nobody would have a home; keep a kind of place whose role is home, with tags such as building=*")};
    if (std::ranges::none_of(scenario.placeKinds, isHome))
        return Problem{
            {{"places"}, {"base"}},
            say("nobody would have a home; keep a kind of place whose role is home, with a weight above 0 in "
                "at least one zone")};

    if (city.kind != CityKind::Grid)
        return {};
    const auto kinds = std::ranges::count_if(scenario.placeKinds, &PlaceKind::isZoned);
    if (kinds > city.blocks * city.blocks)
        return Problem{{{"city", "blocks"}, {"places"}},
                       say("{} blocks cannot hold {} kinds of place; use a larger city or fewer kinds",
                           city.blocks * city.blocks, kinds)};
    int towers = 0;
    for (const TowerDesign& design : scenario.towers)
        towers += countBuilt(scenario, design);
    if (kinds + towers > city.blocks * city.blocks)
        return Problem{
            {{"city", "blocks"}, {"towers"}},
            say("{} blocks cannot hold {} towers and {} kinds of place; use a larger city or fewer towers",
                city.blocks * city.blocks, towers, kinds)};
    return {};
}

Finding checkGroupPlaces(const Scenario& scenario) {
    for (const Group& group : scenario.groups)
        for (const auto& [key, name] :
             {std::pair("home", group.home), std::pair("workplace", group.workplace)})
            if (!name.empty() &&
                !isBuilt(scenario, scenario.placeKinds[findNamed(scenario.placeKinds, name)]))
                return Problem{
                    {{"groups", group.name, key}},
                    say("no {} is built; give it a weight in some zone, or floors in a tower", name)};
    return {};
}

/// A walk's duration has 32 bits of milliseconds, which is nearly 25 days.
Finding checkLongestWalk(const Scenario& scenario) {
    constexpr Duration kLongestWalk = 24 * kDay;
    const CitySettings& city = scenario.city;
    const double cornerToCorner =
        city.kind == CityKind::Map      ? 80'000
        : city.kind == CityKind::Island ? 1000.0 * city.chunks
        : city.kind == CityKind::Fairground
            ? 50 * std::sqrt(city.stalls)
            : 2 * city.blocks * (city.blockSize + std::max(city.roadWidth, city.avenueWidth));
    const double slowest = scenario.people.walkSpeed * (1 - scenario.people.walkSpeedSpread);
    if (cornerToCorner / slowest <= countOf(kLongestWalk, kSecond))
        return {};
    return Problem{{{"people", "walk_speed"}, {"city", "blocks"}},
                   say("the slowest would take over 24 days to cross the city; raise the walking speed")};
}

} // namespace

std::optional<Problem> findProblem(const Scenario& scenario) {
    for (const auto check : {checkActivityNames, checkReferences, checkGroups, checkTimetable, findMapProblem,
                             checkCity, checkGroupPlaces, checkLongestWalk, findScriptProblem,
                             findOverlappingSpans, findTowerProblem, findTrafficProblem, findRuleProblem})
        if (Finding finding = check(scenario))
            return finding;
    return {};
}

} // namespace workaday
