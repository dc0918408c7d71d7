#include "mind/scorer.h"

#include "mind/curves.h"

namespace workaday {
namespace {

using Kind = Term::Kind;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

class Scoring {
public:
    Scoring(const Model& model, const Outlook& outlook, const Prospect& prospect, std::vector<Term>* terms)
        : model_(model), scenario_(model.scenario()), settings_(scenario_.needsHead),
          advertisement_(model.advertisementOf(prospect.activity)), outlook_(outlook), prospect_(prospect),
          terms_(terms) {}

    double byTown() {
        const NeedId leading = leadingNeed();
        for (const Effect& effect : advertisement_.effects) {
            if (effect.isOwn && effect.need != leading)
                continue;
            const double level = outlook_.levels[effect.need];
            const double share = effect.isOwn ? 1 : effect.potency;
            take({Kind::Need, false, share * (level * level), effect.need.index(), level});
        }
        multiply(Kind::Weight, weight());
        add(Kind::Walk, -(settings_.walkCost * countOf(prospect_.walk, kHour)));
        if (prospect_.wait > Duration(0))
            add(Kind::Wait, -priceOfWait());
        add(Kind::Commitment, commitment());
        add(Kind::Habit, habit());
        return total_;
    }

    /// The compensation is Dave Mark's: without it, each further consideration would drag the product down.
    double byConsiderations() {
        take({Kind::Weight, false, weight()});
        const double makeUp = 1 - 1 / static_cast<double>(advertisement_.criteria.size());
        for (const Criterion& criterion : advertisement_.criteria) {
            const Consideration& consideration = scenario_.considerations[criterion.consideration];
            const double input = std::min(inputOf(consideration, criterion), 1.0);
            const double result = respond(consideration, input);
            take({Kind::Consideration, true, result + (1 - result) * makeUp * result,
                  criterion.consideration.index(), input});
        }
        return withLeanings();
    }

    double byDeltas() {
        const auto attenuated = [](double satisfaction) { return 10 / std::clamp(satisfaction, 1.0, 100.0); };
        for (const Effect& effect : advertisement_.effects) {
            const double level = outlook_.levels[effect.need];
            const double now = 100 * (1 - level);
            const double delta =
                100 * outlook_.profile.reliefs[prospect_.activity][effect.need] * settings_.deltaHours;
            take({Kind::Need, false, attenuated(now) - attenuated(now + delta), effect.need.index(), level});
        }
        multiply(Kind::Weight, weight());
        multiply(Kind::Walk, 1 / (1 + prospect_.metres * prospect_.metres / settings_.distanceScale));
        multiply(Kind::Wait, 1 / (1 + priceOfWait()));
        return withLeanings();
    }

    /// The highest of the activity's own needs that call for it, or of them all if none does.
    NeedId leadingNeed() const {
        const auto rank = [&](NeedId need) {
            const double level = outlook_.levels[need];
            const bool calls = level > settings_.satisfied &&
                               (prospect_.isCurrent || prospect_.isUnderWay ||
                                level > model_.thresholdAt(outlook_.profile, need, outlook_.now));
            return std::pair(calls, level);
        };
        NeedId leading;
        for (const Effect& effect : advertisement_.effects)
            if (effect.isOwn && (!leading || rank(effect.need) > rank(leading)))
                leading = effect.need;
        return leading;
    }

private:
    void take(const Term& term) {
        total_ = term.multiplies ? total_ * term.value : total_ + term.value;
        if (terms_)
            terms_->push_back(term);
    }
    void add(Kind kind, double amount) {
        if (amount != 0)
            take({kind, false, amount});
    }
    void multiply(Kind kind, double factor) {
        if (factor != 1)
            take({kind, true, factor});
    }
    double withLeanings() {
        multiply(Kind::Commitment, 1 + commitment());
        multiply(Kind::Habit, 1 + habit());
        return total_;
    }

    double weight() const {
        double product = outlook_.profile.weights[prospect_.activity];
        for (const TraitId trait : scenario_.traits.ids())
            product *= 1 + advertisement_.sway[trait] * (2 * outlook_.traits[trait] - 1);
        return product;
    }
    double priceOfWait() const { return settings_.waitCost * countOf(prospect_.wait, kHour); }

    double commitment() const { return prospect_.isCurrent ? settings_.commitment : 0; }
    double habit() const {
        if (prospect_.hoursSinceVisit >= settings_.habitLasts)
            return 0;
        return settings_.habit * (1 - prospect_.hoursSinceVisit / settings_.habitLasts);
    }

    double inputOf(const Consideration& consideration, const Criterion& criterion) const {
        switch (consideration.input) {
        case Stimulus::Need: return criterion.need ? outlook_.levels[criterion.need] : highestServed();
        case Stimulus::TravelTime: return countOf(prospect_.walk, kHour) / consideration.horizon;
        case Stimulus::Wait: return countOf(prospect_.wait, kHour) / consideration.horizon;
        case Stimulus::Hour: return countOf(shiftedTimeOfDay(outlook_.now, outlook_.profile.shift), kDay);
        case Stimulus::Trait: return criterion.trait ? outlook_.traits[criterion.trait] : 0;
        case Stimulus::SinceVisit: return prospect_.hoursSinceVisit / consideration.horizon;
        case Stimulus::SinceActivity: return prospect_.hoursSinceActivity / consideration.horizon;
        }
        return 0;
    }
    double highestServed() const {
        double highest = 0;
        for (const Effect& effect : advertisement_.effects)
            if (advertisement_.served[effect.need.index()])
                highest = std::max(highest, outlook_.levels[effect.need]);
        return highest;
    }

    const Model& model_;
    const Scenario& scenario_;
    const NeedsHeadSettings& settings_;
    const Advertisement& advertisement_;
    const Outlook& outlook_;
    const Prospect& prospect_;
    std::vector<Term>* terms_;
    double total_ = 0;
};

} // namespace

double score(const Model& model, const Outlook& outlook, const Prospect& prospect, std::vector<Term>* terms) {
    Scoring scoring(model, outlook, prospect, terms);
    switch (model.scenario().needsHead.scorer) {
    case ScorerKind::Town: return scoring.byTown();
    case ScorerKind::Considerations: return scoring.byConsiderations();
    case ScorerKind::Deltas: return scoring.byDeltas();
    }
    return 0;
}

std::size_t precedenceOf(const Model& model, const Outlook& outlook, const Prospect& prospect) {
    const bool isByNeed = model.scenario().needsHead.scorer == ScorerKind::Town;
    const NeedId leading = isByNeed ? Scoring(model, outlook, prospect, nullptr).leadingNeed() : NeedId();
    return leading ? leading.index() : kMostNeeds + prospect.activity.index();
}

double scoreCeiling(const Model& model, const Outlook& outlook, Prospect prospect) {
    const NeedsHeadSettings& settings = model.scenario().needsHead;
    if (settings.scorer == ScorerKind::Considerations)
        return kInfinity; // a curve may favour a long walk
    prospect.hoursSinceVisit = settings.habit > 0 ? 0 : kInfinity;
    return score(model, outlook, prospect);
}

double scoreFloor(const Model& model) {
    return model.scenario().needsHead.scorer == ScorerKind::Town ? -kInfinity : 0;
}

ActivitySet activitiesOnOffer(const Model& model, const Outlook& outlook, ActivityId underWay) {
    const double satisfied = model.scenario().needsHead.satisfied;
    // Masks and not branches, which would often be guessed wrong.
    const auto onlyIf = [](bool condition, ActivitySet activities) {
        return activities & ActivitySet(-static_cast<unsigned long long>(condition));
    };
    ActivitySet pressing;
    ActivitySet unfinished;
    for (std::size_t index = 0; index < outlook.profile.dynamics.size(); ++index) {
        const NeedId need(index);
        const double level = outlook.levels[need];
        const ActivitySet useful = onlyIf(level > satisfied, model.activitiesServing(need));
        unfinished |= useful;
        pressing |= onlyIf(level > model.thresholdAt(outlook.profile, need, outlook.now), useful);
    }
    unfinished &= ActivitySet(underWay ? 1ULL << underWay.index() : 0);
    return (pressing | unfinished | model.pastimes()) & outlook.profile.wanted;
}

} // namespace workaday
