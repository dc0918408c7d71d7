// Settles who gets a seat, who waits in line for one, and who is turned away.
#pragma once

#include "sim/steward/settlement.h"

namespace workaday {

/// For a held person who is at the place.
void seekSeat(const Settlement& at, PersonId id, PlaceId place, ActivityId activity);
/// Keeps one for anyone, if one is free.
void reserveSeat(const Settlement& at, PersonId id, PlaceId place, ActivityId activity);
/// Gives whatever seats are free to the front of the line.
void admitFromLine(const Settlement& at, PlaceId place);

/// When someone in a line runs out of patience, or the place closes.
Time endOfQueueing(const Person& person);
void leaveLine(const Settlement& at, PersonId id);

/// What follows from anyone's starting something: the place may ask for repair, and its state may upset them.
void afterStart(const Settlement& at, const Event& start);

} // namespace workaday
