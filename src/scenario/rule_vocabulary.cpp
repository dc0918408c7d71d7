#include "scenario/rule_vocabulary.h"

#include "base/phrase.h"

namespace workaday {
namespace {

using rules::Column;
using rules::kNumber;
using rules::Vocabulary;
using Use = Vocabulary::Table::Use;

constexpr std::string_view kPrelude = R"(
define minutes = 60.
define hours = 3600.
define need(P, N, Level) if person(P), need(N), Level = need(P, N).
define distance(From, To, Metres) if place(From), place(To), Metres = distance(From, To).
)";

const Column kWho{"person", kPersonType};
const Column kOnlyWho{"person", kPersonType, true};
const Column kWhere{"place", kPlaceType};
const Column kOnlyWhere{"place", kPlaceType, true};
const Column kWhat{"activity", kActivityType};
const Column kWhich{"need", kNeedType};
const Column kListener{"listener", kPersonType};
const std::vector<Column> kFromAndTo{{"from", kPlaceType}, {"to", kPlaceType}};

// clang-format off
const Vocabulary::Table kTables[] = {
    {"person", {kWho}, Use::Given, phrase("Everyone who is in the city.")},
    {"outside", {kWho}, Use::Given, phrase("Those who are not, and can be let in.")},
    {"at", {kOnlyWho, kWhere}, Use::Given, phrase("Where someone is, unless they are on their way.")},
    {"heading", {kOnlyWho, kWhere}, Use::Given, phrase("Where someone is on their way to.")},
    {"doing", {kOnlyWho, kWhat}, Use::Given, phrase("What someone is doing.")},
    {"peaked", {kWho, kWhich}, Use::Given, phrase("Someone whose need stands at 1, the most that it can.")},
    {"member", {kOnlyWho, {"group", kGroupType}}, Use::Given, phrase("The group of anyone, inside or outside, who has one.")},
    {"home", {kOnlyWho, kWhere}, Use::Given, phrase("The home of anyone, inside or outside.")},
    {"job", {kOnlyWho, kWhere}, Use::Given, phrase("The workplace of anyone who has one.")},
    {"place", {kWhere}, Use::Given, phrase("Every place that can be reached.")},
    {"kind", {kOnlyWhere, {"kind", kKindType}}, Use::Given, phrase("What kind of place it is.")},
    {"site", {kOnlyWhere, {"x", kNumber}, {"y", kNumber}}, Use::Given, phrase("Its middle, in metres east and north.")},
    {"storey", {kOnlyWhere, {"level", kNumber}}, Use::Given, phrase("The floor that a unit of a tower is on.")},
    {"offers", {kWhere, kWhat}, Use::Given, phrase("What can be done there.")},
    {"advertisement", {kWhere, kWhat, kWhich, {"relief", kNumber}}, Use::Given,
        phrase("What can be done there for a need, and how fast that brings it down, per hour.")},
    {"open", {kWhere}, Use::Given, phrase("The places that are open now.")},
    {"need", {kWhich}, Use::Given, phrase("Every need that is switched on.")},
    {"activity", {kWhat}, Use::Given, phrase("Every activity.")},
    {"clock", {{"day", kNumber}, {"hour", kNumber}, {"minute", kNumber}}, Use::Given, phrase("One row, which changes each minute.")},
    {"arrived", {kWho, kWhere}, Use::GivenEvent, phrase("Those who have arrived in the last second.")},
    {"said", {kWho}, Use::GivenEvent, phrase("What was said to everyone at the last tick."), true},
    {"told", {kWho, kListener}, Use::GivenEvent, phrase("What was said to one listener at the last tick."), true},
    {"destination", {kOnlyWho, kWhere, kWhat}, Use::Taken,
        phrase("While it holds, they go there and do that, whatever their head.")},
    {"change", {kWho, kWhich, {"amount", kNumber}}, Use::Taken,
        phrase("Adds to a need, at each tick at which it holds. A negative amount relieves it.")},
    {"enter", {kOnlyWho, kWhere}, Use::Taken, phrase("Someone from outside comes in at that place, with fresh needs.")},
    {"leave", {kWho}, Use::Taken, phrase("They leave the city from where they are.")},
    {"say", {kWho}, Use::Taken, phrase("They say it to everyone, at each tick at which it holds."), true},
    {"tell", {kWho, kListener}, Use::Taken, phrase("They say it to one listener."), true},
};

const Vocabulary::Function kFunctions[] = {
    {"now", {}, true, phrase("Seconds since the midnight that begins day 1.")},
    {"hour", {}, true, phrase("The time of day, in hours: 10.5 at half past ten.")},
    {"need", {kWho, kWhich}, true, phrase("Its level now, from 0 (satisfied) to 1.")},
    {"threshold", {kWho, kWhich}, true, phrase("The level past which their needs head would act on it.")},
    {"trait", {kWho, {"trait", kTraitType}}, false, phrase("Its strength in them, from 0 to 1.")},
    {"happiness", {kWho}, true, phrase("From 0 to 1.")},
    {"distance", kFromAndTo, false, phrase("The shortest walk from door to door, in metres.")},
    {"beeline", kFromAndTo, false, phrase("The straight line between their middles, in metres.")},
    {"walk_time", {kWho, kWhere}, true, phrase("The seconds that they would take to walk there from where they are.")},
    {"time_to", {kWho, kWhat}, true, phrase("The seconds of their walk to the nearest open place for it. Infinite if there is none.")},
    {"apart", {kWho, {"other", kPersonType}}, true, phrase("The straight line between two people, in metres.")},
};
// clang-format on

std::vector<std::string> namesOf(const auto& entries) {
    std::vector<std::string> names;
    for (const auto& entry : entries)
        names.push_back(entry.name);
    return names;
}

} // namespace

rules::Vocabulary vocabularyOf(const Scenario& scenario) {
    Vocabulary vocabulary{.tables = {std::begin(kTables), std::end(kTables)},
                          .functions = {std::begin(kFunctions), std::end(kFunctions)},
                          .messageSlots = {kPlaceType, kPersonType, kActivityType, kNumber},
                          .credited = kPersonType,
                          .prelude = kPrelude};
    std::vector<std::string> choices;
    for (const RuleOption& option : scenario.options) {
        choices.insert(choices.end(), option.choices.begin(), option.choices.end());
        vocabulary.constants.push_back({option.name,
                                        option.choices.empty()  ? ""
                                        : option.choice.empty() ? option.choices.front()
                                                                : option.choice,
                                        option.number});
    }
    for (const rules::Type& type : {rules::Type{"number"},
                                    {"text", choices},
                                    {"person", {}, true},
                                    {"place", {}, true},
                                    {"activity", namesOf(scenario.activities)},
                                    {"need", namesOf(scenario.needs)},
                                    {"kind", namesOf(scenario.placeKinds)},
                                    {"group", namesOf(scenario.groups)},
                                    {"trait", namesOf(scenario.traits)}})
        vocabulary.types.add(type);
    for (const RuleTable& table : scenario.tables)
        vocabulary.csvs.push_back({table.name, "tables." + table.name, table.rows});
    return vocabulary;
}

} // namespace workaday
