#include "rules/run/folding.h"

namespace workaday::rules {

Folding::Folding(const Step& step, const Batch& batch)
    : step_(step), batch_(batch), sums_(step.fold == Fold::Sum ? batch.rows : 0) {
    std::fill_n(scores_.begin(), batch.rows, -std::numeric_limits<Cell>::infinity());
    std::fill_n(batch[step.results.front()], batch.rows, 0);
}

void Folding::take(const Batch& found) {
    if (step_.fold > Fold::Sum)
        return takeExtremes(found);
    const Cell* rows = found[step_.inner.outputs[0]];
    for (std::size_t index = 0; index < found.rows; ++index) {
        const auto row = static_cast<std::size_t>(static_cast<int>(rows[index]));
        if (step_.fold == Fold::Count)
            ++batch_[step_.results.front()][row];
        else if (const Cell value = found[step_.inner.outputs[1]][index]; std::isfinite(value))
            sums_[row].add(value);
    }
}

void Folding::takeExtremes(const Batch& found) {
    const std::vector<Register>& outputs = step_.inner.outputs;
    const Cell* rows = found[outputs[0]];
    const Cell* values = found[outputs[1]];
    const Cell sign = step_.fold == Fold::Min ? -1 : 1;
    const std::span picks = std::span(outputs).last(step_.results.size());
    // Rows keep their order through a plan, so each one's candidates come together.
    for (std::size_t first = 0, end = 0; first < found.rows; first = end) {
        end = static_cast<std::size_t>(std::upper_bound(rows + first, rows + found.rows, rows[first]) - rows);
        const auto row = static_cast<std::size_t>(rows[first]);
        Cell best = scores_[row];
        for (std::size_t index = first; index < end; ++index) {
            const Cell score = sign * values[index];
            if (!(score >= best)) [[likely]]
                continue;
            const auto isFinite = [&](Register pick) { return std::isfinite(found[pick][index]); };
            if (!std::isfinite(score) || !std::ranges::all_of(picks, isFinite) ||
                (score == best && !picksLess(found, index, row)))
                continue;
            best = score;
            for (std::size_t pick = 0; pick < picks.size(); ++pick)
                batch_[step_.results[pick]][row] = found[picks[pick]][index];
        }
        scores_[row] = best;
    }
}

/// A tie goes to the least, so that the order of the rows does not matter.
bool Folding::picksLess(const Batch& found, std::size_t index, std::size_t row) const {
    const std::span picks = std::span(step_.inner.outputs).last(step_.results.size());
    for (std::size_t pick = 0; pick < picks.size(); ++pick)
        if (const Cell held = batch_[step_.results[pick]][row]; found[picks[pick]][index] != held)
            return found[picks[pick]][index] < held;
    return false;
}

void Folding::finish() {
    for (std::size_t row = 0; row < sums_.size(); ++row)
        batch_[step_.results.front()][row] = sums_[row].value();
}

} // namespace workaday::rules
