// Wording for error messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace workaday {

/// "a, b or c"
std::string listAlternatives(const std::vector<std::string>& words);

/// How many letters must be added, dropped, replaced or swapped with the next, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b);

/// The candidate that `word` is most likely a misspelling of, or "" if none is close.
std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates);

/// What to write in place of `word`: "did you mean a?" if one is close, else "use a, b or c".
std::string suggestInstead(std::string_view word, const std::vector<std::string>& candidates);

} // namespace workaday
