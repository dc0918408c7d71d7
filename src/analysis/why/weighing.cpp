#include "analysis/why/weighing.h"

#include "analysis/trial.h"
#include "analysis/why/reasons.h"
#include "base/phrase.h"

namespace workaday {
namespace {

constexpr std::size_t kMostNeedChanges = 4;

/// The choice has changed by that level, so it is shown rounded away from the one that they had.
std::string needChange(const Weighing& changed, NeedId need, double former) {
    const double exact = changed.outlook.levels[need] * 100;
    const double level = (exact > former * 100 ? std::ceil(exact - 1e-4) : std::floor(exact + 1e-4)) / 100;
    const double step = std::max(0.01, std::abs(level - former));
    const std::string& name = changed.person.world().scenario().needs[need].name;
    const std::string choice = labelOf(changed.person, changed.winner());
    return level > former ? say("With {:.2f} more {} (at {:.2f}), they would {}.", step, name, level, choice)
                          : say("With {:.2f} less {} (at {:.2f}), they would {}.", step, name, level, choice);
}

std::vector<std::string> needChanges(const Weighing& weighing) {
    const Intention winner = weighing.winner();
    const auto& needs = weighing.person.world().scenario().needs;
    std::vector<std::pair<double, std::string>> found;
    for (const NeedId need : needs.ids()) {
        const double level = weighing.outlook.levels[need];
        for (const Span range : {Span{level, 1}, Span{0, level}}) {
            Weighing changed = weighing;
            const auto changesChoice = [&](double tried) {
                changed.outlook.levels[need] = tried;
                return !changed.winner().isSameAs(winner);
            };
            const std::optional<double> flip =
                needs[need].enabled ? nearestChange(level, range, changesChoice) : std::nullopt;
            if (flip && changesChoice(*flip))
                found.emplace_back(std::abs(*flip - level), needChange(changed, need, level));
        }
    }
    std::ranges::sort(found);
    std::vector<std::string> sentences;
    for (std::size_t rank = 0; rank < std::min(found.size(), kMostNeedChanges); ++rank)
        sentences.push_back(std::move(found[rank].second));
    return sentences;
}

/// For the best of the activity's places that lost.
std::optional<std::string> walkChange(const Weighing& weighing, ActivityId activity) {
    const Intention winner = weighing.winner();
    Weighing changed = weighing;
    Intention* loser = nullptr;
    for (Intention& candidate : changed.candidates)
        if (candidate.activity == activity && !candidate.isSameAs(winner) &&
            (!loser || changed.scoreOf(candidate) > changed.scoreOf(*loser)))
            loser = &candidate;
    if (!loser || loser->destination.distance == 0)
        return std::nullopt;

    const Millimetres whole = loser->destination.distance;
    const std::optional<double> flip =
        nearestChange(whole, {0, static_cast<double>(whole)}, [&](double distance) {
            loser->destination.distance = static_cast<Millimetres>(distance);
            return changed.winner().isSameAs(*loser);
        });
    if (!flip)
        return std::nullopt;
    const Person& person = weighing.person;
    const Duration walk = person.timeToWalk(static_cast<Millimetres>(*flip));
    return say("They would {2} if that walk were {0} shorter ({1}).",
               formatWalk(person.timeToWalk(whole) - walk), formatWalk(walk), labelOf(person, *loser));
}

} // namespace

Weighing::Weighing(const Person& who, Spot spot) : person(who), outlook(who.outlook()) {
    for (const ActivityId activity : person.world().scenario().activities.ids()) {
        if (NeedsHead::staysFor(person, activity))
            candidates.push_back({activity, {person.situation().place, 0}});
        else
            for (const Destination& place : NeedsHead::placesFor(person, activity, spot))
                candidates.push_back({activity, place});
    }
}

ActivitySet Weighing::onOffer() const {
    return activitiesOnOffer(person.world().model(), outlook, person.situation().activity);
}

double Weighing::scoreOf(const Intention& candidate, std::vector<Term>* terms) const {
    return score(person.world().model(), outlook, person.prospect(candidate.activity, candidate.destination),
                 terms);
}

Shortlist Weighing::shortlist() const {
    const ActivitySet offered = onOffer();
    Shortlist best = NeedsHead::emptyShortlist(person);
    for (const Intention& candidate : candidates)
        if (offered[candidate.activity.index()])
            best.consider(candidate, scoreOf(candidate),
                          precedenceOf(person.world().model(), outlook,
                                       person.prospect(candidate.activity, candidate.destination)));
    return best;
}

std::vector<std::string> whatIfsOf(const Weighing& weighing) {
    std::vector<std::string> sentences = needChanges(weighing);
    const ActivitySet offered = weighing.onOffer();
    for (const ActivityId activity : weighing.person.world().scenario().activities.ids())
        if (const auto sentence = offered[activity.index()] ? walkChange(weighing, activity) : std::nullopt)
            sentences.push_back(*sentence);
    if (sentences.empty())
        sentences.push_back(say("No level of any one need, and no shorter walk, would have changed it."));
    return sentences;
}

} // namespace workaday
