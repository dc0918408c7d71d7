#include "mind/premises.h"

namespace workaday {

PlaceKind Variant::appliedTo(const Scenario& scenario) const {
    PlaceKind own = scenario.placeKinds[kind];
    own.capacity = terms.capacity.value_or(own.capacity);
    own.hours = terms.hours.value_or(own.hours);
    own.parking = terms.parking.value_or(own.parking);
    if (!isInUse) {
        own.activity.clear();
        own.alsoOffers = {};
        own.parking = own.closesAfter = 0;
        own.rent = 0;
    }
    return own;
}

Premises::Premises(const City& city, const Router& router, std::size_t kinds) : placesOfKinds(kinds) {
    for (const PlaceKindId kind : placesOfKinds.ids())
        variants.push_back({kind});
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        const Variant variant{place.kind, place.isInUse() ? place.terms : PlaceTerms(), place.isInUse()};
        const auto index = std::ranges::find(variants, variant) - variants.begin();
        if (index == std::ssize(variants))
            variants.push_back(variant);
        doorways.add({place.door, place.doorEdge, place.tower, place.isInUse(),
                      static_cast<std::uint16_t>(index), router.anchorOf(place.doorSpot())});
        if (place.isInUse())
            placesOfKinds[place.kind].push_back(id);
    }
}

} // namespace workaday
