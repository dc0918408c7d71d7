// A sum that is the same in whatever order its terms come.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace workaday::rules {

/// It counts in units of 2⁻⁶⁴, and is infinite once it has met a term of 10¹⁵ or more.
class ExactSum {
public:
    /// It must be finite.
    void add(double term) {
        isTooLarge_ = isTooLarge_ || std::abs(term) >= kLargest;
        for (std::uint64_t& limb : limbs_) {
            const double whole = isTooLarge_ ? 0 : std::trunc(term);
            limb += static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
            term = (term - whole) * kBase;
        }
    }

    double value() const {
        const auto limb = [&](std::size_t index) {
            return static_cast<double>(static_cast<std::int64_t>(limbs_[index]));
        };
        return isTooLarge_ ? std::numeric_limits<double>::infinity()
                           : limb(0) + (limb(1) + limb(2) / kBase) / kBase;
    }

private:
    static constexpr double kBase = 0x1p32;
    static constexpr double kLargest = 1e15;

    /// The whole part, and two of the fraction.
    std::array<std::uint64_t, 3> limbs_{};
    bool isTooLarge_ = false;
};

} // namespace workaday::rules
