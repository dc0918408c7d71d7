// Letter case and spaces, treated the same way in every locale.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace workaday {

/// With A to Z in lower case.
inline std::string foldedCase(std::string_view text) {
    std::string folded(text);
    for (char& byte : folded)
        if (byte >= 'A' && byte <= 'Z')
            byte = static_cast<char>(byte - 'A' + 'a');
    return folded;
}

/// The part of the text that is left once any of `spaces` are taken off its ends.
constexpr std::string_view withoutSpaces(std::string_view text, std::string_view spaces = " \t") {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(spaces)));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

} // namespace workaday
