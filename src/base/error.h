// The error for input that the user can correct.
#pragma once

#include <stdexcept>

namespace workaday {

/// Its message says where the input is wrong, what is wrong, and what would be right.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr int kExitFailure = 1;
inline constexpr int kExitBadInput = 2;

} // namespace workaday
