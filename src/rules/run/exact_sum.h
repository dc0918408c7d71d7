// A sum that is the same in whatever order its terms come.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace workaday::rules {

/// It counts in units of 2⁻⁶⁴. It is infinite once it has met a term of 10¹⁵ or more, and while it is
/// beyond ±2⁶³.
class ExactSum {
public:
    /// It must be finite.
    void add(double term) {
        isTooLarge_ = isTooLarge_ || std::abs(term) >= kLargest;
        rough_ += term;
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
        const bool hasWrapped = std::abs(rough_ - limb(0)) > 0x1p63;
        return isTooLarge_ || hasWrapped ? std::numeric_limits<double>::infinity()
                                         : limb(0) + (limb(1) + limb(2) / kBase) / kBase;
    }

private:
    static constexpr double kBase = 0x1p32;
    static constexpr double kLargest = 1e15;

    /// The whole part, and two of the fraction.
    std::array<std::uint64_t, 3> limbs_{};
    /// The plain sum. Its rounding depends on the order, but is far less than the 2⁶⁴ of a wrap.
    double rough_ = 0;
    bool isTooLarge_ = false;
};

} // namespace workaday::rules
