#include "analysis/loose_ends.h"

#include "base/phrase.h"
#include "base/text.h"
#include "mind/curves.h"
#include "scenario/floor_plan.h"
#include "scenario/reader.h"
#include "scenario/structure.h"

#include <algorithm>

namespace workaday {
namespace {

/// Shorter names that differ in two letters are usually different words.
constexpr std::size_t kShortestNameWithTwoSlips = 8;

void reviewUnused(const Model& model, std::vector<Problem>& found) {
    const Scenario& scenario = model.scenario();
    for (const PlaceKindId id : scenario.placeKinds.ids()) {
        const PlaceKind& kind = scenario.placeKinds[id];
        const bool isOnMap = scenario.city.kind == CityKind::Map;
        if (!isBuilt(scenario, kind) && isOnMap)
            found.push_back({{{"places", kind.name, "tags"}},
                             say("Nothing on the map is a {}. Give it tags.", kind.name)});
        else if (!isBuilt(scenario, kind))
            found.push_back({{{"places", kind.name, "centre"}},
                             say("No {} is built. Give it a weight in some zone.", kind.name)});
        else if (kind.role != PlaceRole::Home && kind.form != PlaceForm::CarPark &&
                 model.offersOf(id).none() && !isOnMap) // a map has sheds
            found.push_back({{{"places", kind.name, "activity"}},
                             say("Nobody will go to a {}, because it offers nothing.", kind.name)});
    }
}

bool isAlwaysZero(const Consideration& consideration) {
    constexpr int kSteps = 200;
    for (int step = 0; step <= kSteps; ++step)
        if (respond(consideration, static_cast<double>(step) / kSteps) > 0)
            return false;
    return true;
}

void reviewConsiderations(const Scenario& scenario, std::vector<Problem>& found) {
    const auto isAdded = [](const Consideration& own) {
        return !findNamed(baseScenario().considerations, own.name);
    };
    if (scenario.needsHead.scorer != ScorerKind::Considerations &&
        std::ranges::any_of(scenario.considerations, isAdded))
        found.push_back(
            {{{"heads", "needs", "scorer"}},
             say("The considerations count for nothing until the scorer is \"considerations\".")});
    for (const Consideration& consideration : scenario.considerations)
        if (consideration.input == Stimulus::Trait && consideration.trait.empty())
            found.push_back({{{"considerations", consideration.name, "trait"}},
                             say("The input of {} is always 0. Choose a trait for it.", consideration.name)});
        else if (isAlwaysZero(consideration))
            found.push_back({{{"considerations", consideration.name,
                               consideration.curve == CurveKind::Points ? "points" : "y_shift"}},
                             say("The curve of {} never rises above 0, so it rules out whatever it is for.",
                                 consideration.name)});
}

/// A need's own activity and a timetable's have warnings of their own.
void reviewActivities(const Scenario& scenario, std::vector<Problem>& found) {
    for (const Activity& activity : scenario.activities) {
        const auto offersIt = [&](const PlaceKind& kind) { return kind.offers(activity.name); };
        const auto isStep = [](const Dependent& dependent) { return dependent.key.front() == "scripts"; };
        if (std::ranges::none_of(scenario.placeKinds, offersIt) &&
            scenario.rules.text.find(activity.name) == std::string::npos &&
            std::ranges::none_of(dependentsOf(scenario, {"activities", activity.name}), isStep) &&
            std::ranges::count(scenario.needs, activity.name, &Need::activity) == 0 &&
            std::ranges::count(scenario.timetable, activity.name, &Appointment::activity) == 0)
            found.push_back({{{"activities", activity.name, "weight"}},
                             say("No kind of place offers {}, so nobody will do it.", activity.name)});
    }
}

void reviewTimetable(const Model& model, std::vector<Problem>& found) {
    const Scenario& scenario = model.scenario();
    if (scenario.people.head != HeadKind::Timetable &&
        std::ranges::count(scenario.groups, GroupHead::Timetable, &Group::head) == 0)
        return;
    for (const Routines::Entry& line : model.routines().weekOf({}).spans) {
        const Appointment& stated = scenario.timetable[AppointmentId(line.index)];
        if (line.activity && !model.isOffered(line.activity))
            found.push_back(
                {{{"timetable", stated.name, "activity"}},
                 say("No place that is built offers {}, so nobody can follow the timetable's line {}.",
                     stated.activity, stated.name)});
    }
}

void reviewRoutines(const Scenario& scenario, std::vector<Problem>& found) {
    const auto reviewEntry = [&](const std::string& list, const auto& entry) {
        if (entry.schedule.empty())
            found.push_back({{{list, entry.name, "schedule"}},
                             say("{} is in no schedule, so nobody will follow it.", entry.name)});
    };
    for (const ScheduleSpan& span : scenario.spans)
        reviewEntry("spans", span);
    for (const OneOff& oneOff : scenario.oneOffs) {
        reviewEntry("one_offs", oneOff);
        if (oneOff.script.empty() && oneOff.activity.empty())
            found.push_back(
                {{{"one_offs", oneOff.name, "script"}},
                 say("{} names neither a script nor an activity, so it does nothing.", oneOff.name)});
    }
    for (const TowerDesign& design : scenario.towers)
        if (design.count > 0 && countBuilt(scenario, design) == 0)
            found.push_back({{{"towers", design.name, "count"}},
                             say("{} is not built, because no floor of it holds anything. Add floors to it.",
                                 design.name)});
}

void reviewRules(const Scenario& scenario, std::vector<Problem>& found) {
    if (hasRules(scenario))
        return;
    if (scenario.people.head == HeadKind::Rules)
        found.push_back({{{"people", "head"}}, say("There are no rules, so nobody will do anything.")});
    if (scenario.people.startOutside)
        found.push_back(
            {{{"people", "start_outside"}}, say("There are no rules, so nobody will be let in.")});
    for (const Group& group : scenario.groups)
        if (group.head == GroupHead::Rules || group.startOutside)
            found.push_back({{{"groups", group.name, group.startOutside ? "start_outside" : "head"}},
                             say("There are no rules, so {} will do nothing.", group.name)});
}

bool isSlipFor(const std::string& name, const std::string& meant) {
    const bool isNumberedCopy = name.starts_with(meant) && name.back() >= '0' && name.back() <= '9';
    return !isNumberedCopy &&
           editDistance(name, meant) <= (meant.size() < kShortestNameWithTwoSlips ? 1U : 2U);
}

/// A misspelt name in a file makes a new entry, and leaves the one that was meant as it was.
void reviewNames(const Scenario& scenario, const Collection& list, std::vector<Problem>& found) {
    const std::vector<std::string> inherited = list.names(baseScenario());
    for (const std::string& name : list.names(scenario)) {
        const auto meant = std::ranges::find_if(inherited, [&](const std::string& other) {
            return list.has(scenario, other) && isSlipFor(name, other);
        });
        if (meant == inherited.end() || list.has(baseScenario(), name))
            continue;
        const Key entry{std::string(list.key), name};
        const std::vector<Key> keys = keysOf(scenario);
        found.push_back(
            {{*std::ranges::find_if(keys, [&](const Key& key) { return isWithin(key, entry); })},
             say("{} is a new entry; did you mean {}?", formatKey(entry), formatKey({entry[0], *meant}))});
    }
}

} // namespace

void findLooseEnds(const Model& model, std::vector<Problem>& found) {
    reviewUnused(model, found);
    reviewConsiderations(model.scenario(), found);
    reviewActivities(model.scenario(), found);
    reviewTimetable(model, found);
    reviewRoutines(model.scenario(), found);
    reviewRules(model.scenario(), found);
    for (const Collection& list : collections())
        reviewNames(model.scenario(), list, found);
}

} // namespace workaday
