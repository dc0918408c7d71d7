// What every generator does to a city once it knows where things go: joining walks, and raising places.
#pragma once

#include "base/dice.h"
#include "city/city.h"

namespace workaday {

int houseNumberOf(const Street& street, Vec2 door, Vec2 facing);

Millimetres edgeLengthOf(double metres, EdgeKind kind, Dice dice);

class SiteWorks {
public:
    SiteWorks(const Scenario& scenario, City& city)
        : scenario_(scenario), city_(city), placesOfKind_(scenario.placeKinds.size()) {}

    void join(NodeId a, NodeId b, EdgeKind kind);

    /// A place of no kind yet, whose door begins the next edge to be joined.
    Place siteOf(const Rect& grounds, Vec2 facing, StreetId id, NodeId door) const;
    /// With no height it is in the open air.
    void addPlace(PlaceKindId id, Place site, double height);
    void addTower(DesignId id, Place site);

private:
    void add(PlaceKindId kind, Place site);

    const Scenario& scenario_;
    City& city_;
    IdVector<PlaceKindId, std::size_t> placesOfKind_;
};

} // namespace workaday
