// How much memory this process has, and could have.
#pragma once

#include <cstdint>
#include <optional>

namespace workaday {

/// The least of the machine's, its container's and its own limit. Empty where none can be read.
std::optional<std::uint64_t> usableMemoryBytes();

/// What it has in the machine's memory now. Empty where that cannot be read.
std::optional<std::uint64_t> residentMemoryBytes();

} // namespace workaday
