#include "mind/model.h"

#include "mind/curves.h"

#include <cmath>

namespace workaday {
namespace {

constexpr double kLeastServingPotency = 0.5;

bool readsMemory(const Consideration& consideration) {
    return consideration.input == Stimulus::SinceVisit || consideration.input == Stimulus::SinceActivity;
}

} // namespace

Model::Model(Scenario scenario, const Model* earlier)
    : scenario_(std::move(scenario)), advertisements_(scenario_.activities.size()) {
    resolvePlaces();
    for (const NeedId need : scenario_.needs.ids()) {
        resolveEffects(need);
        curvedThresholds_[need.index()] = !scenario_.needs[need].thresholdCurve.empty();
    }
    resolveConsiderations();
    for (const ActivityId activity : scenario_.activities.ids())
        for (const TraitId trait : scenario_.traits.ids())
            advertisements_[activity].sway[trait] =
                scenario_.traits[trait].sway.of(scenario_.activities[activity].name);

    profiles_.push_back(profileFor({}, earlier));
    for (const Group& group : scenario_.groups)
        profiles_.push_back(profileFor(group, earlier));

    const bool isConsidering = scenario_.needsHead.scorer == ScorerKind::Considerations;
    if (scenario_.needsHead.habit != 0 ||
        (isConsidering && std::ranges::any_of(scenario_.considerations, readsMemory)))
        visitsKept_ = static_cast<std::size_t>(scenario_.people.memory);
}

std::size_t Model::bytes() const {
    constexpr std::size_t kScenarioBytes = 8192;
    return kScenarioBytes + ownShapes_ * DayCurve::kBytes;
}

double Model::curvedThresholdAt(const Profile& profile, NeedId need, Time time) const {
    return profile.thresholds[need] * valueAtHour(scenario_.needs[need].thresholdCurve,
                                                  countOf(shiftedTimeOfDay(time, profile.shift), kHour));
}

double Model::reliefOf(ActivityId activity, NeedId need) const {
    return (ownActivities_[need] == activity ? scenario_.needs[need].relief : 0) +
           scenario_.activities[activity].relief.of(scenario_.needs[need].name);
}

void Model::resolvePlaces() {
    for (const PlaceKind& kind : scenario_.placeKinds) {
        ActivitySet offers;
        for (const ActivityId activity : scenario_.activities.ids())
            offers[activity.index()] = kind.offers(scenario_.activities[activity].name);
        offers_.add(offers);
        hours_.add(DailyHours(kind.hours));
        offeredByRole_.at(static_cast<std::size_t>(kind.role)) |= offers;
        offered_ |= isBuilt(scenario_, kind) ? offers : ActivitySet();
    }
}

void Model::resolveEffects(NeedId need) {
    ownActivities_[need] = findNamed(scenario_.activities, scenario_.needs[need].activity);
    double fastest = 0;
    for (const ActivityId activity : scenario_.activities.ids())
        if (isOffered(activity))
            fastest = std::max(fastest, reliefOf(activity, need));

    for (const ActivityId activity : scenario_.activities.ids()) {
        const double relief = reliefOf(activity, need);
        const bool isOwn = ownActivities_[need] == activity;
        if (relief == 0 && !isOwn)
            continue;
        const double potency = relief == 0 ? 0 : relief / std::max(fastest, std::abs(relief));
        advertisements_[activity].served[need.index()] = isOwn || potency >= kLeastServingPotency;
        serving_[need][activity.index()] = advertisements_[activity].served[need.index()];
        if (scenario_.needs[need].enabled)
            advertisements_[activity].effects.push_back({need, relief, potency, isOwn});
    }
}

void Model::resolveConsiderations() {
    if (scenario_.needsHead.scorer != ScorerKind::Considerations)
        return;
    for (const ConsiderationId id : scenario_.considerations.ids()) {
        const Consideration& consideration = scenario_.considerations[id];
        const ActivityId only = findNamed(scenario_.activities, consideration.activity);
        if (only)
            pastimes_[only.index()] = advertisements_[only].isPastime = advertisements_[only].served.none();
        for (const ActivityId activity : scenario_.activities.ids()) {
            Advertisement& advertisement = advertisements_[activity];
            const Criterion criterion{id, findNamed(scenario_.needs, consideration.need),
                                      findNamed(scenario_.traits, consideration.trait)};
            const bool hasNoNeedToRead =
                consideration.input == Stimulus::Need && !criterion.need && advertisement.served.none();
            if ((!only || only == activity) && !hasNoNeedToRead)
                advertisement.criteria.push_back(criterion);
        }
    }
}

NeedDynamics Model::shapedLike(NeedId need, Duration shift, const Model* earlier) {
    for (const Model* model : {static_cast<const Model*>(this), earlier}) {
        if (!model || !NeedDynamics::haveSameShape(model->scenario_.needs[need], scenario_.needs[need]))
            continue;
        if (const auto same = std::ranges::find(model->profiles_, shift, &Profile::shift);
            same != model->profiles_.end())
            return same->dynamics[need];
    }
    ++ownShapes_;
    return NeedDynamics(scenario_.needs[need], shift);
}

Profile Model::profileFor(const Group& group, const Model* earlier) {
    Profile profile{.head = group.head == GroupHead::Same
                                ? scenario_.people.head
                                : static_cast<HeadKind>(static_cast<int>(group.head) - 1),
                    .shift = clockHour(group.shift),
                    .reliefs = IdVector<ActivityId, PerNeed<double>>(scenario_.activities.size())};
    if (profile.head == HeadKind::Routine)
        profile.schedule = findNamed(scenario_.schedules,
                                     group.schedule.empty() ? scenario_.people.schedule : group.schedule);
    for (const NeedId id : scenario_.needs.ids()) {
        const Need& need = scenario_.needs[id];
        profile.dynamics.add(
            shapedLike(id, profile.shift, earlier).withRatesOf(need, group.growth.of(need.name)));
        profile.thresholds[id] = need.threshold * group.threshold.of(need.name);
    }
    for (const ActivityId id : scenario_.activities.ids()) {
        const Activity& activity = scenario_.activities[id];
        profile.weights[id] = activity.weight * group.weight.of(activity.name);
        profile.wanted[id.index()] = profile.weights[id] > 0;
        for (const Effect& effect : advertisements_[id].effects)
            profile.reliefs[id][effect.need] =
                effect.relief * group.relief.of(scenario_.needs[effect.need].name);
    }
    return profile;
}

} // namespace workaday
