// What happens to tenants and vacancies when a day ends, and when the city gains a home.
#pragma once

#include "sim/steward/settlement.h"

namespace workaday {

void endDay(const Settlement& at);

/// After an input, for those who left for want of a home.
void welcomeBack(const Settlement& at);

} // namespace workaday
