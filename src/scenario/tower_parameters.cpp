// The parameters of towers, their floors and their connectors.
#include "base/phrase.h"
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;

constexpr auto kTowers = &Scenario::towers;
constexpr auto kFloors = &Scenario::storeys;
constexpr auto kConnectors = &Scenario::connectors;

constexpr std::string_view kMetres = phrase("m");
constexpr std::string_view kSeconds = phrase("s");
constexpr std::string_view kNone = phrase("none");
constexpr Range kLevels{0, kTopFloor};
constexpr Range kTiles{0, kMostTiles};

// clang-format off
const Declare kDeclared[] = {
    Declare("towers.*.count", field(kTowers, &TowerDesign::count), phrase("How many"),
        phrase("Each takes a whole block, as near the centre as there is one."))
        .whole({0, kMostTowersOfDesign}),
    Declare("towers.*.floors", field(kTowers, &TowerDesign::floors), phrase("Floors"),
        phrase("With the lobby, which is floor 0. Whatever is stated for higher floors is left out."))
        .whole({1, kTopFloor + 1}).live(),
    Declare("towers.*.tiles", field(kTowers, &TowerDesign::tiles), phrase("Width"),
        phrase("The width of each floor. The street door is in the middle of the lobby."))
        .whole({10, kMostTiles}, phrase("tiles")),
    Declare("towers.*.floor_height", field(kTowers, &TowerDesign::floorHeight), phrase("Height of a floor"),
        phrase("From one floor to the next."))
        .number({2.5, 6}, kMetres),
    Declare("towers.*.tile_width", field(kTowers, &TowerDesign::tileWidth), phrase("Width of a tile"),
        phrase("What it takes to walk across one."))
        .number({0.1, 2}, kMetres).live(),
    Declare("towers.*.stair_cost", field(kTowers, &TowerDesign::stairCost), phrase("Dislike of stairs"),
        phrase("In choosing their way, people count a minute on the stairs as this many."))
        .number({1, 20}, "×").live(),

    Declare("floors.*.tower", field(kFloors, &Storeys::tower), phrase("Tower"),
        phrase("The tower that they are in."))
        .nameFrom("towers", kNone).required().binding().live(),
    Declare("floors.*.levels", field(kFloors, &Storeys::levels), phrase("Floor range"),
        phrase("The lowest and the highest."))
        .as(Type::Span, kLevels).live(),
    Declare("floors.*.tiles", field(kFloors, &Storeys::tiles), phrase("Tiles"),
        phrase("The part of each floor that the units share. Other sets may take the rest."))
        .as(Type::Span, kTiles).live(),
    Declare("floors.*.holds", field(kFloors, &Storeys::holds), phrase("Hold"),
        phrase("The kind of place that each unit is."))
        .nameFrom("places", phrase("nothing")).live(),
    Declare("floors.*.units", field(kFloors, &Storeys::units), phrase("Units on each"),
        phrase("How many places there are on each of the floors; at most one for each tile."))
        .whole({0, 50}).live(),
    Declare("floors.*.wall", field(kFloors, &Storeys::wall), phrase("Wall at tile"),
        phrase("A wall parts each of the floors into two plates, and each needs a way in and out; 0 for none."))
        .whole(kTiles).live(),

    Declare("connectors.*.tower", field(kConnectors, &Connector::tower), phrase("Tower"),
        phrase("The tower that it is in."))
        .nameFrom("towers", kNone).required().binding().live(),
    Declare("connectors.*.kind", field(kConnectors, &Connector::kind), phrase("Kind"),
        phrase("Stairs, an escalator that goes one way, or a bank of lifts."))
        .oneOf({phrase("stairs"), phrase("escalator_up"), phrase("escalator_down"), phrase("lift")}).live(),
    Declare("connectors.*.open", field(kConnectors, &Connector::isOpen), phrase("Open"),
        phrase("When it closes, those on it finish their ride, and those waiting find another way."))
        .as(Type::Switch).live(),
    Declare("connectors.*.tile", field(kConnectors, &Connector::tile), phrase("At tile"),
        phrase("Where it stands on each floor."))
        .whole(kTiles).live(),
    Declare("connectors.*.levels", field(kConnectors, &Connector::levels), phrase("Serves floors"),
        phrase("The lowest and the highest of the floors that it stops at."))
        .as(Type::Span, kLevels).live(),
    Declare("connectors.*.seconds_per_floor", field(kConnectors, &Connector::secondsPerFloor), phrase("A floor takes"),
        phrase("The time from one floor to the next."))
        .number({1, 120}, kSeconds).live().onlyIf("kind", {"stairs", "escalator_up", "escalator_down"}),
    Declare("connectors.*.lobby", field(kConnectors, &Connector::lobby), phrase("Lobby"),
        phrase("One more floor that it stops at. It runs express between there and the rest."))
        .whole(kLevels).live().onlyIf("kind", {"lift"}),
    Declare("connectors.*.cars", field(kConnectors, &Connector::cars), phrase("Lift cars"),
        phrase("How many cars answer its calls."))
        .whole({1, kMostCars}).live().onlyIf("kind", {"lift"}),
    Declare("connectors.*.capacity", field(kConnectors, &Connector::capacity), phrase("A car holds"),
        phrase("Those who do not fit wait for the next."))
        .whole({1, 100}, phrase("people")).live().onlyIf("kind", {"lift"}),
    Declare("connectors.*.speed", field(kConnectors, &Connector::speed), phrase("Speed"),
        phrase("Starting and stopping add four seconds to each run."))
        .number({0.2, 25}, phrase("m/s")).live().onlyIf("kind", {"lift"}),
    Declare("connectors.*.door_time", field(kConnectors, &Connector::doorTime), phrase("Door time"),
        phrase("What opening and closing takes at a stop. Each person who steps in or out adds a second."))
        .number({1, 120}, kSeconds).live().onlyIf("kind", {"lift"}),
};
// clang-format on

} // namespace

std::vector<Declare> declareTowers() {
    return {std::begin(kDeclared), std::end(kDeclared)};
}

} // namespace workaday
