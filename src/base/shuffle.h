// A shuffle that is the same on every machine, which std::shuffle's is not.
#pragma once

#include "base/dice.h"

#include <numeric>
#include <vector>

namespace workaday {

template <typename Item>
void shuffle(std::vector<Item>& items, Dice& dice) {
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[dice.below(left)]);
}

/// The numbers below the count, in any order with the same chance.
inline std::vector<std::size_t> shuffledIndexes(std::size_t count, Dice& dice) {
    std::vector<std::size_t> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    shuffle(indexes, dice);
    return indexes;
}

} // namespace workaday
