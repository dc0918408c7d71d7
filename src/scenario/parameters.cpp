#include "scenario/parameters.h"

#include <algorithm>
#include <type_traits>

namespace workaday {
namespace {

using Choices = std::vector<std::string>;
const Choices kCityKinds{"grid"};
const Choices kHeads{"needs", "timetable", "random"};
const Choices kRoles{"public", "home", "workplace"};
const Choices kForms{"house", "shop", "tower", "park", "waterfront"};

/// `reach` gives a reference to the field, of a const or a mutable scenario.
template <typename Reach>
Field fieldAt(Reach reach, const Choices& choices) {
    using Stored = std::remove_cvref_t<std::invoke_result_t<Reach, Scenario&, std::size_t>>;
    constexpr bool kIsNumber = std::is_arithmetic_v<Stored> && !std::is_same_v<Stored, bool>;
    return {.get = [=](const Scenario& scenario, std::size_t entry) -> Value {
                if constexpr (std::is_enum_v<Stored>)
                    return choices[static_cast<std::size_t>(reach(scenario, entry))];
                else if constexpr (kIsNumber)
                    return static_cast<double>(reach(scenario, entry));
                else
                    return reach(scenario, entry);
            },
            .set =
                [=](Scenario& scenario, std::size_t entry, const Value& value) {
                    if constexpr (std::is_enum_v<Stored>)
                        reach(scenario, entry) = static_cast<Stored>(
                            std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
                    else if constexpr (kIsNumber)
                        reach(scenario, entry) = static_cast<Stored>(std::get<double>(value));
                    else
                        reach(scenario, entry) = std::get<Stored>(value);
                }};
}

template <typename Stored>
Field field(Stored Scenario::* member) {
    return fieldAt([=](auto& scenario, std::size_t) -> auto& { return scenario.*member; }, {});
}

template <typename Group, typename Stored>
Field field(Group Scenario::* group, Stored Group::* member, const Choices& choices = {}) {
    return fieldAt([=](auto& scenario, std::size_t) -> auto& { return scenario.*group.*member; }, choices);
}

template <typename IdType, typename Entry, typename Stored>
Field field(IdVector<IdType, Entry> Scenario::* list, Stored Entry::* member, const Choices& choices = {}) {
    return fieldAt(
        [=](auto& scenario, std::size_t entry) -> auto& { return (scenario.*list)[IdType(entry)].*member; },
        choices);
}

template <typename IdType, typename Entry>
Collection collection(std::string_view key, std::string_view noun, std::size_t most,
                      IdVector<IdType, Entry> Scenario::* list) {
    const auto names = [=](const Scenario& scenario) {
        std::vector<std::string> result;
        for (const Entry& entry : scenario.*list)
            result.push_back(entry.name);
        return result;
    };
    const auto add = [=](Scenario& scenario, const std::string& name) {
        (scenario.*list).add({.name = name});
    };
    const auto remove = [=](Scenario& scenario, std::size_t entry) { (scenario.*list).erase(IdType(entry)); };
    return {key, noun, most, names, add, remove};
}

using enum Applies;
using Type = ValueType;
constexpr auto kCity = &Scenario::city;
constexpr auto kPeople = &Scenario::people;
constexpr auto kNeedsHead = &Scenario::needsHead;
constexpr auto kRandomHead = &Scenario::randomHead;
constexpr auto kNeeds = &Scenario::needs;
constexpr auto kActivities = &Scenario::activities;
constexpr auto kPlaces = &Scenario::placeKinds;
constexpr auto kTimetable = &Scenario::timetable;

// Key, field, type, when it applies, range, unit, choices; then the help.
// clang-format off
const Parameter kParameters[] = {
    {"description", field(&Scenario::description), Type::Text, Drawing, {}, "", {},
     "A sentence on what the scenario shows."},
    {"seed", field(&Scenario::seed), Type::Whole, Restart, {0, 4'294'967'295}, "", {},
     "Picks the city, the people and their luck. The same seed gives the same run."},
    {"clock.start", field(&Scenario::startHour), Type::Number, Restart, {0, 23.5}, "o'clock", {},
     "When the run starts on day 1."},
    {"record.budget", field(&Scenario::recordBudgetMiB), Type::Whole, Restart, {1, 16'384}, "MiB", {},
     "The memory that the window's record may use before its oldest events are folded away."},

    {"city.kind", field(kCity, &CitySettings::kind, kCityKinds), Type::Choice, Restart, {}, "", kCityKinds,
     "How the city is made."},
    {"city.blocks", field(kCity, &CitySettings::blocks), Type::Whole, Restart, {3, 32}, "", {},
     "The number of blocks along each side of the city."},
    {"city.block_size", field(kCity, &CitySettings::blockSize), Type::Number, Restart, {30, 120}, "m", {},
     "The side of a block, from kerb to kerb."},
    {"city.pavement_width", field(kCity, &CitySettings::pavementWidth), Type::Number, Restart, {2, 5}, "m", {},
     "The pavement that rings each block, inside its size."},
    {"city.road_width", field(kCity, &CitySettings::roadWidth), Type::Number, Restart, {4, 30}, "m", {},
     "The width of an ordinary road."},
    {"city.avenue_width", field(kCity, &CitySettings::avenueWidth), Type::Number, Restart, {4, 40}, "m", {},
     "The width of an avenue."},
    {"city.avenue_every", field(kCity, &CitySettings::avenueEvery), Type::Whole, Restart, {1, 32}, "roads", {},
     "How often a road is an avenue, counting from the outer edge."},
    {"city.centre_reach", field(kCity, &CitySettings::centreReach), Type::Number, Restart, {0, 1}, "", {},
     "Where the centre ends, as a share of the distance to the farthest block."},
    {"city.ring_reach", field(kCity, &CitySettings::ringReach), Type::Number, Restart, {0, 1}, "", {},
     "Where the ring round the centre ends and the outskirts begin, on the same scale."},
    {"city.split_towers", field(kCity, &CitySettings::splitTowers), Type::Number, Restart, {0, 1}, "", {},
     "The chance that a block of towers has four rather than one."},

    {"people.count", field(kPeople, &PeopleSettings::count), Type::Whole, Restart, {0, 100'000}, "", {},
     "How many people live in the city. It never resizes the city."},
    {"people.head", field(kPeople, &PeopleSettings::head, kHeads), Type::Choice, Live, {}, "", kHeads,
     "How people decide: by their needs, by a fixed timetable, or at random."},
    {"people.walk_speed", field(kPeople, &PeopleSettings::walkSpeed), Type::Number, Live, {0.05, 10}, "m/s", {},
     "The mean walking pace."},
    {"people.walk_speed_spread", field(kPeople, &PeopleSettings::walkSpeedSpread), Type::Number, Restart,
     {0, 0.5}, "", {},
     "How far a person's pace can lie from the mean, as a share of it."},
    {"people.growth_spread", field(kPeople, &PeopleSettings::growthSpread), Type::Number, Restart, {0, 1}, "", {},
     "How far a person's rate of growth can lie from a need's own, as a share of it."},
    {"people.avoidance", field(kPeople, &PeopleSettings::avoidance), Type::Number, Drawing, {0, 1}, "", {},
     "How hard people step round each other. It changes the picture, never an outcome."},

    {"heads.needs.walk_cost", field(kNeedsHead, &NeedsHeadSettings::walkCost), Type::Number, Live, {0, 100},
     "per hour", {},
     "What an hour of walking takes off an option's score."},
    {"heads.needs.commitment", field(kNeedsHead, &NeedsHeadSettings::commitment), Type::Number, Live, {0, 10},
     "", {},
     "What is added to the score of what a person is already doing or heading for."},
    {"heads.needs.satisfied", field(kNeedsHead, &NeedsHeadSettings::satisfied), Type::Number, Live, {0, 1}, "", {},
     "The level of a need at which its activity is finished."},
    {"heads.needs.nearest", field(kNeedsHead, &NeedsHeadSettings::nearest), Type::Whole, Restart, {1, 16},
     "places", {},
     "How many of the nearest public places are compared for an activity."},
    {"heads.needs.think_every", field(kNeedsHead, &NeedsHeadSettings::thinkEvery), Type::Number, Live, {1, 1440},
     "min", {},
     "The mean time between a person's thoughts."},
    {"heads.needs.think_spread", field(kNeedsHead, &NeedsHeadSettings::thinkSpread), Type::Number, Live, {0, 720},
     "min", {},
     "How much sooner or later than that a thought can come. Thoughts stay at least a minute apart."},
    {"heads.random.idle_chance", field(kRandomHead, &RandomHeadSettings::idleChance), Type::Number, Live, {0, 1},
     "", {},
     "The chance of staying put and doing nothing."},
    {"heads.random.stay", field(kRandomHead, &RandomHeadSettings::stay), Type::Span, Live, {1, 1440}, "min", {},
     "The shortest and longest stay."},

    {"needs.*.enabled", field(kNeeds, &Need::enabled), Type::Switch, Live, {}, "", {},
     "A need that is switched off rests at 0, and nobody acts on it."},
    {"needs.*.activity", field(kNeeds, &Need::activity), Type::ActivityName, Restart, {}, "", {},
     "The activity that relieves it."},
    {"needs.*.growth", field(kNeeds, &Need::growth), Type::Number, Live, {0, 10}, "per hour", {},
     "How fast it grows, also while it is being relieved."},
    {"needs.*.threshold", field(kNeeds, &Need::threshold), Type::Number, Live, {0, 1}, "", {},
     "The level past which its activity is on offer."},
    {"needs.*.relief", field(kNeeds, &Need::relief), Type::Number, Live, {0, 60}, "per hour", {},
     "How fast its activity brings it down."},
    {"needs.*.hours", field(kNeeds, &Need::hours), Type::ClockSpan, Live, {0, 24}, "o'clock", {},
     "The part of the day in which it grows."},
    {"needs.*.body_clock", field(kNeeds, &Need::bodyClock), Type::Number, Live, {-1, 1}, "", {},
     "Growth is multiplied by 1 − body_clock × the sun's height, so a positive value speeds it at night."},
    {"needs.*.start", field(kNeeds, &Need::start), Type::Span, Restart, {0, 1}, "", {},
     "The range from which each person's first level is drawn."},

    {"activities.*.colour", field(kActivities, &Activity::colour), Type::Colour, Restart, {}, "", {},
     "Its colour in the view, the table and the charts. Empty picks one."},
    {"activities.*.verb", field(kActivities, &Activity::verb), Type::Text, Restart, {}, "", {},
     "Completes \"set off to …\". Empty uses its name."},
    {"activities.*.ongoing", field(kActivities, &Activity::ongoing), Type::Text, Restart, {}, "", {},
     "Completes \"started …\". Empty uses its name."},
    {"activities.*.asleep", field(kActivities, &Activity::asleep), Type::Switch, Restart, {}, "", {},
     "People who do it leave the lights off."},

    {"places.*.activity", field(kPlaces, &PlaceKind::activity), Type::ActivityName, Restart, {}, "", {},
     "What people do there."},
    {"places.*.role", field(kPlaces, &PlaceKind::role, kRoles), Type::Choice, Restart, {}, "", kRoles,
     "Anyone may use a public place. Each person has one home and one workplace, and uses no other."},
    {"places.*.form", field(kPlaces, &PlaceKind::form, kForms), Type::Choice, Restart, {}, "", kForms,
     "A block holds eight houses or shops, one or four towers, or one park or waterfront."},
    {"places.*.height", field(kPlaces, &PlaceKind::height), Type::Span, Restart, {3, 300}, "m", {},
     "The range of its buildings' heights. The tallest stand nearest the centre."},
    {"places.*.centre", field(kPlaces, &PlaceKind::centre), Type::Number, Restart, {0, 100}, "", {},
     "Its weight in the draw for each block of the centre."},
    {"places.*.ring", field(kPlaces, &PlaceKind::ring), Type::Number, Restart, {0, 100}, "", {},
     "Its weight in the ring round the centre."},
    {"places.*.outskirts", field(kPlaces, &PlaceKind::outskirts), Type::Number, Restart, {0, 100}, "", {},
     "Its weight in the outskirts."},
    {"places.*.riverside", field(kPlaces, &PlaceKind::riverside), Type::Number, Restart, {0, 100}, "", {},
     "Its weight in the column of blocks along the river."},
    {"places.*.names", field(kPlaces, &PlaceKind::names), Type::TextList, Restart, {}, "", {},
     "Last words for its places' names, as in \"Harbour Noodles\". With none, a place goes by its address."},

    {"timetable.*.at", field(kTimetable, &Appointment::at), Type::Number, Live, {0, 24}, "o'clock", {},
     "When everyone with the timetable head sets off."},
    {"timetable.*.activity", field(kTimetable, &Appointment::activity), Type::ActivityName, Live, {}, "", {},
     "What they go and do, at the nearest place open to them."},
};
// clang-format on

const Collection kCollections[] = {
    collection("needs", "need", kMostNeeds, kNeeds),
    collection("activities", "activity", kMostActivities, kActivities),
    collection("places", "kind of place", kMostPlaceKinds, kPlaces),
    collection("timetable", "line of the timetable", kMostAppointments, kTimetable),
};

template <typename Declared>
const Declared* findByKey(std::span<const Declared> list, std::string_view key) {
    const auto found = std::ranges::find(list, key, &Declared::key);
    return found == list.end() ? nullptr : &*found;
}

} // namespace

std::span<const Parameter> parameters() {
    return kParameters;
}

std::span<const Collection> collections() {
    return kCollections;
}

const Parameter* findParameter(std::string_view declaredKey) {
    return findByKey(parameters(), declaredKey);
}

const Collection* findCollection(std::string_view key) {
    return findByKey(collections(), key);
}

} // namespace workaday
