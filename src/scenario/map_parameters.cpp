// The parameters that tie a city to a place on Earth.
#include "scenario/declaration.h"

namespace workaday {

std::vector<Declare> declareMaps() {
    constexpr std::string_view kDegrees = phrase("degrees");
    // clang-format off
    return {
        Declare("anchor.latitude", field(&Scenario::anchor, &Anchor::latitude), phrase("Latitude"),
            phrase("Where exports put the centre of a generated city; south is negative. A map has its own place."))
            .number({-85, 85}, kDegrees).drawn(),
        Declare("anchor.longitude", field(&Scenario::anchor, &Anchor::longitude), phrase("Longitude"),
            phrase("Where exports put the centre of a generated city; west is negative."))
            .number({-179, 179}, kDegrees).drawn(),
        Declare("places.*.tags", field(&Scenario::placeKinds, &PlaceKind::tags), phrase("Tags on a map"),
            phrase("What counts as such a place on a map: OpenStreetMap tags such as amenity=cafe, or shop=* for any value."))
            .as(ValueType::TextList),
        Declare("places.*.least_on_map", field(&Scenario::placeKinds, &PlaceKind::leastOnMap), phrase("Least on a map"),
            phrase("If a map has fewer such places, other buildings are given this use as well."))
            .whole({0, 10'000}),
    };
    // clang-format on
}

} // namespace workaday
