#include "analysis/sweep/estimate.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>

namespace workaday {
namespace {

/// A table asks for the same one over and over, and it takes microseconds.
double studentsFactor(std::size_t count) {
    thread_local std::pair<std::size_t, double> latest;
    if (latest.first != count)
        latest = {count, quantile(boost::math::students_t(static_cast<double>(count - 1)), 0.975)};
    return latest.second;
}

} // namespace

Estimate estimateOf(std::span<const double> values) {
    // Welford's updates, under which equal values give a deviation of exactly 0.
    Estimate estimate;
    double mean = 0;
    double squares = 0;
    for (const double value : values) {
        if (std::isnan(value))
            continue;
        const double step = value - mean;
        mean += step / static_cast<double>(++estimate.count);
        squares += step * (value - mean);
    }
    if (estimate.count > 0)
        estimate.mean = mean;
    if (estimate.count > 1) {
        const auto count = static_cast<double>(estimate.count);
        estimate.deviation = std::sqrt(squares / (count - 1));
        const double margin = studentsFactor(estimate.count) * estimate.deviation / std::sqrt(count);
        estimate.low = mean - margin;
        estimate.high = mean + margin;
    }
    return estimate;
}

std::vector<Estimate> estimatesOf(const std::vector<double>& column, std::size_t repeats) {
    std::vector<Estimate> estimates;
    for (std::size_t first = 0; first < column.size(); first += repeats)
        estimates.push_back(estimateOf(std::span(column).subspan(first, repeats)));
    return estimates;
}

std::vector<Estimate> pairedDifferencesOf(std::vector<double> column, std::size_t repeats) {
    for (std::size_t run = column.size(); run-- > 0;)
        column[run] -= column[run % repeats];
    return estimatesOf(column, repeats);
}

} // namespace workaday
