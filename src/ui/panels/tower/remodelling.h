// Changes to the design of a tower, made on a scenario's floors and connectors.
#pragma once

#include "scenario/floor_plan.h"

namespace workaday {

/// Some tiles of some floors.
struct FloorArea {
    Extent floors;
    Extent tiles;

    bool overlaps(int floor, Extent others) const { return floors.holds(floor) && tiles.overlaps(others); }
};

/// Its functions throw InputError. Whether the tower is still sound afterwards is for findProblem to say.
class Remodelling {
public:
    /// It refers to the scenario.
    Remodelling(Scenario& scenario, const std::string& design);

    /// Floors beyond all that are described repeat the top one, and what reaches that is extended to them.
    void setFloors(int count);
    /// One on each of the floors, in place of any that it overlaps.
    void addUnits(FloorArea area, const std::string& kind);
    /// Every unit that the area overlaps. The others keep their tiles.
    void removeUnits(FloorArea area);
    /// It is named after its kind.
    void addConnector(Connector connector);
    void removeConnector(const std::string& name);

private:
    std::vector<Storeys> remainsOf(const Storeys& storeys, FloorArea area) const;
    void add(Storeys storeys, const std::string& stem);

    Scenario& scenario_;
    TowerDesign& design_;
};

} // namespace workaday
