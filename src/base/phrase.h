// Marks text that users read, so that the window can show it in their language with no Qt in the core.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace workaday {

/// Gives the translation of an English text, or nothing if it has none. It must be safe on any thread.
using Translator = std::string (*)(std::string_view english);

/// Null, as at the start, leaves everything in English.
void setTranslator(Translator translator);

/// Marks a text for the catalogue, to be passed to `translated` when it is shown.
constexpr std::string_view phrase(std::string_view english) {
    return english;
}

std::string translated(std::string_view english);

std::string sayWith(fmt::string_view english, fmt::format_args arguments);

/// Marks a whole sentence, translates it and fills it in. A translation can reorder its fields: "{1} {0}".
template <typename... Arguments>
std::string say(fmt::format_string<const Arguments&...> english, const Arguments&... arguments) {
    return sayWith(english, fmt::make_format_args(arguments...));
}

} // namespace workaday
