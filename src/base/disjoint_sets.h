// Which of some numbered things have been joined to each other.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace workaday {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The lowest number in its set.
    std::size_t of(std::size_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    /// False if they were joined already.
    bool join(std::size_t one, std::size_t other) {
        const auto [low, high] = std::minmax({of(one), of(other)});
        parents_[high] = static_cast<std::uint32_t>(low);
        return low != high;
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace workaday
