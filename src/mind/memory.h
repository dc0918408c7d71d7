// What a person keeps in mind, in a city with commons. Only their own events change it.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// How far someone has come in the script of a span or a one-off.
struct Cursor {
    enum class State : std::uint8_t { Finished, Failed, UnderWay, Served, Refused };

    bool isOneOff = false;
    /// The span's or the one-off's index, and the day on which it began. That is below 1 for one that runs
    /// into the first day.
    std::uint8_t entry = 0;
    std::int32_t day = kNoDay;
    std::uint8_t task = 0;
    State state = State::Finished;
    /// The place that the script last remembered.
    PlaceId target;
    /// When they came to the task.
    Time began;

    static constexpr std::int32_t kNoDay = -8;

    bool operator==(const Cursor&) const = default;
    bool isRunning() const { return state >= State::UnderWay; }
    bool hasBegun() const { return day != kNoDay; }
};

/// A leg of a trip inside a tower.
struct Passage {
    TowerId tower;
    /// The one that they are on, wait for or cross the floor to; none on the way to a door.
    ConnectorId connector;
    std::uint8_t car = 0;
    Perch from;
    Perch to;
    /// The floor at which they will leave the connector.
    std::uint8_t onward = 0;

    bool operator==(const Passage&) const = default;
};

/// What someone makes of going by car. Run files hold these numbers.
enum class Mode : std::uint8_t { NoCar, WalkIsQuicker, NoParking, NoRoad, Drives, TakesCarHome };

constexpr bool isByCar(Mode mode) {
    return mode >= Mode::Drives;
}

/// Their latest trip in a city with roads.
struct Outing {
    /// As it was settled on their latest walk.
    Mode mode = Mode::NoCar;
    /// Where their car stands or stood, from setting out for it until it is parked again.
    PlaceId car;
    /// Where they mean to leave it, while they drive.
    PlaceId parking;

    bool operator==(const Outing&) const = default;
};

/// What rules want of someone. It overrides their head.
struct Order {
    PlaceId place;
    ActivityId activity;
    bool isToLeave = false;

    bool operator==(const Order&) const = default;
    explicit operator bool() const { return place || isToLeave; }
};

struct Memory {
    /// The last time that something happened to them about an activity.
    struct Occasion {
        Time time;
        ActivityId activity;

        bool operator==(const Occasion&) const = default;
    };
    /// A place where they got no seat.
    struct Rebuff {
        Time time;
        PlaceId place;

        bool operator==(const Rebuff&) const = default;
    };

    Cursor span;
    Cursor oneOff{.isOneOff = true};
    /// Meaningful only on a leg inside a tower.
    Passage passage;
    /// The latest first, and then empty slots.
    std::array<Rebuff, 4> rebuffs;
    Occasion served;
    /// When they were last upset at finding nowhere for something.
    Occasion missed;
    Outing outing;
    Order order;

    bool operator==(const Memory&) const = default;
    const Cursor& cursor() const { return oneOff.isRunning() ? oneOff : span; }
    Cursor& cursor() { return oneOff.isRunning() ? oneOff : span; }
};

} // namespace workaday
