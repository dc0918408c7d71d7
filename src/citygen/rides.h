// Tells from a ride's name what sort it is. That decides its look and its height, and no outcome.
#pragma once

#include "city/city.h"

namespace workaday {

enum class RideSort { Wheel, Carousel, Slide, Swings, Drop, Dodgems };

/// By a word in its name. One whose name has no such word is of any sort.
RideSort rideSortOf(const Place& ride);

/// Which part of its kind's range of heights suits it, as shares of that range.
Span heightSharesOf(RideSort sort);

} // namespace workaday
