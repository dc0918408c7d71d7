// For every point of the city, the few nearest of some set of places.
#pragma once

#include "city/city.h"
#include "routing/adjacency.h"

#include <array>

namespace workaday {

struct Destination {
    PlaceId place;
    Millimetres distance = 0;
    bool operator==(const Destination&) const = default;
};

/// A short list that needs no allocation.
class Destinations {
public:
    /// Room for the most that are ever compared: the nearest, a home, a workplace and the current goal.
    static constexpr std::size_t kCapacity = 20;

    void add(Destination destination) { items_[count_++] = destination; }
    /// Keeps the nearest `most`, in order of distance.
    void addIfNear(Destination destination, std::size_t most);
    bool contains(PlaceId place) const {
        return std::ranges::find(*this, place, &Destination::place) != end();
    }
    std::size_t size() const { return count_; }
    const Destination* begin() const { return items_.data(); }
    const Destination* end() const { return items_.data() + count_; }

private:
    std::array<Destination, kCapacity> items_;
    std::size_t count_ = 0;
};

class NearestPlaces {
public:
    NearestPlaces(const City& city, const Adjacency& adjacency, const std::vector<PlaceId>& among,
                  std::size_t count);

    /// Nearest first, and by id where two are as near.
    Destinations from(const Edge& edge, Millimetres along) const;
    Destinations from(NodeId node) const;

private:
    std::span<const Destination> listOf(NodeId node) const {
        return {&lists_[node.index() * count_], count_};
    }

    std::size_t count_;
    /// `count_` entries for each node. Entries that name no place come last.
    LargeVector<Destination> lists_;
};

} // namespace workaday
