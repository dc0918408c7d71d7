// Finds what is wrong with towers.
#include "base/phrase.h"
#include "scenario/floor_graph.h"
#include "scenario/validation.h"

namespace workaday {
namespace {

std::optional<Problem> findOverlap(const Scenario& scenario, const TowerDesign& design) {
    for (const Storeys& one : scenario.storeys) {
        for (const Storeys& other : scenario.storeys) {
            const Extent floors = floorsOf(one.levels, design);
            const Extent otherFloors = floorsOf(other.levels, design);
            if (&other >= &one || one.tower != design.name || other.tower != design.name ||
                !floors.overlaps(otherFloors))
                continue;
            const int floor = std::max(floors.first, otherFloors.first);
            if (!one.holds.empty() && !other.holds.empty() &&
                tilesOf(one, design).overlaps(tilesOf(other, design)))
                return Problem{
                    {{"floors", one.name, "levels"},
                     {"floors", other.name, "levels"},
                     {"floors", one.name, "tiles"},
                     {"floors", other.name, "tiles"}},
                    say("floors.{} and floors.{} both have units on the same tiles of floor {}; give "
                        "them other floors or tiles",
                        other.name, one.name, floor)};
            if (one.wall > 0 && other.wall > 0 && one.wall != other.wall)
                return Problem{{{"floors", one.name, "wall"}, {"floors", other.name, "wall"}},
                               say("floor {} would have two walls; it can have one", floor)};
        }
    }
    return {};
}

std::optional<Problem> findCutOff(const Scenario& scenario, DesignId id) {
    const TowerDesign& design = scenario.towers[id];
    const FloorGraph graph(scenario, id);
    for (const bool isLeaving : {false, true}) {
        const std::optional<Perch> perch = graph.firstCutOff(design.entrance(), isLeaving);
        if (!perch)
            continue;
        const int floor = perch->floor;
        const int wall = graph.wallOn(floor);
        const std::string plate = wall == 0          ? say("floor {}", floor)
                                  : perch->tile == 0 ? say("floor {} left of its wall", floor)
                                                     : say("floor {} right of its wall", floor);
        Problem problem{{{"towers", design.name, "floors"}, {"towers", design.name}},
                        isLeaving
                            ? say("no way leads back to the street from {}; add or extend stairs, an "
                                  "escalator or a lift",
                                  plate)
                            : say("nothing reaches {}; add or extend stairs, an escalator or a lift", plate)};
        for (const Connector& connector : scenario.connectors)
            for (const char* key : {"levels", "open", "lobby", "tile"})
                problem.keys.push_back({"connectors", connector.name, key});
        for (const Storeys& storeys : scenario.storeys)
            problem.keys.push_back({"floors", storeys.name, "wall"});
        return problem;
    }
    return {};
}

} // namespace

std::optional<Problem> findTowerProblem(const Scenario& scenario) {
    for (const DesignId id : scenario.towers.ids()) {
        if (countBuilt(scenario, scenario.towers[id]) == 0)
            continue;
        if (scenario.city.kind == CityKind::Land)
            return Problem{
                {{"towers", scenario.towers[id].name, "count"}, {"city", "kind"}},
                say("empty land has no block for a tower with floors; use 0, or another kind of city")};
        if (std::optional<Problem> problem = findOverlap(scenario, scenario.towers[id]))
            return problem;
        if (std::optional<Problem> problem = findCutOff(scenario, id))
            return problem;
    }
    return {};
}

} // namespace workaday
