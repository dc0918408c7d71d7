// Recognises what people bring from other languages and from word processors, where reading has come to a
// stop.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace workaday::rules {

struct Slip {
    std::string problem;
    std::string hint;
    /// The bytes to underline, counted from where reading stopped.
    std::size_t before = 0;
    std::size_t after = 0;
};

/// `read` is what the clause has so far, up to where reading stopped, and `rest` is the text from there on.
std::optional<Slip> findSlip(std::string_view read, std::string_view rest);

} // namespace workaday::rules
