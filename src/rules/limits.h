// How large rules may be, and how far they may run. docs/rules.md states these.
#pragma once

#include <cstddef>

namespace workaday::rules {

inline constexpr std::size_t kMostRuleBytes = 65'536;
inline constexpr std::size_t kDeepestNesting = 24;
/// Of one rule, with its definitions written out.
inline constexpr std::size_t kMostTerms = 1000;
inline constexpr std::size_t kMostGoals = 100;
inline constexpr std::size_t kMostColumns = 12;
/// Each rule that adds, sets, starts or tallies counts as one.
inline constexpr std::size_t kMostPredicates = 500;

struct Limits {
    /// In one table that rules fill.
    std::size_t rows = 2'000'000;
    /// Of one recursion, in one tick.
    std::size_t rounds = 10'000;
    /// Combinations that one predicate tries in one tick.
    std::size_t work = 200'000'000;
    /// Less work than this takes less time than waking a thread.
    std::size_t leastShared = 20'000;
};

} // namespace workaday::rules
