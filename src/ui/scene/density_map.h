// A picture of the city from above that stands for those who are too far off to be drawn one by one.
#pragma once

#include "record/attendance.h"

#include <QImage>

namespace workaday {

class Walkers;

/// A pixel's colour is the mean of its people's, and its alpha grows with their number, against the city's
/// mean. It covers a square about the origin, with north at the top, and its colours are premultiplied.
QImage densityMap(double reach, const CountedMoment& shown, const Walkers& walkers);

} // namespace workaday
