// The parameters that a scenario has once.
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;
constexpr auto kCity = &Scenario::city;
constexpr auto kPeople = &Scenario::people;
constexpr auto kNeedsHead = &Scenario::needsHead;
constexpr auto kRandomHead = &Scenario::randomHead;
constexpr auto kRoutineHead = &Scenario::routineHead;
constexpr std::string_view kMetres = phrase("m");
constexpr std::string_view kMinutes = phrase("min");
constexpr std::string_view kHours = phrase("h");

const Field kEditsAsText{
    .get = [](const Scenario& scenario, const Slot&) -> Value { return formatCityEdits(scenario.cityEdits); },
    .set =
        [](Scenario& scenario, const Slot&, const Value& lines) {
            scenario.cityEdits = readCityEdits(std::get<std::vector<std::string>>(lines));
        }};

// clang-format off
const Declare kSettings[] = {
    Declare("description", field(&Scenario::description), phrase("Description"),
        phrase("A sentence on what the scenario shows."))
        .drawn(),
    Declare("seed", field(&Scenario::seed), phrase("Seed"),
        phrase("Picks the city, the people and their luck. The same seed gives the same run."))
        .whole({0, 4'294'967'295}),
    Declare("clock.start", field(&Scenario::startHour), phrase("Start"),
        phrase("When the run starts on day 1."))
        .number({0, 23.5}, phrase("o'clock")),
    Declare("clock.speed", field(&Scenario::openingSpeed), phrase("Opens at"),
        phrase("The window opens the scenario at the nearest of its speeds to this. The window's 1× is 600."))
        .number({1, 12'000}, phrase("× real time")).drawn(),
    Declare("clock.lead", field(&Scenario::openingLead), phrase("Opens after"),
        phrase("The window runs this far ahead when it opens the scenario, so that the day is under way."))
        .number({0, 24}, kHours).drawn(),
    Declare("record.budget", field(&Scenario::recordBudgetMiB), phrase("Memory for the record"),
        phrase("The memory that a run's record may use before its oldest events move to a temporary file."))
        .whole({1, 16'384}, phrase("MiB")),
    Declare("record.disk_budget", field(&Scenario::diskBudgetMiB), phrase("Disk for the record"),
        phrase("The room that temporary files may take before the record's oldest events are folded away."))
        .whole({0, 1'048'576}, phrase("MiB")),

    Declare("city.kind", field(kCity, &CitySettings::kind), phrase("Kind"),
        phrase("How the city is made. Land is empty but for a road round it."))
        .oneOf({phrase("grid"), phrase("island"), phrase("land"), phrase("fairground"), phrase("map")}),
    Declare("city.blocks", field(kCity, &CitySettings::blocks), phrase("Blocks a side"),
        phrase("The number of blocks along each side of the city."))
        .whole({3, 256}).onlyIf("kind", {"grid", "land"}),
    Declare("city.chunks", field(kCity, &CitySettings::chunks), phrase("Chunks a side"),
        phrase("The island's size. A chunk is 16 × 16 tiles of 20 m."))
        .whole({2, 8}).onlyIf("kind", {"island"}),
    Declare("city.branching", field(kCity, &CitySettings::branching), phrase("Branching"),
        phrase("The chance that a road leaves the first road, at each side every three tiles. Each new road has "
               "half its parent's."))
        .number({0, 1}).onlyIf("kind", {"island"}),
    Declare("city.stalls", field(kCity, &CitySettings::stalls), phrase("Stalls"),
        phrase("How many stalls, rides, stages and other public places the fairground has."))
        .whole({40, 5000}).onlyIf("kind", {"fairground"}),
    Declare("city.map", field(kCity, &CitySettings::map), phrase("Map"),
        phrase("An OpenStreetMap extract: .osm, .osm.gz, .osm.bz2 or .osm.pbf. A relative path starts at the scenario's folder."))
        .onlyIf("kind", {"map"}),
    Declare("city.longitudes", field(kCity, &CitySettings::longitudes), phrase("West to east"),
        phrase("The map is cropped to these longitudes."))
        .as(Type::Span, {-180, 180}, phrase("degrees")).onlyIf("kind", {"map"}),
    Declare("city.latitudes", field(kCity, &CitySettings::latitudes), phrase("South to north"),
        phrase("The map is cropped to these latitudes."))
        .as(Type::Span, {-90, 90}, phrase("degrees")).onlyIf("kind", {"map"}),
    Declare("city.block_size", field(kCity, &CitySettings::blockSize), phrase("Block size"),
        phrase("The side of a block, from kerb to kerb."))
        .number({30, 120}, kMetres).onlyIf("kind", {"grid", "land"}),
    Declare("city.pavement_width", field(kCity, &CitySettings::pavementWidth), phrase("Pavement width"),
        phrase("The pavement that rings each block, inside its size."))
        .number({2, 5}, kMetres).onlyIf("kind", {"grid", "land"}),
    Declare("city.road_width", field(kCity, &CitySettings::roadWidth), phrase("Road width"),
        phrase("The width of an ordinary road."))
        .number({4, 30}, kMetres).onlyIf("kind", {"grid", "land"}),
    Declare("city.avenue_width", field(kCity, &CitySettings::avenueWidth), phrase("Avenue width"),
        phrase("The width of an avenue."))
        .number({4, 40}, kMetres).onlyIf("kind", {"grid"}),
    Declare("city.avenue_every", field(kCity, &CitySettings::avenueEvery), phrase("An avenue every"),
        phrase("How often a road is an avenue, counting from the outer edge."))
        .whole({1, 32}, phrase("roads")).onlyIf("kind", {"grid"}),
    Declare("city.centre_reach", field(kCity, &CitySettings::centreReach), phrase("Reach of the centre"),
        phrase("Where the centre ends, as a share of the distance to the farthest block."))
        .number({0, 1}),
    Declare("city.ring_reach", field(kCity, &CitySettings::ringReach), phrase("Reach of the ring"),
        phrase("Where the ring round the centre ends and the outskirts begin, on the same scale."))
        .number({0, 1}),
    Declare("city.split_towers", field(kCity, &CitySettings::splitTowers), phrase("Split towers"),
        phrase("The chance that a block of towers has four rather than one."))
        .number({0, 1}).onlyIf("kind", {"grid"}),

    Declare("city.edits", kEditsAsText, phrase("Edits"),
        phrase("What is built, changed and demolished on top of the generated city, in order."))
        .as(Type::CityEdits).live(),

    Declare("people.count", field(kPeople, &PeopleSettings::count), phrase("People"),
        phrase("How many people live in the city. It never resizes the city."))
        .whole({0, 10'000'000}),
    Declare("people.head", field(kPeople, &PeopleSettings::head), phrase("Head"),
        phrase("How people decide: by their needs, by a fixed timetable, at random, by a schedule's routine, or by rules alone."))
        .oneOf({phrase("needs"), phrase("timetable"), phrase("random"), phrase("routine"), phrase("rules")}).live(),
    Declare("people.start_outside", field(kPeople, &PeopleSettings::startOutside), phrase("Start outside"),
        phrase("Everyone starts outside the city, and comes in only when a rule says so."))
        .as(Type::Switch),
    Declare("people.schedule", field(kPeople, &PeopleSettings::schedule), phrase("Schedule"),
        phrase("What people follow under the routine head, unless their group has its own."))
        .nameFrom("schedules", phrase("the timetable")).live(),
    Declare("people.walk_speed", field(kPeople, &PeopleSettings::walkSpeed), phrase("Walking speed"),
        phrase("The mean walking pace. The town has a toy pace, so that its few blocks take as long as a city."))
        .number({0.05, 10}, phrase("m/s")).live(),
    Declare("people.walk_speed_spread", field(kPeople, &PeopleSettings::walkSpeedSpread), phrase("Spread of speed"),
        phrase("How far a person's pace can lie from the mean, as a share of it."))
        .number({0, 0.5}),
    Declare("people.growth_spread", field(kPeople, &PeopleSettings::growthSpread), phrase("Spread of growth"),
        phrase("How far a person's rate of growth can lie from a need's own, as a share of it."))
        .number({0, 1}),
    Declare("people.memory", field(kPeople, &PeopleSettings::memory), phrase("Memory"),
        phrase("How many different visits a person remembers. They do so only while a score uses them."))
        .whole({1, 32}, phrase("visits")).live(),
    Declare("people.patience", field(kPeople, &PeopleSettings::patience), phrase("Patience"),
        phrase("The range from which the time is drawn after which someone in a line gives up."))
        .as(Type::Span, {0, 10'000}, kMinutes).live(),
    Declare("people.avoids_for", field(kPeople, &PeopleSettings::avoidsFor), phrase("Avoid a full place for"),
        phrase("How long someone stays away from a place where they got no seat."))
        .number({1, 1440}, kMinutes).live(),
    Declare("people.avoidance", field(kPeople, &PeopleSettings::avoidance), phrase("Avoidance"),
        phrase("How hard people step round each other. It changes the picture, never an outcome."))
        .number({0, 1}).drawn(),

    Declare("heads.needs.scorer", field(kNeedsHead, &NeedsHeadSettings::scorer), phrase("Scorer"),
        phrase("How an option is scored. town: need² less the price of the walk. considerations: a product of "
               "curves. deltas: the gain in satisfaction, weakened by distance."))
        .oneOf({phrase("town"), phrase("considerations"), phrase("deltas")}).live(),
    Declare("heads.needs.walk_cost", field(kNeedsHead, &NeedsHeadSettings::walkCost), phrase("Price of walking"),
        phrase("What an hour of walking takes off an option's score."))
        .number({0, 100}, phrase("per hour")).live().onlyIf("scorer", {"town"}),
    Declare("heads.needs.wait_cost", field(kNeedsHead, &NeedsHeadSettings::waitCost), phrase("Price of waiting"),
        phrase("What an hour of expected waiting for a seat takes off the town's score. The deltas scorer divides by "
               "1 + that."))
        .number({0, 100}, phrase("per hour")).live().onlyIf("scorer", {"town", "deltas"}),
    Declare("heads.needs.delta_hours", field(kNeedsHead, &NeedsHeadSettings::deltaHours), phrase("Relief advertised"),
        phrase("An activity advertises the relief that it gives in this time."))
        .number({0.01, 24}, kHours).live().onlyIf("scorer", {"deltas"}),
    Declare("heads.needs.distance_scale", field(kNeedsHead, &NeedsHeadSettings::distanceScale),
        phrase("Distance scale"),
        phrase("The score is divided by 1 + distance² / this. 2870 suits a place 287 m across."))
        .number({1, 100'000'000}, phrase("m²")).live().onlyIf("scorer", {"deltas"}),
    Declare("heads.needs.commitment", field(kNeedsHead, &NeedsHeadSettings::commitment), phrase("Commitment"),
        phrase("Favours what a person is already doing or heading for. The town's scorer adds it, and the others "
               "multiply by 1 + it."))
        .number({0, 10}).live(),
    Declare("heads.needs.habit", field(kNeedsHead, &NeedsHeadSettings::habit), phrase("Habit or boredom"),
        phrase("Favours a place where a person has lately done the same; a negative value is boredom. It counts "
               "as commitment does, and fades."))
        .number({-1, 1}).live(),
    Declare("heads.needs.habit_lasts", field(kNeedsHead, &NeedsHeadSettings::habitLasts), phrase("Habit lasts"),
        phrase("The time after a visit in which habit or boredom fades to nothing."))
        .number({1, 720}, kHours).live(),
    Declare("heads.needs.choose_among", field(kNeedsHead, &NeedsHeadSettings::chooseAmong), phrase("Choose among"),
        phrase("At 1 the best score wins. With more, one of that many best options is drawn, with chances in "
               "proportion to their scores."))
        .whole({1, 8}, phrase("best")).live(),
    Declare("heads.needs.satisfied", field(kNeedsHead, &NeedsHeadSettings::satisfied), phrase("Satisfied at"),
        phrase("The level of a need at which its activity is finished."))
        .number({0, 1}).live(),
    Declare("heads.needs.nearest", field(kNeedsHead, &NeedsHeadSettings::nearest), phrase("Places compared"),
        phrase("How many of the nearest open public places are compared for an activity."))
        .whole({1, 16}).live(),
    Declare("heads.needs.think_every", field(kNeedsHead, &NeedsHeadSettings::thinkEvery), phrase("Think every"),
        phrase("The mean time between a person's thoughts."))
        .number({1, 1440}, kMinutes).live(),
    Declare("heads.needs.think_spread", field(kNeedsHead, &NeedsHeadSettings::thinkSpread), phrase("Give or take"),
        phrase("How much sooner or later than that a thought can come. Thoughts stay at least a minute apart."))
        .number({0, 720}, kMinutes).live(),
    Declare("heads.random.idle_chance", field(kRandomHead, &RandomHeadSettings::idleChance),
        phrase("Chance of idling"),
        phrase("The chance of staying put and doing nothing."))
        .number({0, 1}).live(),
    Declare("heads.random.stay", field(kRandomHead, &RandomHeadSettings::stay), phrase("Stay"),
        phrase("The shortest and longest stay."))
        .as(Type::Span, {1, 1440}, kMinutes).live(),

    Declare("heads.routine.wait_weight", field(kRoutineHead, &RoutineHeadSettings::waitWeight),
        phrase("Weight of waiting"),
        phrase("In choosing a place, a minute of expected waiting counts as this many minutes of the way there."))
        .number({0, 10}, "×").live(),
    Declare("heads.routine.fancy", field(kRoutineHead, &RoutineHeadSettings::fancy), phrase("Fancy"),
        phrase("Up to this much is added by chance to the way to each place, so that not all take the nearest."))
        .number({0, 120}, kMinutes).live(),
    Declare("heads.routine.lapses", field(kRoutineHead, &RoutineHeadSettings::lapses), phrase("A one-off lapses after"),
        phrase("A one-off that someone has been too busy to begin for this long is dropped."))
        .number({1, 720}, kMinutes).live(),
};
// clang-format on

} // namespace

std::vector<Declare> declareSettings() {
    return {std::begin(kSettings), std::end(kSettings)};
}

} // namespace workaday
