#include "analysis/trial.h"

namespace workaday {
namespace {

constexpr int kScanSteps = 500;
constexpr int kHalvings = 24;

Verdict::Marks mark(const Model& model, const Trial& trial, const Trial::Option& option) {
    const Scenario& scenario = model.scenario();
    Outlook outlook{model.profileOf(trial.group), Time(clockHour(trial.hour)), {}, {}};
    for (const NeedId need : scenario.needs.ids()) {
        const bool isServed = model.advertisementOf(option.activity).served[need.index()];
        outlook.levels[need] = !scenario.needs[need].enabled ? 0
                               : isServed                    ? option.level
                                                             : trial.otherLevels;
    }
    for (const TraitId trait : scenario.traits.ids())
        outlook.traits[trait] = (scenario.traits[trait].range.from + scenario.traits[trait].range.to) / 2;

    const Prospect prospect{option.activity, durationOf(option.walkMinutes, kMinute),
                            option.walkMinutes * 60 * scenario.people.walkSpeed, option.isCurrent};
    const ActivityId underWay = option.isCurrent ? option.activity : ActivityId();
    Verdict::Marks marks{.isOnOffer = activitiesOnOffer(model, outlook, underWay)[option.activity.index()]};
    marks.score = score(model, outlook, prospect, &marks.terms);
    return marks;
}

} // namespace

Verdict weigh(const Model& model, const Trial& trial) {
    Verdict verdict;
    double best = scoreFloor(model);
    for (std::size_t index = 0; index < trial.options.size(); ++index) {
        const Verdict::Marks& marks = verdict.marks[index] = mark(model, trial, trial.options[index]);
        if (marks.isOnOffer && marks.score > best) {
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
