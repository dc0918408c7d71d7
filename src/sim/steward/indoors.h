// Takes people through a tower, a leg at a time: across floors, up and down stairs, and to the lifts.
#pragma once

#include "sim/steward/settlement.h"

namespace workaday {

/// Begins the next leg of a held person's trip from that point, or ends the trip or its part in the tower.
void goOnFrom(const Settlement& at, PersonId id, TowerId tower, Perch here);

/// For a held person who has come to the street door of where they are heading.
void goIn(const Settlement& at, PersonId id);

/// When the leg of someone in a tower ends by itself. For one whose lift will not come, that is now.
Time endOfPassage(const Person& person);
/// Goes on from the end of that leg, or from the floor where they step out of a lift.
void endPassage(const Settlement& at, PersonId id);

} // namespace workaday
