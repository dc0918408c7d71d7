// The monkey's random choices.
#pragma once

#include <initializer_list>
#include <iterator>
#include <random>

namespace workaday {

class Chance {
public:
    explicit Chance(int seed) : bits_(static_cast<std::uint32_t>(seed)) {}

    /// From 0 to count - 1; 0 if there are none.
    int below(std::ptrdiff_t count) {
        return count > 0 ? static_cast<int>(bits_() % static_cast<std::size_t>(count)) : 0;
    }
    bool oneIn(int count) { return below(count) == 0; }

    /// There must be one.
    template <typename List>
    auto among(const List& list) {
        return *(std::begin(list) + below(std::ssize(list)));
    }
    template <typename Item>
    Item of(std::initializer_list<Item> items) {
        return among(items);
    }

private:
    std::mt19937 bits_;
};

} // namespace workaday
