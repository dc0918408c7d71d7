// People who are outside until a rule lets them in. They are no part of the city's shares and means.
#pragma once

#include "record/census.h"
#include "record/people.h"

namespace workaday {

inline bool isOutside(const People& people, PersonId person) {
    return people.commons() && people.commons()->standingOf(person).isOutside;
}

/// It goes on from the start of the run or the end of a bin. Its shares are of those who are not outside.
Census censusOf(const People& people, Time time);

} // namespace workaday
