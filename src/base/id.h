// Typed indexes, so that a place cannot be passed where a person is meant.
#pragma once

#include "base/large_vector.h"

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace workaday {

/// An index into the list of Tag things. A default Id names nothing and is false.
template <typename Tag, typename Storage = std::uint32_t>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : value_(static_cast<Storage>(index)) {}

    constexpr std::size_t index() const { return value_; }
    constexpr explicit operator bool() const { return value_ != kNone; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    static constexpr Storage kNone = std::numeric_limits<Storage>::max();
    Storage value_ = kNone;
};

using PersonId = Id<struct PersonTag>;
using PlaceId = Id<struct PlaceTag>;
using BuildingId = Id<struct BuildingTag>;
using TowerId = Id<struct TowerTag, std::uint8_t>;
using StreetId = Id<struct StreetTag>;
using NodeId = Id<struct NodeTag>;
using EdgeId = Id<struct EdgeTag>;
using NeedId = Id<struct NeedTag, std::uint8_t>;
using ActivityId = Id<struct ActivityTag, std::uint8_t>;
using PlaceKindId = Id<struct PlaceKindTag, std::uint8_t>;

/// The ids from 0 up to a count, for a range-based for.
template <typename IdType>
class IdRange {
public:
    struct Iterator {
        std::size_t index;
        IdType operator*() const { return IdType(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    explicit IdRange(std::size_t count) : count_(count) {}
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count_}; }

private:
    std::size_t count_;
};

/// A flat array that only its own kind of id can index.
template <typename IdType, typename Item>
class IdVector {
public:
    IdVector() = default;
    explicit IdVector(std::size_t count, const Item& item = {}) : items_(count, item) {}

    Item& operator[](IdType id) { return items_[id.index()]; }
    const Item& operator[](IdType id) const { return items_[id.index()]; }

    IdType add(Item item) {
        items_.push_back(std::move(item));
        return IdType(items_.size() - 1);
    }
    /// It never shrinks.
    void growTo(std::size_t count) { items_.resize(std::max(count, items_.size())); }
    /// Shifts every later id down, so it is only for lists that nothing refers to yet.
    void erase(IdType id) { items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(id.index())); }

    std::size_t size() const { return items_.size(); }
    bool empty() const { return items_.empty(); }
    IdRange<IdType> ids() const { return IdRange<IdType>(items_.size()); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    bool operator==(const IdVector&) const = default;

private:
    LargeVector<Item> items_;
};

/// A value for every id below a limit, with no allocation.
template <typename IdType, typename Item, std::size_t Count>
struct IdArray {
    std::array<Item, Count> items{};

    Item& operator[](IdType id) { return items[id.index()]; }
    const Item& operator[](IdType id) const { return items[id.index()]; }
    static IdRange<IdType> ids() { return IdRange<IdType>(Count); }
    bool operator==(const IdArray&) const = default;
};

} // namespace workaday
