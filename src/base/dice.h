// Keyed random numbers: what is drawn depends on what it is for, never on what was drawn before it.
#pragma once

#include "base/hash.h"

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace workaday {

/// What numbers are drawn for. Changing a purpose's text changes every run that draws for it.
class Purpose {
public:
    consteval explicit Purpose(std::string_view text) : key_(hashName(text)) {}
    constexpr std::uint64_t key() const { return key_; }

private:
    std::uint64_t key_;
};

/// A short stream of numbers for one purpose, subject and occasion.
class Dice {
public:
    constexpr Dice(std::int64_t seed, Purpose purpose, std::uint64_t who = 0, std::uint64_t occasion = 0)
        : state_(scatter(scatter(scatter(static_cast<std::uint64_t>(seed)) ^ purpose.key()) ^ who) ^
                 scatter(occasion)) {}

    constexpr std::uint64_t bits() { return state_ = scatter(state_); }

    /// Even over [0, 1).
    constexpr double unit() { return static_cast<double>(bits() >> 11) * 0x1.0p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    constexpr bool chance(double probability) { return unit() < probability; }

    /// Even over 0 to count − 1, for a count below 2³².
    constexpr std::size_t below(std::size_t count) { return ((bits() >> 32) * count) >> 32; }

    template <typename List>
    constexpr auto oneOf(const List& list) {
        return list[below(std::size(list))];
    }

private:
    std::uint64_t state_;
};

} // namespace workaday
