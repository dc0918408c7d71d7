#include "sim/steward/settlement.h"

#include "base/dice.h"
#include "sim/turn.h"

namespace workaday {

void Settlement::upset(PersonId person, PlaceId place, ActivityId activity, Upset upset) const {
    if (isMinded(upset, scenario()))
        happen(EventKind::Upset, person, place, activity, detailOf(upset));
}

void Settlement::lookAgainAt(Time time, PersonId person) const {
    if (time == kNever)
        return;
    time = std::max(time, now);
    Dice dice(scenario().seed, Purpose("timer"), person.index(),
              static_cast<std::uint64_t>(time.time_since_epoch().count()));
    timers.insert({time, dice.bits() | 1, person, {}, 0});
}

} // namespace workaday
