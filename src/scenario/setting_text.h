// The parts of a line that gives a key several values, or bounds.
#pragma once

#include "scenario/key.h"

#include <optional>

namespace workaday {

/// At the marks that are outside quotes and brackets, without the spaces round each part.
std::vector<std::string> splitAt(char mark, std::string_view text);

/// The key that "KEY" or "KEY=..." begins with, whether or not it is declared. Throws InputError.
Key readKeyOf(const std::string& text);
/// What follows its "=", or nothing.
std::optional<std::string> textAfterKey(const std::string& text);
/// The numbers of "1:2.5:3", or none if it is anything else.
std::vector<double> numbersBetweenColons(std::string_view text);

/// As --set takes it, with no quotes round a word.
std::string plainValue(const Value& value);

} // namespace workaday
