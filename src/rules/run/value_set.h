// A set of single cells that is filled and emptied at every tick.
#pragma once

#include "rules/run/relation.h"

namespace workaday::rules {

/// Most values are the numbers of people or places, and take one bit each.
class ValueSet {
public:
    /// In the order of their coming.
    std::span<const Cell> values() const { return values_; }
    bool empty() const { return values_.empty(); }

    void insert(Cell value) {
        if (!hasBit(value)) {
            if (others_.insert({&value, 1}))
                values_.push_back(value);
            return;
        }
        const auto number = static_cast<std::uint32_t>(value);
        if (number >= bits_.size())
            bits_.resize(number + 1);
        if (!bits_[number])
            values_.push_back(value);
        bits_[number] = true;
    }

    void clear() {
        for (const Cell value : values_)
            if (hasBit(value))
                bits_[static_cast<std::uint32_t>(value)] = false;
        values_.clear();
        others_.clear();
    }

private:
    static bool hasBit(Cell value) {
        return value >= 0 && value < kMostDirect && value == static_cast<std::uint32_t>(value);
    }

    std::vector<Cell> values_;
    std::vector<bool> bits_;
    Relation others_{1};
};

} // namespace workaday::rules
