// Counts, sums or chooses among the rows that the plan of a fold gives, for each row of a batch.
#pragma once

#include "rules/run/batch.h"
#include "rules/run/exact_sum.h"

namespace workaday::rules {

class Folding {
public:
    /// It writes the step's results in the batch, and refers to both.
    Folding(const Step& step, const Batch& batch);

    /// Some of what the step's plan gives.
    void take(const Batch& found);
    /// Whether the row has a result. Only a count and a sum have one for nothing.
    bool has(std::size_t row) const { return step_.fold <= Fold::Sum || std::isfinite(scores_[row]); }
    void finish();

private:
    void takeExtremes(const Batch& found);
    bool picksLess(const Batch& found, std::size_t index, std::size_t row) const;

    const Step& step_;
    const Batch& batch_;
    /// The greatest so far; negated, for a minimum.
    std::array<Cell, kBatchRows> scores_;
    std::vector<ExactSum> sums_;
};

} // namespace workaday::rules
