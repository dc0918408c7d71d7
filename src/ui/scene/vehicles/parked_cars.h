// The cars that stand off the road. Who has which bay follows from the moment alone.
#pragma once

#include "record/bookmark.h"
#include "ui/scene/vehicles/bays.h"
#include "ui/scene/vehicles/vehicle_figure.h"

#include <set>

namespace workaday {

/// It serves the moments of one run, in a city with roads.
class ParkedCars {
public:
    /// Beyond about this many, only the nearest are drawn.
    static constexpr std::size_t kMostDrawn = 3'000;

    explicit ParkedCars(const World& world);

    /// Call it whenever the moment has changed, before the rest.
    void follow(const Record& record, const Moment& moment);
    /// Adds those about a point to the vehicles on the road, which are in the order of their numbers.
    void addTo(std::vector<VehicleFigure>& vehicles, Vec2 middle);
    /// None if it has no bay, and so is out of sight.
    std::optional<VehicleFigure> find(PersonId owner) const;

private:
    struct Lot {
        Vec2 middle;
        std::vector<Bay> bays;
        /// A driver counts until they park elsewhere, since they may still be waiting to pull out.
        std::set<PersonId> owners;
        /// For the first so many bays, who lives here and keeps that one.
        std::vector<PersonId> keepers;
        std::vector<VehicleFigure> cars;
    };

    void revisit(const Person& person);
    static void arrange(Lot& lot, PlaceId place, const World& world);

    Bookmark bookmark_;
    IdVector<PlaceId, Lot> lots_;
    IdVector<PersonId, PlaceId> places_;
    std::set<PlaceId> changed_;
    /// The lots that have bays, the nearest to `sortedAbout_` first.
    std::vector<PlaceId> nearest_;
    std::optional<Vec2> sortedAbout_;
};

} // namespace workaday
