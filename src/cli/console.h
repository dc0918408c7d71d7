// Where a command writes.
#pragma once

#include <iosfwd>

namespace workaday {

struct Console {
    std::ostream& results;
    std::ostream& errors;
    /// Progress goes to `errors`, and only if a person is watching it.
    bool isTerminal = false;
};

} // namespace workaday
