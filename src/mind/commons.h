// What people share or do to each other, as plain data: seats and lines, money and wear, lifts, happiness.
#pragma once

#include "mind/cause.h"
#include "scenario/scenario.h"

#include <map>
#include <string>

namespace workaday {

struct PlaceState {
    /// Those doing something that it offers, and those on their way for whom a seat is kept.
    int seated = 0;
    int reserved = 0;
    /// In order of arrival.
    std::vector<PersonId> line;
    /// A running mean.
    Duration usualStay = 30 * kMinute;

    std::uint64_t visits = 0;
    std::uint64_t refused = 0;
    /// In hundredths.
    std::int64_t takings = 0;
    std::int64_t rentPaid = 0;

    float wear = 0;
    bool awaitsRepair = false;
    /// Until then its request is in somebody's hands.
    Time answeredUntil;

    bool hadVisitToday = false;
    /// Midnights in a row with no visit since the last, and with its workers unhappy.
    int quietDays = 0;
    int unhappyDays = 0;
    /// It has no tenant.
    bool isVacant = false;
    Time vacantSince;
    /// Cars, other than those of people who live there.
    int parked = 0;

    bool operator==(const PlaceState&) const = default;
    bool hasFreeSeat(const PlaceKind& kind) const {
        return kind.capacity == 0 || seated + reserved < kind.capacity;
    }
    bool isRunDown(const UpkeepSettings& upkeep) const {
        return wear >= static_cast<float>(upkeep.runDownAt);
    }
    /// For someone who comes now.
    Duration expectedWait(const PlaceKind& kind) const;
};

/// The cars of one connector in one tower.
using BankId = Id<struct BankTag, std::uint16_t>;

/// How one person stands with the rest.
struct Standing {
    /// What each cause has taken off their happiness, and has not been given back.
    PerCause<float> lost;
    int unhappyDays = 0;
    bool wasUpsetToday = false;
    /// They move out at their next thought.
    bool hasGivenNotice = false;
    bool isAbsent = false;
    /// They left for want of a home, and come back as soon as there is one.
    bool awaitsHome = false;
    /// They are absent until a rule lets them in.
    bool isOutside = false;
    /// How many have had their number before them, and since when they have had it.
    std::uint32_t generation = 0;
    Time movedIn;

    PlaceId seat;
    Time seatedAt;
    PlaceId reservation;
    PlaceId line;
    /// The lift that they wait for or ride in.
    BankId bank;
    /// Where they have left their car. None while it is at home or on the road.
    PlaceId car;

    bool operator==(const Standing&) const = default;
    /// From 0 to 1.
    double happiness() const;
    /// None if nothing weighs on them.
    Cause chiefCause() const;
};

/// Someone who waits for a lift, or rides in one.
struct Passenger {
    PersonId person;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    Time since;

    bool operator==(const Passenger&) const = default;
    int heading() const { return to > from ? 1 : -1; }
};

struct Car {
    /// Floors. They are the same while it stands.
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    /// The direction that it takes passengers in: 1 up, −1 down, 0 either.
    std::int8_t heading = 0;
    /// When it set off and will arrive, or when its doors opened and will have closed.
    Time since;
    Time until;
    std::vector<Passenger> riders;

    bool operator==(const Car&) const = default;
    bool isMoving() const { return from != to; }
    double floorAt(Time time) const;
};

struct Bank {
    /// As many as have ever been in service.
    std::vector<Car> cars;
    /// The longest waiting first.
    std::vector<Passenger> waiting;

    bool operator==(const Bank&) const = default;
};

/// Over the whole run. A trip is one vehicle's, through traffic included.
struct RoadTotals {
    std::uint64_t trips = 0;
    std::uint64_t finished = 0;
    /// Times that a driver found no space, and drove on.
    std::uint64_t diversions = 0;
    /// Trips that someone with a car walked for want of a road or a space.
    std::uint64_t walkedInstead = 0;
    std::uint64_t interventions = 0;
    std::uint64_t collisions = 0;

    bool operator==(const RoadTotals&) const = default;
};

/// Over the whole run.
struct Totals {
    static constexpr Duration kWaitStep = 5 * kSecond;

    /// People who found no seat, balked at a line or gave up in one.
    std::uint64_t refused = 0;
    std::uint64_t longestLine = 0;
    std::uint64_t movedOut = 0;
    std::uint64_t movedIn = 0;
    std::uint64_t closures = 0;
    std::uint64_t repairs = 0;
    /// Waits for a lift, counted in steps. The last has all of an hour or more.
    std::vector<std::uint64_t> liftWaits = std::vector<std::uint64_t>(kHour / kWaitStep + 1);
    RoadTotals roads;

    bool operator==(const Totals&) const = default;
    /// That share of the waits was no longer than this. Zero if nobody has taken a lift.
    Duration liftWaitAt(double quantile) const;
};

/// Something that rules count, over the whole run.
struct Tally {
    std::string name;
    double total = 0;
    /// The parts of it that were for someone.
    std::map<PersonId, double> credits;

    bool operator==(const Tally&) const = default;
};

/// What the charts show of the commons.
struct Mood {
    /// The mean over those who live or work in the city.
    PerCause<float> lost;
    std::uint32_t unhappy = 0;
    std::uint32_t inLines = 0;
    std::uint32_t atLifts = 0;

    bool operator==(const Mood&) const = default;
    double happiness() const;
};

/// Only events change it, in their total order, so it holds still while people decide.
struct Commons {
    IdVector<PlaceId, PlaceState> places;
    /// Of the people from `first` on.
    PersonId first{0};
    LargeVector<Standing> standings;
    /// For each tower, one for each connector of the scenario.
    IdVector<BankId, Bank> banks;
    /// The places that await repair, the oldest request first.
    std::vector<PlaceId> requests;
    Totals totals;
    /// All that the run's rules have ever named, in the order in which they first did.
    std::vector<Tally> tallies;

    bool operator==(const Commons&) const = default;
    const Standing& standingOf(PersonId person) const { return standings[person.index() - first.index()]; }
    /// The oldest that is in nobody's hands, or none.
    PlaceId openRequestAt(Time time) const;
    Mood mood(const HappinessSettings& settings) const;
    std::size_t bytes() const;
};

inline BankId bankOf(TowerId tower, ConnectorId connector, const Scenario& scenario) {
    return BankId(tower.index() * scenario.connectors.size() + connector.index());
}

/// What the scenario alone says of World::needsCommons.
bool needsCommons(const Scenario& scenario);

} // namespace workaday
