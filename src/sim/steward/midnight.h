// What happens to tenants and vacancies when a day ends.
#pragma once

#include "sim/steward/settlement.h"

namespace workaday {

void endDay(const Settlement& at);

} // namespace workaday
