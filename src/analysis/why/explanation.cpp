#include "analysis/why/explanation.h"

#include "analysis/why/journey_reasons.h"
#include "analysis/why/reasons.h"
#include "base/phrase.h"

namespace workaday {

Explanation explain(Thought thought) {
    Explanation explanation{std::move(thought)};
    const Person person = explanation.thought.person();
    explanation.spot = person.spot();
    switch (person.profile().head) {
    case HeadKind::Needs: explainNeeds(person, explanation); break;
    case HeadKind::Timetable:
    case HeadKind::Routine: explainRoutine(person, explanation); break;
    case HeadKind::Random: explainRandom(person, explanation); break;
    }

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
