// When someone with the needs head has had enough of what they are doing.
#pragma once

#include "mind/person.h"

namespace workaday {

/// How exactly the end of an activity is timed.
inline constexpr Duration kFinishPrecision = kSecond;

/// When a need being served falls to the satisfied level, or `latest` if that is sooner. An outlook of the
/// same time spares working out the levels again.
Time timeOfSatisfaction(const Person& person, Time latest, const Outlook* outlook = nullptr);

} // namespace workaday
