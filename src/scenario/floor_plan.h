// What a scenario's towers come to: the units on their floors, and so which kinds of place are built.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// The whole numbers from `first` up to `end`.
struct Extent {
    int first = 0;
    int end = 0;

    int size() const { return std::max(0, end - first); }
    bool holds(int number) const { return number >= first && number < end; }
    bool overlaps(Extent other) const { return std::max(first, other.first) < std::min(end, other.end); }
    bool operator==(const Extent&) const = default;
};

/// Those of the floors that the tower has.
Extent floorsOf(Span levels, const TowerDesign& design);
Extent tilesOf(const Storeys& storeys, const TowerDesign& design);

struct Unit {
    PlaceKindId kind;
    int floor = 0;
    Extent tiles;

    bool operator==(const Unit&) const = default;
};

/// From the lowest floor up, and on each from the left.
std::vector<Unit> unitsOf(const Scenario& scenario, const TowerDesign& design);

/// A tower that would hold no unit is not built.
int countBuilt(const Scenario& scenario, const TowerDesign& design);

/// Whether the city has a place of the kind: on a block, in a tower or by an edit.
bool isBuilt(const Scenario& scenario, const PlaceKind& kind);
/// The kind that stands at the end of each bridge of an island: the first gate, if there is one.
const PlaceKind* gateOfBridges(const Scenario& scenario);

} // namespace workaday
