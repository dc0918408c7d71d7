// What the Analyse workspace shows of a period: time budgets, the carpet, trips, occupancy, needs and
// footfall.
#pragma once

#include "analysis/period.h"

namespace workaday {

/// Counts in steps of one width from 0.
struct Histogram {
    double step = 1;
    std::vector<std::size_t> counts;
    double median = 0;

    /// With a round step that gives at most some thirty counts.
    static Histogram of(std::vector<float> values);
};

struct Survey {
    /// Larger cities show an even sample of their people in the carpet.
    static constexpr std::size_t kMostRows = 1000;
    static constexpr std::array kQuantiles{0.1, 0.25, 0.5, 0.75, 0.9};

    struct Budget {
        /// None for those in no group.
        GroupId group;
        std::size_t people = 0;
        /// For each person and each 24 hours.
        PerStatus<double> hours;
    };
    struct Occupancy {
        /// Of the people who are there, doing something or idle.
        double mean = 0;
        /// The most in any sample, and the first such sample's time.
        std::size_t peak = 0;
        Time peakTime;
        std::size_t visits = 0;
    };
    struct Row {
        PersonId person;
        /// For each slice.
        std::vector<StatusId> statuses;
    };
    using Spread = std::array<float, kQuantiles.size()>;

    /// In force at the period's end.
    std::shared_ptr<const World> world;
    Period period;
    /// The time of each slice's sample.
    std::vector<Time> samples;
    /// For each group that has people.
    std::vector<Budget> budgets;
    /// By group, and within one by number.
    std::vector<Row> carpet;
    /// Of the trips that began in the period, as they were planned. The metres are those in the street.
    Histogram tripMinutes;
    Histogram tripMetres;
    IdVector<PlaceId, Occupancy> occupancy;
    /// The quantiles of each need in each slice.
    IdVector<NeedId, std::vector<Spread>> spreads;
    /// How many walked each edge. A part of it counts in proportion.
    IdVector<EdgeId, double> footfall;
};

/// The period must lie within the record, and not be empty.
Survey surveyOf(const Record& record, Period period, const Progress& progress = {});

} // namespace workaday
