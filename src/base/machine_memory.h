// How much memory this process could have.
#pragma once

#include <cstdint>
#include <optional>

namespace workaday {

/// The least of the machine's, its container's and its own limit. Empty where none can be read.
std::optional<std::uint64_t> usableMemoryBytes();

} // namespace workaday
