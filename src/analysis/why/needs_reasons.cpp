#include "analysis/term_words.h"
#include "analysis/why/reasons.h"
#include "analysis/why/weighing.h"
#include "base/phrase.h"

#include <fmt/format.h>

namespace workaday {
namespace {

std::string whyNotPressing(const Weighing& weighing, NeedId need, bool isUnderWay) {
    const Scenario& scenario = weighing.person.world().scenario();
    const std::string& name = scenario.needs[need].name;
    const double level = weighing.outlook.levels[need];
    const double threshold = weighing.person.threshold(need);
    if (isUnderWay || level > threshold)
        return say("{} {:.2f} is satisfied", name, level);
    const int decimals = threshold - level < 0.01 ? 4 : 2;
    return say("{0} {1:.{3}f} is below {2:.{3}f}", name, level, threshold, decimals);
}

std::string whyNotOnOffer(const Weighing& weighing, ActivityId activity) {
    const Person& person = weighing.person;
    const Model& model = person.world().model();
    if (person.profile().weights[activity] <= 0)
        return say("its weight is 0");
    std::vector<std::string> reasons;
    for (const NeedId need : model.scenario().needs.ids()) {
        const Need& declared = model.scenario().needs[need];
        if (!declared.enabled && declared.activity == model.scenario().activities[activity].name)
            reasons.push_back(say("{} is switched off", declared.name));
        else if (model.advertisementOf(activity).served[need.index()])
            reasons.push_back(whyNotPressing(weighing, need, activity == person.situation().activity));
    }
    return reasons.empty() ? say("it serves no need") : fmt::format("{}", fmt::join(reasons, "; "));
}

/// "hunger was 0.82": the highest of the needs that it serves.
std::string motiveFor(const Weighing& weighing, ActivityId activity) {
    const Model& model = weighing.person.world().model();
    NeedId highest;
    for (const NeedId need : model.scenario().needs.ids())
        if (model.advertisementOf(activity).served[need.index()] &&
            (!highest || weighing.outlook.levels[need] > weighing.outlook.levels[highest]))
            highest = need;
    if (!highest)
        return say("it is always on offer");
    const std::string& name = model.scenario().needs[highest].name;
    return activity == weighing.person.situation().activity
               ? say("{} was still {:.2f}", name, weighing.outlook.levels[highest])
               : say("{} was {:.2f}", name, weighing.outlook.levels[highest]);
}

std::string summaryOf(const Weighing& weighing, const std::vector<Explanation::Option>& options) {
    const Person& person = weighing.person;
    const Explanation::Option* rival = nullptr;
    for (const Explanation::Option& option : options)
        if (option.score && !option.isChosen && (!rival || option.score > rival->score))
            rival = &option;
    const Intention winner = weighing.winner();
    if (!winner.activity)
        return rival ? say("{} had nothing to do: no option scored above 0.", person.name())
                     : say("{} had nothing to do: nothing was on offer.", person.name());

    const std::string choice = labelOf(person, winner);
    const std::string motive = motiveFor(weighing, winner.activity);
    if (!rival)
        return say("{} chose to {}: {}, and nothing else was on offer.", person.name(), choice, motive);
    const Shortlist shortlist = weighing.shortlist();
    const double score = weighing.scoreOf(winner);
    if (const double total = shortlist.totalWeight(); total > 0 && NeedsHead::drawsFrom(shortlist, person))
        return say("{} chose to {}: {}, and it won a draw among the best {} with a chance of {:.0f} %.",
                   person.name(), choice, motive, shortlist.entries().size(), 100 * score / total);
    return say("{} chose to {}: {}, and it beat “{}” by {}.", person.name(), choice, motive, rival->label,
               formatScore(score - rival->score.value_or(0)));
}

/// Of the highest need: the consideration that is 0 in every option that would serve it, if there is one.
std::string vetoOf(const Weighing& weighing, const std::vector<Explanation::Option>& options) {
    const Model& model = weighing.person.world().model();
    const Scenario& scenario = model.scenario();
    NeedId highest;
    for (const NeedId need : scenario.needs.ids())
        if (scenario.needs[need].enabled &&
            (!highest || weighing.outlook.levels[need] > weighing.outlook.levels[highest]))
            highest = need;
    const auto isVeto = [](const Term& term) {
        return term.kind == Term::Kind::Consideration && term.value == 0;
    };
    const Term* veto = nullptr;
    for (const Explanation::Option& option : options) {
        const ActivityId activity = option.intention.activity;
        if (!highest || !option.score || !activity ||
            !model.advertisementOf(activity).served[highest.index()])
            continue;
        const auto own = std::ranges::find_if(option.terms, isVeto);
        if (option.isChosen || own == option.terms.end() || (veto && veto->index != own->index))
            return {};
        veto = &*own;
    }
    return veto ? ' ' + say("Their highest need, {} at {:.2f}, was ruled out: the consideration “{}” gave 0.",
                            scenario.needs[highest].name, weighing.outlook.levels[highest],
                            nameOf(*veto, scenario))
                : std::string();
}

} // namespace

void explainNeeds(const Person& person, Explanation& explanation) {
    const Scenario& scenario = person.world().scenario();
    const Weighing weighing(person, explanation.spot);
    const Intention winner = weighing.winner();
    const ActivitySet onOffer = weighing.onOffer();
    if (!winner.activity)
        explanation.options.push_back(idleOption(person, 0, say("what is left when nothing else will do")));
    for (const Intention& candidate : weighing.candidates) {
        if (!onOffer[candidate.activity.index()])
            continue;
        Explanation::Option& option = explanation.options.emplace_back(optionFor(person, candidate));
        const double score = weighing.scoreOf(candidate, &option.terms);
        option.score = score;
        option.reason = spellOut(score, option.terms, scenario);
        option.isChosen = candidate.isSameAs(winner);
    }
    for (const ActivityId activity : scenario.activities.ids()) {
        if (!onOffer[activity.index()])
            explanation.options.push_back(
                optionFor(person, {activity, {}}, whyNotOnOffer(weighing, activity)));
        else if (!NeedsHead::staysFor(person, activity))
            addClosedPlaces(person, activity,
                            std::ranges::count(weighing.candidates, activity, &Intention::activity) > 0,
                            explanation);
    }
    explanation.summary = summaryOf(weighing, explanation.options) + vetoOf(weighing, explanation.options);
    explanation.whatIfs = whatIfsOf(weighing);
}

} // namespace workaday
