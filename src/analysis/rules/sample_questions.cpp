#include "analysis/rules/sample_questions.h"

#include "base/phrase.h"
#include "scenario/rule_vocabulary.h"

#include <fmt/format.h>

namespace workaday {
namespace {

/// The first that people go out for.
const Need* publicNeedOf(const Scenario& scenario) {
    const auto found = std::ranges::find_if(scenario.needs, [&](const Need& need) {
        return need.enabled && std::ranges::any_of(scenario.placeKinds, [&](const PlaceKind& kind) {
                   return kind.role == PlaceRole::Public && kind.activity == need.activity;
               });
    });
    return found == scenario.needs.end() ? nullptr : &*found;
}

/// A name of the scenario's may be a word of the language, or one that its rules have taken.
bool compiles(const SampleQuestion& question, const Scenario& scenario) {
    try {
        rules::compile(vocabularyOf(scenario), scenario.rules.text, question.text);
        return true;
    } catch (const rules::RuleError&) {
        return false;
    }
}

} // namespace

std::vector<SampleQuestion> sampleQuestionsFor(const Scenario& scenario) {
    std::vector<SampleQuestion> questions;
    if (const Need* need = publicNeedOf(scenario)) {
        const ActivityId id = findNamed(scenario.activities, need->activity);
        const std::string& verb =
            id && !scenario.activities[id].verb.empty() ? scenario.activities[id].verb : need->activity;
        const double minutes = scenario.city.kind == CityKind::Fairground ? 0.25 : 5;
        questions.push_back({say("Whose {} is above 0.6?", need->name),
                             fmt::format("need(P, {}, Level), Level > 0.6", need->name)});
        questions.push_back(
            {say("Who has {} above 0.5, and over {} minutes' walk to a place to {}?", need->name, minutes,
                 verb),
             fmt::format("need(P, {}, Level), Level > 0.5, Minutes = time_to(P, {}) / minutes, Minutes > {}",
                         need->name, need->activity, minutes)});
    }
    questions.push_back({say("Who feels each need the most?"),
                         "need(Need), best{P by need(P, Need) where person(P)}, Level = need(P, Need)"});
    questions.push_back({say("Who is on their way, with over a minute's walk to go?"),
                         "heading(P, Place), Minutes = walk_time(P, Place) / minutes, Minutes > 1"});
    questions.push_back({say("Which places hold ten people or more?"),
                         "place(Place), People = count{at(P, Place)}, People >= 10"});
    questions.push_back({say("Which places are closed?"), "kind(Place, Kind), not open(Place)"});
    if (hasRules(scenario))
        questions.push_back({say("Whom have the rules sent somewhere that they have not reached?"),
                             "destination(P, Place, Activity), not at(P, Place)"});
    std::erase_if(questions, [&](const SampleQuestion& question) { return !compiles(question, scenario); });
    return questions;
}

} // namespace workaday
