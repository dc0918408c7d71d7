// Where a command writes.
#pragma once

#include <ostream>
#include <string_view>

namespace workaday {

struct Console {
    std::ostream& results;
    std::ostream& errors;
    /// Progress goes to `errors`, and only if a person is watching it.
    bool isTerminal = false;
};

inline void warn(const Console& console, std::string_view message) {
    console.errors << "workaday-cli: warning: " << message << '\n';
}

} // namespace workaday
