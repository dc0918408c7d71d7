// The rules head's account of a decision.
#include "analysis/rules/grounds.h"
#include "analysis/why/reasons.h"
#include "base/phrase.h"

#include <fmt/ranges.h>

namespace workaday {
namespace {

std::string lineFor(const Grounds& step) {
    std::vector<std::string> premises;
    std::ranges::transform(step.premises, std::back_inserter(premises), &Grounds::Premise::text);
    return premises.empty() ? say("{}. {}", step.fact, step.origin)
                            : say("{}. {} It rests on {}.", step.fact, step.origin,
                                  fmt::format("{}", fmt::join(premises, "; ")));
}

/// Null unless it was the place that the rules chose there.
const Grounds::Choice* choiceOfPlace(const Grounds& step, PlaceId place) {
    const auto found = std::ranges::find_if(step.choices, [&](const Grounds::Choice& choice) {
        return !choice.candidates.empty() && choice.candidates.front().place == place;
    });
    return found == step.choices.end() ? nullptr : &*found;
}

void addCandidates(const Person& person, const Grounds::Choice& choice, const Grounds& step,
                   Explanation& explanation) {
    const Intention& chosen = explanation.thought.intention;
    for (const Grounds::Candidate& candidate : choice.candidates) {
        if (!candidate.place)
            continue;
        const bool isChosen = explanation.options.empty();
        Explanation::Option option = optionFor(
            person,
            isChosen ? chosen
                     : Intention{candidate.activity ? candidate.activity : chosen.activity,
                                 person.destination(candidate.place, explanation.spot)},
            isChosen ? say("{:.4g}, the best by the rule on line {}", candidate.score, step.where.line)
                     : say("{:.3g} short of the best", choice.candidates.front().score - candidate.score));
        option.score = candidate.score;
        option.isChosen = isChosen;
        explanation.options.push_back(std::move(option));
    }
}

} // namespace

void explainRules(const Person& person, Explanation& explanation) {
    const Thought& thought = explanation.thought;
    const Order order = person.memory() ? person.memory()->order : Order();
    const std::vector<Grounds> none;
    const std::vector<Grounds>& steps = thought.grounds ? *thought.grounds : none;
    std::ranges::transform(steps, std::back_inserter(explanation.grounds), lineFor);

    if (!thought.intention.activity) {
        const std::string place = order.place ? person.world().city().titleOf(order.place) : "";
        explanation.options.push_back(idleOption(person, 1,
                                                 order.place ? say("{} is closed, full or gone", place)
                                                             : say("no rule gives them a destination")));
        explanation.summary =
            order.place ? say("{} waited: the rules send them to {}, which is closed, full or gone.",
                              person.name(), place)
                        : say("{} had nothing to do: no rule gives them a destination.", person.name());
        return;
    }
    const std::string label = labelOf(person, thought.intention);
    if (const Grounds::Choice* choice = steps.empty() ? nullptr : choiceOfPlace(steps.back(), order.place)) {
        addCandidates(person, *choice, steps.back(), explanation);
        explanation.summary = say("{} chose to {}: the rule on line {} scored it best of {}.", person.name(),
                                  label, steps.back().where.line, choice->ways);
    } else {
        explanation.options.push_back(chosenOption(person, thought.intention, say("the rules say so")));
        explanation.summary = steps.empty() ? say("{} chose to {}: the rules said so.", person.name(), label)
                                            : say("{} chose to {}: the rule on line {} said so.",
                                                  person.name(), label, steps.front().where.line);
    }
    if (person.profile().head != HeadKind::Rules)
        explanation.whatIfs = {
            say("They go back to their own head as soon as no rule gives them a destination.")};
}

} // namespace workaday
