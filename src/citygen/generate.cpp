#include "citygen/generate.h"

#include "citygen/fairground.h"
#include "citygen/grid.h"
#include "citygen/island/island.h"
#include "citygen/land.h"
#include "citygen/map/import.h"

namespace workaday {

City generateCity(const Scenario& scenario) {
    switch (scenario.city.kind) {
    case CityKind::Island: return buildIsland(planIsland(scenario), scenario);
    case CityKind::Land: return generateLand(scenario);
    case CityKind::Fairground: return generateFairground(scenario);
    case CityKind::Map: return importMap(scenario).city;
    case CityKind::Grid: break;
    }
    return generateGrid(scenario);
}

} // namespace workaday
