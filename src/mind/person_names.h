// People's names and job titles. They are worked out when asked for, and change no outcome.
#pragma once

#include "base/id.h"

#include <string>
#include <string_view>

namespace workaday {

/// The first this many people of a city all have different names. After them the names come round again.
inline constexpr std::size_t kNames = 6557;

/// A newcomer who takes over a number is of a later generation.
std::string personName(std::int64_t seed, PersonId person, std::uint32_t generation = 0);

std::string_view jobTitle(std::int64_t seed, PersonId person);

} // namespace workaday
