// The parameters of cars, roads and parking, and of the flow estimate.
#include "scenario/declaration.h"

namespace workaday {
namespace {

constexpr auto kTraffic = &Scenario::traffic;
constexpr auto kFlow = &Scenario::flow;
constexpr auto kPlaces = &Scenario::placeKinds;
constexpr std::string_view kSeconds = phrase("s");
constexpr std::string_view kSpeed = phrase("km/h");

// clang-format off
const Declare kDeclared[] = {
    Declare("people.car_share", field(&Scenario::people, &PeopleSettings::carShare), phrase("Car share"),
        phrase("The share of the people who own a car."))
        .number({0, 1}),
    Declare("groups.*.cars", field(&Scenario::groups, &Group::cars), phrase("Car ownership"),
        phrase("What people.car_share is multiplied by for its people."))
        .number({0, 100}, "×"),
    Declare("places.*.parking", field(kPlaces, &PlaceKind::parking), phrase("Parking spaces"),
        phrase("How many cars anyone can leave at each. There is always room at one's own home, and at a gate."))
        .whole({0, 10'000}).live(),
    Declare("places.*.landmarks", field(kPlaces, &PlaceKind::landmarks), phrase("Landmarks"),
        phrase("On an island, this many are placed before all else, each with roads round it."))
        .whole({0, 16}),

    Declare("traffic.side", field(kTraffic, &TrafficSettings::side), phrase("Drive on the"),
        phrase("The side of the road that vehicles keep to."))
        .oneOf({phrase("left"), phrase("right")}),
    Declare("traffic.main_speed", field(kTraffic, &TrafficSettings::mainSpeed), phrase("Limit on main roads"),
        phrase("The speed limit on avenues, and on an island's ring, bridges and first roads."))
        .number({10, 60}, kSpeed),
    Declare("traffic.minor_speed", field(kTraffic, &TrafficSettings::minorSpeed), phrase("Limit on other roads"),
        phrase("The speed limit on the rest."))
        .number({10, 60}, kSpeed),
    Declare("traffic.signals", field(kTraffic, &TrafficSettings::hasSignals), phrase("Signals"),
        phrase("Whether a crossroads of two main roads has signals."))
        .as(ValueType::Switch),
    Declare("traffic.green", field(kTraffic, &TrafficSettings::green), phrase("Green for"),
        phrase("How long each road of a junction with signals has green."))
        .number({5, 120}, kSeconds).live(),
    Declare("traffic.headway", field(kTraffic, &TrafficSettings::headway), phrase("Headway"),
        phrase("The time that drivers keep behind the vehicle ahead, on average. A change holds from their next trip."))
        .number({0.8, 3}, kSeconds).live(),
    Declare("traffic.reluctance", field(kTraffic, &TrafficSettings::reluctance), phrase("Bother of driving"),
        phrase("People drive only if that saves more than this over walking."))
        .number({0, 120}, phrase("min")).live(),
    Declare("traffic.through", field(kTraffic, &TrafficSettings::through), phrase("Through traffic"),
        phrase("Vehicles that come over one of an island's bridges and leave by another; a fifth of this at night."))
        .number({0, 3000}, phrase("an hour")).live(),

    Declare("flow.half_life", field(kFlow, &FlowSettings::halfLife), phrase("Half-life"),
        phrase("How soon the estimate forgets half of what it has counted. Less answers sooner, and more is steadier."))
        .number({0.25, 50}, phrase("rounds")).live(),
    Declare("flow.peak_share", field(kFlow, &FlowSettings::peakShare), phrase("In the peak hour"),
        phrase("The share of a day's trips that the estimate takes to fall in the busiest hour."))
        .number({0.01, 1}).live(),
    Declare("flow.guides_drivers", field(kFlow, &FlowSettings::guidesDrivers), phrase("Guides drivers"),
        phrase("Whether drivers plan on the estimate's times, and not on those of empty roads."))
        .as(ValueType::Switch).live(),
};
// clang-format on

} // namespace

std::vector<Declare> declareTraffic() {
    return {std::begin(kDeclared), std::end(kDeclared)};
}

} // namespace workaday
