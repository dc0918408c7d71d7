#include "analysis/trial.h"

namespace workaday {
namespace {

constexpr int kScanSteps = 500;
constexpr int kHalvings = 24;

using Obstacle = Verdict::Obstacle;

Outlook outlookOf(const Model& model, const Trial& trial) {
    const Scenario& scenario = model.scenario();
    Outlook outlook{model.profileOf(trial.group), Time(clockHour(trial.hour)), {}, {}};
    for (const NeedId need : scenario.needs.ids()) {
        std::optional<double> level;
        for (const Trial::Option& option : trial.options)
            if (model.advertisementOf(option.activity).served[need.index()])
                level = std::max(level.value_or(0), option.level);
        outlook.levels[need] = scenario.needs[need].enabled ? level.value_or(trial.otherLevels) : 0;
    }
    for (const TraitId trait : scenario.traits.ids())
        outlook.traits[trait] = (scenario.traits[trait].range.from + scenario.traits[trait].range.to) / 2;
    return outlook;
}

bool isOpenSomewhere(const Model& model, ActivityId activity, Time time) {
    for (const PlaceKindId kind : model.scenario().placeKinds.ids())
        if (isBuilt(model.scenario(), model.scenario().placeKinds[kind]) &&
            model.offersOf(kind)[activity.index()] && model.hoursOf(kind).contain(time))
            return true;
    return false;
}

Obstacle obstacleTo(const Model& model, const Outlook& outlook, const Prospect& prospect) {
    const ActivityId activity = prospect.activity;
    if (!model.isOffered(activity))
        return Obstacle::OfferedNowhere;
    if (outlook.profile.weights[activity] <= 0)
        return Obstacle::NoWeight;
    if (!isOpenSomewhere(model, activity, outlook.now + prospect.walk))
        return Obstacle::Closed;
    if (activitiesOnOffer(model, outlook, prospect.isUnderWay ? activity : ActivityId())[activity.index()])
        return Obstacle::None;
    const bool couldGoOn = activitiesOnOffer(model, outlook, activity)[activity.index()];
    return couldGoOn ? Obstacle::BelowThreshold : Obstacle::Satisfied;
}

Verdict::Marks mark(const Model& model, const Outlook& outlook, const Trial& trial,
                    const Trial::Option& option) {
    Prospect prospect{option.activity, durationOf(option.walkMinutes, kMinute),
                      option.walkMinutes * 60 * model.scenario().people.walkSpeed, option.isCurrent};
    for (const Trial::Option& either : trial.options)
        prospect.isUnderWay = prospect.isUnderWay || (either.isCurrent && either.activity == option.activity);
    Verdict::Marks marks{.obstacle = obstacleTo(model, outlook, prospect)};
    marks.score = score(model, outlook, prospect, &marks.terms);
    return marks;
}

} // namespace

Verdict weigh(const Model& model, const Trial& trial) {
    const Outlook outlook = outlookOf(model, trial);
    Verdict verdict;
    double best = scoreFloor(model);
    for (std::size_t index = 0; index < trial.options.size(); ++index) {
        const Verdict::Marks& marks = verdict.marks[index] =
            mark(model, outlook, trial, trial.options[index]);
        if (marks.isOnOffer() && marks.score > best) {
            best = marks.score;
            verdict.winner = index;
        }
    }
    return verdict;
}

std::optional<double> nearestChange(double from, Span range, const std::function<bool(double)>& hasChanged) {
    const double stride = (range.to - range.from) / kScanSteps;
    for (int step = 1; step <= kScanSteps; ++step) {
        for (const int direction : {1, -1}) {
            double same = from + direction * (step - 1) * stride;
            double changed = std::clamp(same + direction * stride, range.from, range.to);
            if (same < range.from || same > range.to || !hasChanged(changed))
                continue;
            for (int halving = 0; halving < kHalvings; ++halving) {
                const double middle = (same + changed) / 2;
                (hasChanged(middle) ? changed : same) = middle;
            }
            return changed;
        }
    }
    return std::nullopt;
}

} // namespace workaday
