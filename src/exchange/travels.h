// People's stays and trips, with the paths that they really took, as they are traced from a record.
#pragma once

#include "analysis/period.h"
#include "exchange/people_sample.h"

namespace workaday {

struct Waypoint {
    Vec2 point;
    Time time;

    bool operator==(const Waypoint&) const = default;
};

/// As much of a trip as is all on foot in the street, or all by car.
struct TripPart {
    bool isDriven = false;
    /// It never goes back in time, and between two waypoints the speed is even.
    std::vector<Waypoint> path;
    /// Of a walk, in order.
    std::vector<Route::Stretch> stretches;
    /// Of a drive, in order, with the metres that were driven on each.
    std::vector<std::pair<LaneId, double>> lanes;

    double metres() const;
};

/// A row of trips.csv, or the passage of a vehicle of the through traffic.
struct TracedTrip {
    enum class Outcome : std::uint8_t { Arrived, Diverted, UnderWay };

    /// Its owner is the traveller, whether or not they drive or have a car.
    VehicleId vehicle;
    std::string name;
    ActivityId activity;
    /// None if it began in the street, or before the span.
    PlaceId from;
    PlaceId to;
    /// Within the span.
    Period period;
    Outcome outcome{};
    /// Those that have ended. Each has a length.
    std::vector<TripPart> parts;

    /// None for through traffic.
    PersonId person() const { return ownerOf(vehicle); }
    bool isDriven() const { return std::ranges::any_of(parts, &TripPart::isDriven); }
};

/// All the time at a place between two trips.
struct Stay {
    PersonId person;
    PlaceId place;
    /// Within the span.
    Period period;
    /// What they did, in the order in which each was first begun, and for how long in all.
    std::vector<std::pair<ActivityId, Duration>> doings;
    /// The span ends, or they leave the city.
    bool isLast = false;

    /// Of what they did the longest, or "idle".
    std::string_view purpose(const Scenario& scenario) const;
};

/// Hears of things as they end, in order of time.
class TravelListener {
public:
    virtual ~TravelListener() = default;

    /// What follows is in this world: at the start, and after each input.
    virtual void enter(const std::shared_ptr<const World>& /*world*/, Time /*time*/) {}
    /// They are in the city at the start, or have come to it.
    virtual void appear(const Person& /*person*/, Time /*time*/) {}
    /// They have left it, or the span has ended.
    virtual void vanish(PersonId /*person*/) {}
    virtual void stay(const Stay& /*stay*/) {}
    /// It is the trip's last part so far.
    virtual void part(const TracedTrip& /*trip*/) {}
    virtual void trip(const TracedTrip& /*trip*/) {}
    /// Everyone's, whether they are in the sample or not.
    virtual void event(const Event& /*event*/) {}
};

/// The period must lie within the record. It holds only the stays and trips that are under way.
void traceTravels(const Record& record, Period period, PeopleSample sample, TravelListener& listener,
                  const Progress& progress);

} // namespace workaday
