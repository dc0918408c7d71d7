// The figures that sum up one calendar day of a run.
#pragma once

#include "record/census.h"

#include <deque>

namespace workaday {

/// As planned at each departure. A deque grows without a second copy, which a large city would feel.
using TripTimes = std::deque<decltype(Walk::duration)>;

/// Shares are from 0 to 1, and are all 0 with no people and for the hours before the run began.
struct DayFigures {
    int day = 0;
    PerStatus<double> shares;
    std::array<PerStatus<double>, 24> hourly;
    double tripsPerPerson = 0;
    double eventsPerPerson = 0;
    double departurePeak = 0;
    double medianTripMinutes = 0;
};

/// `trips` are those of the bins. If the bins pass midnight, `day` and
/// `hourly` are of the first day, and the rest of them all.
DayFigures figuresOfDay(std::span<const Bin> bins, TripTimes trips, std::size_t people);

struct DeparturePeak {
    /// The share of people who set off in the fullest bin.
    double share = 0;
    /// When that bin begins; the earliest, if several are as full.
    Time time;
};

DeparturePeak departurePeakOf(std::span<const Bin> bins, std::size_t people);

/// A count for each person, or 0 if there is nobody.
double perPerson(double count, std::size_t people);

} // namespace workaday
