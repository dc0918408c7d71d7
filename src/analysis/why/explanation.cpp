#include "analysis/why/explanation.h"

#include "analysis/why/journey_reasons.h"
#include "analysis/why/reasons.h"
#include "base/phrase.h"

namespace workaday {
namespace {

/// For someone who is at a place that is out of use, or on their way there.
std::string explainLoss(const Person& person, const Intention& wanted) {
    const PlaceId place = person.situation().place;
    const City& city = person.world().city();
    const std::string loss = city.places[place].isGone() ? say("{} has been demolished.", city.titleOf(place))
                                                         : say("{} is cut off.", city.titleOf(place));
    if (person.situation().isWalking() || (wanted.activity && wanted.destination.place != place))
        return loss;
    return say("{} They cannot stay there, and go home.", loss);
}

} // namespace

Explanation explain(Thought thought) {
    Explanation explanation{std::move(thought)};
    const Person person = explanation.thought.person();
    explanation.spot = person.spot();
    switch (headKindOf(person)) {
    case HeadKind::Rules: explainRules(person, explanation); break;
    case HeadKind::Needs: explainNeeds(person, explanation); break;
    case HeadKind::Timetable:
    case HeadKind::Routine: explainRoutine(person, explanation); break;
    case HeadKind::Random: explainRandom(person, explanation); break;
    }

    if (person.world().isLost(person.situation().place))
        explanation.routine.insert(explanation.routine.begin(),
                                   explainLoss(person, explanation.thought.intention));
    if (const PlaceId goal = explanation.thought.intention.destination.place;
        person.world().roadMap() && goal && goal != person.situation().place)
        if (std::string journey = explainJourney(person, goal); !journey.empty())
            explanation.routine.push_back(std::move(journey));

    using Option = Explanation::Option;
    std::ranges::stable_sort(explanation.options, std::greater(), &Option::score);
    const Option& chosen = explanation.chosen();
    const auto rival = std::ranges::find(explanation.options, false, &Option::isChosen);
    if (rival != explanation.options.end() && rival->score && chosen.score)
        explanation.margin = *chosen.score - *rival->score;
    if (!chosen.intention.isSameAs(explanation.thought.intention))
        explanation.thought.isFaithful = false;
    return explanation;
}

std::string doubtAboutExplanation() {
    return say(
        "Running this person again did not give what the record holds, so this may not be why. The run was "
        "probably made by another version.");
}

} // namespace workaday
