// Weighs two made-up options through the real scorer, and finds where the winner changes.
#pragma once

#include "mind/scorer.h"

#include <functional>
#include <optional>

namespace workaday {

struct Trial {
    struct Option {
        ActivityId activity;
        /// Of the needs that the activity serves. One that both options serve has the higher level.
        double level = 0;
        double walkMinutes = 0;
        bool isCurrent = false;
    };

    std::array<Option, 2> options;
    GroupId group;
    double hour = 12;
    /// The level of the needs that neither option serves.
    double otherLevels = 0;
};

struct Verdict {
    /// Why an option is not on offer. If several hold, the first.
    enum class Obstacle { None, OfferedNowhere, NoWeight, Closed, Satisfied, BelowThreshold };

    struct Marks {
        Obstacle obstacle = Obstacle::None;
        double score = 0;
        std::vector<Term> terms;

        bool isOnOffer() const { return obstacle == Obstacle::None; }
    };

    std::array<Marks, 2> marks;
    /// An index into the options. Empty if neither would be taken.
    std::optional<std::size_t> winner;
};

/// Both for one person, of average pace and traits, who remembers no visit.
Verdict weigh(const Model& model, const Trial& trial);

/// The value within the range, nearest to `from`, at which `hasChanged` turns true. A stretch shorter than a
/// five-hundredth of the range can be missed.
std::optional<double> nearestChange(double from, Span range, const std::function<bool(double)>& hasChanged);

} // namespace workaday
