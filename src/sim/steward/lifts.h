// Collective control of a bank of lifts. A car keeps its direction while it has riders, and stops for calls
// in that direction while it has room. A call that no car will pass gets the nearest idle one, the oldest
// first.
#pragma once

#include "sim/steward/settlement.h"

namespace workaday {

/// Boards whoever can board, and sends cars until nothing more can be done. Calling it again changes nothing.
void attendToCalls(const Settlement& at, BankId bank);

/// For a car whose run or stop ends now. Returns those who step out. They must go on before the calls are
/// attended to.
std::vector<PersonId> moveCarOn(const Settlement& at, BankId bank, std::size_t car);

} // namespace workaday
