// The steps of a score in words.
#pragma once

#include "mind/scorer.h"

namespace workaday {

/// The name of its need or consideration, or a word for its kind.
std::string nameOf(const Term& term, const Scenario& scenario);

/// Three decimals, or three significant digits for less than a tenth.
std::string formatScore(double score);

/// "0.573 = 0.640 hunger − 0.0667 walk"
std::string spellOut(double score, const std::vector<Term>& terms, const Scenario& scenario);

} // namespace workaday
