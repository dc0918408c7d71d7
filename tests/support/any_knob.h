// Random rules and awkward values, to start a scenario with or to change a running one by.
#pragma once

#include "scenario/edit.h"
#include "support/any_edit.h"
#include "support/scenes.h"

#include <set>

namespace workaday {

/// Each stands by itself. The last and the first can give someone two destinations, which stops the rules.
inline constexpr std::array kRuleParts{
    R"(timer out(who: person).
start out(P) for 900 if began clock(_, _, M), mod(M, 10) = 0, person(P), random(P, now) < 0.3.
table aim(who: person key, place: place, activity: activity).
set aim(P, Place, A) if began out(P), best{Place, A by random(P, Place, now) where offers(Place, A)}.
destination(P, Place, A) if out(P), aim(P, Place, A).
)",
    R"(leave(P) if began clock(_, _, 7), person(P), random(P, now) < 0.2.
tally gone(P) if ended person(P).
)",
    R"(change(P, hunger, 0.7) if arrived(P, _), random(P, now) < 0.2.
change(P, fatigue, -2) if began peaked(P, fatigue).
)",
    R"(say(P, "Here at {Place}.") if arrived(P, Place), count{at(_, Place)} = 2.
tell(Q, P, "Hello, {P}!") if said(P, "Here at {Place}."), at(Q, Place).
tally far for P by walk_time(P, Home) if began heading(P, _), home(P, Home).
)",
    R"(destination(P, Home, sleep) if clock(_, _, 41), home(P, Home), person(P).
)"};

inline constexpr std::string_view kAdmissionRules = R"(queue entering(who: person) 2 per tick.
entering(P) if outside(P), clock(_, _, M), mod(M, 15) = 0.
enter(P, Home) if entering(P), home(P, Home).
)";

inline std::string anyRules(Dice& dice) {
    std::string text(kAdmissionRules);
    for (const char* part : kRuleParts)
        if (dice.chance(part == kRuleParts.front() ? 0.9 : part == kRuleParts.back() ? 0.15 : 0.6))
            text += part;
    return text;
}

/// Any key but those that make a run large, or that the draw's features stand for.
inline Key anyKey(const Scenario& scenario, Dice& dice, bool isLive) {
    static const std::set<std::string> kSpared{
        "count",     "blocks",  "chunks", "stalls", "kind",   "map",        "longitudes", "latitudes",
        "car_share", "through", "start",  "edits",  "text",   "tags",       "landmarks",  "least_on_map",
        "floors",    "head",    "scorer", "units",  "budget", "disk_budget"};
    for (const std::vector<Key> keys = keysOf(scenario);;) {
        Key key = dice.oneOf(keys);
        const Applies applies = parameterOf(key).applies;
        if (!kSpared.contains(key.back()) &&
            (applies == Applies::Live || (applies == Applies::Restart && !isLive)))
            return key;
    }
}

/// The ends of a range are where faults are.
inline Value awkwardValueFor(const Key& key, const Scenario& scenario, Dice& dice) {
    const Parameter& parameter = parameterOf(key);
    const double end = dice.chance(0.6) ? parameter.range.least : parameter.range.most;
    if ((parameter.type == ValueType::Whole || parameter.type == ValueType::Number) && dice.chance(0.6))
        return end;
    return parameter.type == ValueType::Span && dice.chance(0.5) ? Span{end, end}
                                                                 : anyValueFor(key, scenario, dice);
}

inline void changeKnob(Scenario& scenario, Dice& dice) {
    PlaceKind& kind = scenario.placeKinds[PlaceKindId(dice.below(scenario.placeKinds.size()))];
    const auto turn = [&](const Key& key) {
        applyEdit(scenario, {key, awkwardValueFor(key, scenario, dice)});
    };
    switch (dice.below(12)) {
    case 0: return turn({"people", "head"});
    case 1: return turn({"heads", "needs", "scorer"});
    case 2: return turn({"happiness", "enabled"});
    case 3: return turn({"places", kind.name, dice.chance(0.5) ? "hours" : "activity"});
    case 4: kind.capacity = static_cast<int>(dice.below(3)); return;
    case 5: scenario.rules.text = dice.chance(0.4) ? "" : anyRules(dice); return;
    case 6:
        if (!scenario.towers.empty())
            changeTowersAnyhow(scenario, dice);
        return;
    default: return turn(anyKey(scenario, dice, true));
    }
}

} // namespace workaday
