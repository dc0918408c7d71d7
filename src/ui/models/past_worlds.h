// What any of a record's worlds has had, since a live change can bring rules in or take them away.
#pragma once

#include "record/record.h"

namespace workaday {

bool hasHadRules(const Record& record);
/// If not, the record has no messages, and need not be searched for them.
bool couldHaveMessages(const Record& record);

} // namespace workaday
