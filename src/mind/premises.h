// What decisions read of a city's places, worked out once for each revision of it.
#pragma once

#include "city/city.h"
#include "routing/router.h"

namespace workaday {

/// What a decision reads of a place. Apart from the rest, a whole city's fit in the processor's cache.
struct Doorway {
    NodeId door;
    EdgeId edge;
    TowerId tower;
    bool isInUse = true;
    /// An index into the variants.
    std::uint16_t variant = 0;
    Router::Anchor anchor;

    Spot spot() const { return {edge, 0}; }
};

/// A kind of place as some places are of it.
struct Variant {
    PlaceKindId kind;
    PlaceTerms terms;
    bool isInUse = true;

    bool operator==(const Variant&) const = default;

    /// The kind with these terms. Out of use, it offers nothing and has no parking.
    PlaceKind appliedTo(const Scenario& scenario) const;
};

struct Premises {
    Premises(const City& city, const Router& router, std::size_t kinds);

    IdVector<PlaceId, Doorway> doorways;
    /// The plain kinds come first, in their order.
    std::vector<Variant> variants;
    /// Those in use.
    IdVector<PlaceKindId, std::vector<PlaceId>> placesOfKinds;
};

} // namespace workaday
