// The values that rules work with, and lists of rows of them.
#pragma once

#include "base/hash.h"

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace workaday::rules {

/// A number, or the number of a thing or of a text. Types are checked in compiling, so no cell carries one.
using Cell = double;
using Row = std::span<const Cell>;
using OwnRow = std::vector<Cell>;
/// A set of columns, the first as the lowest bit.
using Mask = std::uint32_t;

constexpr Mask maskOf(std::size_t column) {
    return Mask{1} << column;
}
constexpr Mask maskOfAll(std::size_t width) {
    return maskOf(width) - 1;
}

/// In a message's column for a thing that it does not name.
inline constexpr Cell kNothing = -1;

/// It depends on the text alone, so it means the same after the rules have been changed.
constexpr Cell cellOfText(std::string_view text) {
    return static_cast<Cell>(scatter(hashName(text)) >> 12);
}

/// `random` folds its keys into the seed with this, one after the other.
constexpr std::uint64_t mixed(std::uint64_t state, Cell key) {
    return scatter(state ^ std::bit_cast<std::uint64_t>(key));
}
/// Even over [0, 1).
constexpr double unitOf(std::uint64_t state) {
    return std::bit_cast<double>(state >> 12 | std::bit_cast<std::uint64_t>(1.0)) - 1;
}
constexpr std::uint64_t firstStateOf(std::int64_t seed) {
    return scatter(static_cast<std::uint64_t>(seed) ^ hashName("rules"));
}

class Rows {
public:
    struct Iterator {
        const Rows* rows;
        std::size_t index;

        Row operator*() const { return (*rows)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    Rows() = default;
    explicit Rows(std::size_t width) : width_(width) {}

    std::size_t width() const { return width_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Row operator[](std::size_t index) const { return Row(cells_).subspan(index * width_, width_); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size_}; }
    bool operator==(const Rows&) const = default;

    void add(Row row) {
        cells_.insert(cells_.end(), row.begin(), row.end());
        ++size_;
    }
    void add(std::initializer_list<Cell> row) { add(Row(row.begin(), row.size())); }
    void clear() {
        cells_.clear();
        size_ = 0;
    }

    /// The indexes of its rows, by their first cells and then the next. Equal rows keep their order.
    std::vector<std::size_t> order() const;
    Rows sorted() const;

private:
    std::size_t width_ = 0;
    std::size_t size_ = 0;
    std::vector<Cell> cells_;
};

} // namespace workaday::rules
