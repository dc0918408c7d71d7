// Functions that give the same bits on every machine, which the C library's do not.
#pragma once

namespace workaday {

double sineOfTurns(double turns);

/// e to the power. Powers beyond ±700 count as that.
double exponential(double power);

/// The natural logarithm of a positive number.
double logarithm(double number);

/// For a base of at least 0 and a positive exponent.
double raised(double base, double exponent);

} // namespace workaday
