// The parameters of places that fill up, earn and wear out, and of what that does to people.
#include "base/phrase.h"
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;

constexpr auto kPlaces = &Scenario::placeKinds;
constexpr auto kUpkeep = &Scenario::upkeep;
constexpr auto kHappiness = &Scenario::happiness;

constexpr std::string_view kMinutes = phrase("min");
constexpr std::string_view kDays = phrase("days");

// clang-format off
const Declare kDeclared[] = {
    Declare("places.*.capacity", field(kPlaces, &PlaceKind::capacity), phrase("Seats"),
        phrase("How many at once can do what it offers; 0 for any number. Lowering it turns nobody out."))
        .whole({0, 1'000'000}).live(),
    Declare("places.*.longest_line", field(kPlaces, &PlaceKind::longestLine), phrase("Longest line"),
        phrase("People balk at a line of this many. At 0 nobody waits."))
        .whole({0, 10'000}).live(),
    Declare("places.*.reservations", field(kPlaces, &PlaceKind::takesReservations), phrase("Takes reservations"),
        phrase("Someone who sets off for it has a seat kept for them, if one is free."))
        .as(Type::Switch).live(),
    Declare("places.*.service", field(kPlaces, &PlaceKind::service), phrase("Service time"),
        phrase("How long a customer keeps a seat; 0 for as long as they like."))
        .number({0, 1440}, kMinutes).live(),
    Declare("places.*.service_times", field(kPlaces, &PlaceKind::serviceKind), phrase("Service times are"),
        phrase("fixed: all the same. random: exponential, with the service time as their mean."))
        .oneOf({phrase("fixed"), phrase("random")}).live(),
    Declare("places.*.price", field(kPlaces, &PlaceKind::price), phrase("Price"),
        phrase("What a customer pays for a visit."))
        .number({0, 1'000'000}).live(),
    Declare("places.*.rent", field(kPlaces, &PlaceKind::rent), phrase("Rent"),
        phrase("What its tenant pays each midnight. A home pays while someone lives there."))
        .number({0, 1'000'000}, phrase("a day")).live(),
    Declare("places.*.closes_after", field(kPlaces, &PlaceKind::closesAfter), phrase("Closes after"),
        phrase("A public place closes after this many days without a customer; 0 for never."))
        .whole({0, 365}, kDays).live(),
    Declare("places.*.wear", field(kPlaces, &PlaceKind::wear), phrase("Wear"),
        phrase("What each visit adds to its wear, which runs from 0 to 1."))
        .number({0, 1}, phrase("a visit")).live(),

    Declare("upkeep.request_at", field(kUpkeep, &UpkeepSettings::requestAt), phrase("Ask for repair at"),
        phrase("The wear at which a place sends a repair request."))
        .number({0.01, 1}).live(),
    Declare("upkeep.run_down_at", field(kUpkeep, &UpkeepSettings::runDownAt), phrase("Run down at"),
        phrase("The wear at which a place upsets those who work or live there."))
        .number({0.01, 1}).live(),
    Declare("upkeep.vacancy", field(kUpkeep, &UpkeepSettings::vacancy), phrase("Vacant for"),
        phrase("How long it takes to find a new tenant for a place, or a newcomer for someone who has moved out."))
        .whole({1, 365}, kDays).live(),

    Declare("happiness.enabled", field(kHappiness, &HappinessSettings::enabled), phrase("Switched on"),
        phrase("Whether people mind what goes wrong. Happiness starts at 1, and each cause takes its weight off."))
        .as(Type::Switch).live(),
    Declare("happiness.nowhere", field(kHappiness, &HappinessSettings::nowhere), phrase("Nowhere to go"),
        phrase("Finding no place to eat, or for whatever else they set out to do."))
        .number({0, 1}).live(),
    Declare("happiness.line", field(kHappiness, &HappinessSettings::line), phrase("A long line"),
        phrase("Getting no seat, or waiting too long for one."))
        .number({0, 1}).live(),
    Declare("happiness.line_minutes", field(kHappiness, &HappinessSettings::lineMinutes), phrase("A line is long after"),
        phrase("The wait for a seat that nobody minds."))
        .number({0, 1440}, kMinutes).live(),
    Declare("happiness.stairs", field(kHappiness, &HappinessSettings::stairs), phrase("Too many stairs"),
        phrase("Each floor of stairs, up or down, past those that nobody minds."))
        .number({0, 1}, phrase("a floor")).live(),
    Declare("happiness.stairs_floors", field(kHappiness, &HappinessSettings::stairsFloors), phrase("Stairs are many after"),
        phrase("The stairs in one go that nobody minds."))
        .whole({0, kTopFloor}, phrase("floors")).live(),
    Declare("happiness.lift", field(kHappiness, &HappinessSettings::lift), phrase("A long wait for a lift"),
        phrase("Each minute of waiting for a lift past those that nobody minds."))
        .number({0, 1}, phrase("a minute")).live(),
    Declare("happiness.lift_minutes", field(kHappiness, &HappinessSettings::liftMinutes), phrase("A lift is late after"),
        phrase("The wait for a lift that nobody minds."))
        .number({0, 1440}, kMinutes).live(),
    Declare("happiness.run_down", field(kHappiness, &HappinessSettings::runDown), phrase("A run-down place"),
        phrase("Each time that someone settles down at their workplace or home while it is run down."))
        .number({0, 1}).live(),
    Declare("happiness.recovery", field(kHappiness, &HappinessSettings::recovery), phrase("Recovery"),
        phrase("What a day on which nothing upsets them gives back."))
        .number({0, 1}, phrase("a day")).live(),
    Declare("happiness.unhappy_below", field(kHappiness, &HappinessSettings::unhappyBelow), phrase("Unhappy below"),
        phrase("The happiness under which someone counts as unhappy."))
        .number({0, 1}).live(),
    Declare("happiness.leave_after", field(kHappiness, &HappinessSettings::leaveAfter), phrase("Leave after"),
        phrase("A resident moves out after this many unhappy midnights in a row, and so does a workplace whose workers "
               "are unhappy on average; 0 for never."))
        .whole({0, 365}, kDays).live(),
};
// clang-format on

} // namespace

std::vector<Declare> declareCrowding() {
    return {std::begin(kDeclared), std::end(kDeclared)};
}

} // namespace workaday
