// The mean level of each need over everyone who is not outside, which a recorded run notes in every bin.
#pragma once

#include "record/people.h"

namespace workaday {

/// It depends on the people's state alone, and not on the number of threads.
PerNeed<float> meanNeeds(const People& people, Time time);

} // namespace workaday
