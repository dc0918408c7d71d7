#include "scenario/validation.h"

#include "base/text.h"
#include "base/time.h"

#include <fmt/core.h>

#include <algorithm>

namespace workaday {
namespace {

using Finding = std::optional<Problem>;

Finding checkActivityNames(const Scenario& scenario) {
    for (const Activity& activity : scenario.activities)
        if (activity.name == kTravelName || activity.name == kIdleName)
            return Problem{{{"activities", activity.name}},
                           "the figures use this name for themselves; call the activity something else"};
    return {};
}

template <typename Entries>
Finding checkActivitiesExist(const Scenario& scenario, const std::string& listKey, const Entries& entries) {
    const std::vector<std::string> activities = findCollection("activities")->names(scenario);
    const Collection& list = *findCollection(listKey);
    for (const auto& entry : entries) {
        if (findNamed(scenario.activities, entry.activity))
            continue;
        const Key key{listKey, entry.name, "activity"};
        if (!entry.activity.empty())
            return Problem{{key, {"activities", entry.activity}},
                           fmt::format("there is no activity \"{}\"; {}", entry.activity,
                                       suggestInstead(entry.activity, activities))};

        std::string message = fmt::format("the new {} \"{}\" must name its activity", list.noun, entry.name);
        std::vector<std::string> others = list.names(scenario);
        std::erase(others, entry.name);
        if (const std::string nearest = nearestWord(entry.name, others); !nearest.empty())
            message += fmt::format("; or did you mean {}.{}?", listKey, nearest);
        else if (!activities.empty())
            message += ": " + listAlternatives(activities);
        return Problem{{key, {listKey, entry.name}}, message};
    }
    return {};
}

Finding checkTimetable(const Scenario& scenario) {
    for (const Appointment& line : scenario.timetable)
        for (const Appointment& other : scenario.timetable)
            if (&other < &line && clockHour(line.at) % kDay == clockHour(other.at) % kDay)
                return Problem{
                    {{"timetable", line.name, "at"}, {"timetable", other.name, "at"}},
                    fmt::format("timetable.{} is at the same time; move or remove one of them", other.name)};
    return {};
}

Finding checkCity(const Scenario& scenario) {
    const CitySettings& city = scenario.city;
    if (city.ringReach < city.centreReach)
        return Problem{
            {{"city", "ring_reach"}, {"city", "centre_reach"}},
            fmt::format("the ring would end inside the centre; use at least city.centre_reach ({})",
                        city.centreReach)};

    const auto isHome = [](const PlaceKind& kind) { return kind.role == PlaceRole::Home && kind.isBuilt(); };
    if (std::ranges::none_of(scenario.placeKinds, isHome))
        return Problem{{{"places"}, {"base"}},
                       "nobody would have a home; give a kind of place role = \"home\" and a weight in some "
                       "zone, such as outskirts = 1"};

    const auto kinds = std::ranges::count_if(scenario.placeKinds, &PlaceKind::isBuilt);
    if (kinds > city.blocks * city.blocks)
        return Problem{
            {{"city", "blocks"}, {"places"}},
            fmt::format("{} blocks cannot hold {} kinds of place; use a larger city or fewer kinds",
                        city.blocks * city.blocks, kinds)};
    return {};
}

} // namespace

std::optional<Problem> findProblem(const Scenario& scenario) {
    for (const Finding& finding :
         {checkActivityNames(scenario), checkActivitiesExist(scenario, "needs", scenario.needs),
          checkActivitiesExist(scenario, "places", scenario.placeKinds),
          checkActivitiesExist(scenario, "timetable", scenario.timetable), checkTimetable(scenario),
          checkCity(scenario)})
        if (finding)
            return finding;
    return {};
}

} // namespace workaday
