// Evaluates the curves that users draw or choose.
#pragma once

#include "scenario/entries.h"

namespace workaday {

/// Level before the first knot and after the last. There must be one.
double valueBetween(const Knots& knots, double x);

/// The last knot joins the first across midnight. With no knots it is 1.
double valueAtHour(const Knots& knots, double hour);

/// What the consideration makes of an input from 0 to 1, held within 0 and 1.
double respond(const Consideration& consideration, double input);

} // namespace workaday
