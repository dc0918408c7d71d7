// How a tower is laid out in the cut-away, in tiles and floors: its shafts, and the room they leave in each
// unit.
#pragma once

#include "mind/world.h"

#include <map>

namespace workaday {

/// A part of a floor, in tiles.
struct Reach {
    double left = 0;
    double right = 0;

    static Reach of(Extent tiles) {
        return {static_cast<double>(tiles.first), static_cast<double>(tiles.end)};
    }
    double width() const { return right - left; }
    double at(double share) const { return left + width() * share; }
};

/// Where a line of people begins, and how far it may stretch: to the left if that is negative.
struct Frontage {
    double head = 0;
    double room = 0;

    /// A long line closes up to stay in its room.
    double tileOf(std::size_t rank, std::size_t length, double spacing) const;
};

class Section {
public:
    /// A connector, with the room that it is drawn in.
    struct Shaft {
        ConnectorId id;
        const Connector* connector = nullptr;
        Reach reach;
        Extent floors;
        /// It is not drawn and takes no room, but those who are on it finish their ride.
        bool isRemoved = false;

        Reach reachOfCar(std::size_t car) const;
        /// On stairs or an escalator, whose flights go to and fro.
        double tileAt(double level) const;
    };

    /// The user's scenario tells a connector that was removed from one that is closed.
    Section(std::shared_ptr<const World> world, TowerId tower, const Scenario& authored);

    static Reach reachOf(const Connector& connector, const TowerDesign& design);

    const World& world() const { return *world_; }
    TowerId tower() const { return tower_; }
    const TowerDesign& design() const { return world_->designOf(tower_); }
    const Building& building() const {
        return world_->city().buildings[world_->city().towers[tower_].building];
    }
    /// Those that stand.
    const std::vector<PlaceId>& units() const { return units_; }
    const Place& placeOf(PlaceId unit) const { return world_->city().places[unit]; }
    const std::vector<Shaft>& shafts() const { return shafts_; }
    /// Null for a connector of another tower.
    const Shaft* shaftOf(ConnectorId connector) const;

    /// Null if none is drawn there.
    const Shaft* shaftAt(int floor, double tile) const;
    /// None in a corridor, or outside.
    PlaceId unitAt(int floor, double tile) const;
    /// The widest part of a unit that no shaft covers.
    Reach clearIn(PlaceId unit) const;
    /// It is the same on every visit.
    double seatOf(PlaceId unit, PersonId person) const;
    Frontage doorOf(PlaceId unit) const;
    Frontage landingOf(const Shaft& shaft, int floor) const;

private:
    void addShafts(const Scenario& authored);
    std::vector<Reach> clearOf(Reach whole, int floor) const;
    const std::vector<Reach>& clearsOf(PlaceId unit) const { return clears_.at(unit); }

    std::shared_ptr<const World> world_;
    TowerId tower_;
    std::vector<PlaceId> units_;
    std::vector<Shaft> shafts_;
    /// For each unit; never empty.
    std::map<PlaceId, std::vector<Reach>> clears_;
};

} // namespace workaday
