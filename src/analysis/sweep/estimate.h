// Means over repeats, with their 95 % confidence intervals.
#pragma once

#include <limits>
#include <span>
#include <vector>

namespace workaday {

/// What there are too few values for is NaN: the mean needs one, and the rest two.
struct Estimate {
    static constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

    std::size_t count = 0;
    double mean = kUnknown;
    /// Of the sample.
    double deviation = kUnknown;
    /// By Student's t.
    double low = kUnknown;
    double high = kUnknown;
};

/// NaNs are left out.
Estimate estimateOf(std::span<const double> values);

/// For each combination, from a column of the results.
std::vector<Estimate> estimatesOf(const std::vector<double>& column, std::size_t repeats);
/// The same of each run less the first combination's run with the same seed.
std::vector<Estimate> pairedDifferencesOf(std::vector<double> column, std::size_t repeats);

} // namespace workaday
