// Finds what keeps a scenario from being laid on a map. It does not look at the map's file.
#include "base/phrase.h"
#include "scenario/map_tags.h"
#include "scenario/validation.h"

namespace workaday {

std::optional<Problem> findMapProblem(const Scenario& scenario) {
    for (const PlaceKind& kind : scenario.placeKinds)
        for (const std::string& tag : kind.tags)
            if (!splitTag(tag))
                return Problem{
                    {{"places", kind.name, "tags"}},
                    say("\"{}\" is not a tag; write it like amenity=cafe, or shop=* for any value", tag)};
    if (scenario.city.kind != CityKind::Map)
        return {};
    if (scenario.city.map.empty())
        return Problem{{{"city", "map"}, {"city", "kind"}},
                       say("name an OpenStreetMap extract; importing one makes a whole scenario for it")};
    if (std::ranges::all_of(scenario.placeKinds, &std::vector<std::string>::empty, &PlaceKind::tags))
        return Problem{
            {{"places"}, {"city", "kind"}},
            say("no kind of place has tags, so nothing on the map would have a use; importing the map makes a scenario that has them")};
    for (const TowerDesign& design : scenario.towers)
        if (design.count > 0)
            return Problem{{{"towers", design.name, "count"}, {"city", "kind"}},
                           say("a map has its own buildings, and no towers with floors; use 0")};
    return {};
}

} // namespace workaday
