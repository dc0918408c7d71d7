// Two runs over one period, side by side. Activities and needs are matched by name, and people by number.
#pragma once

#include "analysis/period.h"
#include "scenario/differences.h"

namespace workaday {

struct Comparison {
    struct Figure {
        enum class Unit { Share, Count, Minutes, Level };

        /// Its path in the JSON of `run`, such as shares, idle.
        Key key;
        /// In the user's language.
        std::string label;
        Unit unit{};
        /// Empty for a run that has no such activity or need.
        std::array<std::optional<double>, 2> values;

        std::optional<double> difference() const;
        /// With its unit; "–" if it is empty.
        std::string format(std::optional<double> value) const;
        std::string formatDifference() const;
    };

    /// Something that each person has more or less of.
    struct Measure {
        std::string label;
        /// Hours a day, or else a level.
        bool isTime = false;
        /// For the people whom both runs have.
        std::array<IdVector<PersonId, float>, 2> values;

        double changeOf(PersonId person) const { return values[1][person] - values[0][person]; }
        /// Up to `most` of those whose value has risen, or else fallen, the greatest change first.
        std::vector<PersonId> mostChanged(bool wantsRises, std::size_t most) const;
    };

    Period period;
    /// In force at the period's end.
    std::array<std::shared_ptr<const World>, 2> worlds;
    std::array<std::vector<Bin>, 2> bins;
    std::vector<Difference> differences;
    std::vector<Figure> figures;
    /// First the mean of all needs, so that a fall is a gain; then the time in each activity.
    std::vector<Measure> measures;
    /// Whether a person has the same name and home in both.
    bool hasSamePeople = false;
};

/// The period must lie within both records, and not be empty.
Comparison compareRuns(const Record& first, const Record& second, Period period,
                       const Progress& progress = {});

} // namespace workaday
