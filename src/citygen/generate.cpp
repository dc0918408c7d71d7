#include "citygen/generate.h"

#include "citygen/grid.h"
#include "citygen/island/island.h"

namespace workaday {

City generateCity(const Scenario& scenario) {
    return scenario.city.kind == CityKind::Island ? buildIsland(planIsland(scenario), scenario)
                                                  : generateGrid(scenario);
}

} // namespace workaday
