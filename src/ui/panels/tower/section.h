// How a tower is laid out in the cut-away, in tiles and floors: its shafts, and the room they leave in each
// unit.
#pragma once

#include "mind/world.h"

namespace workaday {

/// A part of a floor, in tiles.
struct Reach {
    double left = 0;
    double right = 0;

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

        Reach reachOfCar(std::size_t car) const;
        /// On stairs or an escalator, whose flights go to and fro.
        double tileAt(double level) const;
    };

    Section(std::shared_ptr<const World> world, TowerId tower);

    const World& world() const { return *world_; }
    TowerId tower() const { return tower_; }
    const TowerDesign& design() const { return world_->designOf(tower_); }
    const std::vector<PlaceId>& units() const { return units_; }
    const Place& placeOf(PlaceId unit) const { return world_->city().places[unit]; }
    const std::vector<Shaft>& shafts() const { return shafts_; }
    /// Null for a connector of another tower.
    const Shaft* shaftOf(ConnectorId connector) const;

    /// None in a corridor, or outside.
    PlaceId unitAt(int floor, double tile) const;
    /// The widest part of a unit that no shaft covers.
    Reach clearIn(PlaceId unit) const;
    /// It is the same on every visit.
    double seatOf(PlaceId unit, PersonId person) const;
    Frontage doorOf(PlaceId unit) const;
    Frontage landingOf(const Shaft& shaft, int floor) const;

private:
    void addShafts();
    std::vector<Reach> clearOf(Reach whole, int floor) const;
    const std::vector<Reach>& clearsOf(PlaceId unit) const {
        return clears_[unit.index() - units_.front().index()];
    }

    std::shared_ptr<const World> world_;
    TowerId tower_;
    std::vector<PlaceId> units_;
    std::vector<Shaft> shafts_;
    /// For each unit; never empty.
    std::vector<std::vector<Reach>> clears_;
};

} // namespace workaday
