#include "rules/rows.h"

#include <algorithm>
#include <numeric>

namespace workaday::rules {

std::vector<std::size_t> Rows::order() const {
    std::vector<std::size_t> indexes(size_);
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(indexes, [&](std::size_t one, std::size_t other) {
        return std::ranges::lexicographical_compare((*this)[one], (*this)[other]);
    });
    return indexes;
}

Rows Rows::sorted() const {
    if (size_ < 2)
        return *this;
    Rows rows(width_);
    for (const std::size_t index : order())
        rows.add((*this)[index]);
    return rows;
}

} // namespace workaday::rules
