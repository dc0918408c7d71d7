// What makes people unhappy.
#pragma once

#include "base/id.h"
#include "base/phrase.h"

namespace workaday {

using Cause = Id<struct CauseTag, std::uint8_t>;

inline constexpr Cause kNowhereCause{0};
inline constexpr Cause kLineCause{1};
inline constexpr Cause kStairsCause{2};
inline constexpr Cause kLiftCause{3};
inline constexpr Cause kRunDownCause{4};
inline constexpr std::size_t kCauses = 5;

template <typename Item>
using PerCause = IdArray<Cause, Item, kCauses>;

/// As in the keys of [happiness], and in files.
inline constexpr PerCause<std::string_view> kCauseNames{{"nowhere", "line", "stairs", "lift", "run_down"}};

/// English, for `translated`.
inline constexpr PerCause<std::string_view> kCauseLabels{
    {phrase("nowhere to go"), phrase("a long line, or no seat"), phrase("too many stairs"),
     phrase("a long wait for a lift"), phrase("a run-down place")}};

} // namespace workaday
