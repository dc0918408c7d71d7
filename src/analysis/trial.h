// Weighs two made-up options through the real scorer, and finds where the winner changes.
#pragma once

#include "mind/scorer.h"

#include <functional>
#include <optional>

namespace workaday {

struct Trial {
    struct Option {
        ActivityId activity;
        /// Of the needs that the activity serves.
        double level = 0;
        double walkMinutes = 0;
        bool isCurrent = false;
    };

    std::array<Option, 2> options;
    GroupId group;
    double hour = 12;
    /// The level of the needs that an option does not serve.
    double otherLevels = 0;
};

struct Verdict {
    struct Marks {
        bool isOnOffer = false;
        double score = 0;
        std::vector<Term> terms;
    };

    std::array<Marks, 2> marks;
    /// An index into the options. Empty if neither would be taken.
    std::optional<std::size_t> winner;
};

/// For someone of average pace and traits, who remembers no visit.
Verdict weigh(const Model& model, const Trial& trial);

/// The value within the range, nearest to `from`, at which `hasChanged` turns true. A stretch shorter than a
/// five-hundredth of the range can be missed.
std::optional<double> nearestChange(double from, Span range, const std::function<bool(double)>& hasChanged);

} // namespace workaday
