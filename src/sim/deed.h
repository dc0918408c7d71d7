// What one person did at one instant, and what they ask of the commons with it.
#pragma once

#include "record/event.h"

#include <span>

namespace workaday {

/// Whoever makes a claim does nothing more until the steward hands them back.
struct Claim {
    enum class Kind : std::uint8_t {
        None,
        Seat,    ///< For the activity, where they are.
        WayOut,  ///< From the unit `from`, on the trip that they have begun.
        WayIn,   ///< To the unit whose tower they have walked to.
        Street,  ///< From the door of `from`, likewise, in a city with roads.
        Request, ///< For a repair.
        Absence,
    };

    Kind kind = Kind::None;
    ActivityId activity;
    PlaceId from;

    explicit operator bool() const { return kind != Kind::None; }
};

struct Deed {
    Time time;
    /// Orders deeds of the same instant, favouring nobody. With commons, those that free a seat come first.
    std::uint64_t tieBreak = 0;
    /// Empty for a mere claim.
    std::span<const Event> events;
    PersonId person;
    Claim claim;
    /// Whether they want a seat kept where they have set off for.
    bool reserves = false;
};

/// Set in the tie-break of a deed that frees no seat.
inline constexpr std::uint64_t kAfterReleases = std::uint64_t{1} << 63;

} // namespace workaday
