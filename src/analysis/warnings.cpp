#include "analysis/warnings.h"

#include "base/phrase.h"

namespace workaday {
namespace {

/// For how long each day some built place offers one of the activities.
double hoursOpen(const Model& model, ActivitySet activities) {
    int minutes = 0;
    for (int minute = 0; minute < kMinutesPerDay; ++minute) {
        bool isOpen = false;
        for (const PlaceKindId kind : model.scenario().placeKinds.ids())
            isOpen = isOpen || (model.scenario().placeKinds[kind].isBuilt() &&
                                (model.offersOf(kind) & activities).any() &&
                                model.hoursOf(kind).contain(Time(minute * kMinute)));
        minutes += isOpen ? 1 : 0;
    }
    return minutes / 60.0;
}

/// Checks the needs as they are for one group, or for those in none.
class NeedsReview {
public:
    NeedsReview(const Model& model, GroupId group)
        : model_(model), scenario_(model.scenario()), profile_(model.profileOf(group)), group_(group) {}

    /// Each need's first fault only; those in `known` are passed over, and those found are added to it.
    void findFaults(NeedSet& known, std::vector<Problem>& found) {
        for (const NeedId need : scenario_.needs.ids()) {
            const std::optional<Problem> fault = faultOf(need);
            if (fault && !known[need.index()])
                found.push_back(forGroup(*fault));
            known[need.index()] = known[need.index()] || fault;
        }
    }

    /// After findFaults.
    std::optional<Problem> findOverload() const {
        double total = 0;
        for (const double hours : hoursFor_.items)
            total += hours;
        if (total <= 24)
            return {};
        return forGroup(
            {{keyOf(longest_, "growth"), keyOf(longest_, "relief")},
             say("The needs take {:.1f} hours a day before any walking, so some will never be met. "
                 "The most, {:.1f}, go to {}.",
                 total, longestHours_, scenario_.needs[longest_].name)});
    }

private:
    Key keyOf(NeedId need, const char* field) const {
        const std::string& name = scenario_.needs[need].name;
        return group_ ? Key{"groups", scenario_.groups[group_].name, field, name} : Key{"needs", name, field};
    }

    Problem forGroup(Problem problem) const {
        if (group_)
            problem.message = say("Among {}: {}", scenario_.groups[group_].name, problem.message);
        return problem;
    }

    bool isEverPastThreshold(NeedId need) const {
        for (int minute = 0; minute < kMinutesPerDay; minute += 5)
            if (model_.thresholdAt(profile_, need, Time(minute * kMinute)) < 1)
                return true;
        return false;
    }

    std::optional<Problem> faultOf(NeedId id) {
        const Need& need = scenario_.needs[id];
        const double daily = profile_.dynamics[id].growthOver({startOfDay(1), startOfDay(2)});
        if (!need.enabled || (group_ && daily == 0))
            return {};
        ActivitySet remedies;
        ActivityId fastest;
        for (const ActivityId activity : scenario_.activities.ids()) {
            if (!model_.isOffered(activity) || !model_.advertisementOf(activity).served[id.index()])
                continue;
            remedies.set(activity.index());
            if (!fastest || profile_.reliefs[activity][id] > profile_.reliefs[fastest][id])
                fastest = activity;
        }
        if (!fastest)
            return Problem{
                {{"needs", need.name, "activity"}},
                need.activity.empty()
                    ? say("No open place relieves {}. Choose an activity for it.", need.name)
                    : say("No open place relieves {}. Add a kind of place that offers {}, or let one "
                          "that is built offer it too.",
                          need.name, need.activity)};

        const double relief = profile_.reliefs[fastest][id];
        const double growth = daily / countOf(DailyHours(need.hours).length(), kHour);
        if (relief <= growth + 1e-12)
            return Problem{
                {keyOf(id, "relief"), keyOf(id, "growth")},
                say("The relief of {}, {:.3g} an hour, is no faster than its growth, {:.3g}, so it will "
                    "hardly ever be satisfied.",
                    need.name, relief, growth)};
        if (!isEverPastThreshold(id))
            return Problem{{keyOf(id, "threshold")},
                           say("No need rises above 1, so {} will never pass its threshold.", need.name)};

        const double hours = daily / relief;
        hoursFor_[fastest] = std::max(hoursFor_[fastest], hours);
        if (hours > longestHours_) {
            longestHours_ = hours;
            longest_ = id;
        }
        if (const double open = hoursOpen(model_, remedies); hours > open)
            return Problem{
                {keyOf(id, "relief")},
                say("To relieve {} takes {:.1f} hours a day, but its places are open for only {:.1f}.",
                    need.name, hours, open)};
        return {};
    }

    const Model& model_;
    const Scenario& scenario_;
    const Profile& profile_;
    GroupId group_;
    /// An activity relieves all its needs at once, so the slowest counts.
    PerActivity<double> hoursFor_;
    NeedId longest_;
    double longestHours_ = 0;
};

void reviewNeeds(const Model& model, std::vector<Problem>& found) {
    NeedSet commonFaults;
    NeedsReview common(model, {});
    common.findFaults(commonFaults, found);
    const std::optional<Problem> commonOverload = common.findOverload();
    if (commonOverload)
        found.push_back(*commonOverload);

    for (const GroupId group : model.scenario().groups.ids()) {
        NeedSet faults = commonFaults;
        NeedsReview review(model, group);
        review.findFaults(faults, found);
        if (const std::optional<Problem> overload = review.findOverload(); overload && !commonOverload)
            found.push_back(*overload);
    }
}

void reviewUnused(const Model& model, std::vector<Problem>& found) {
    const Scenario& scenario = model.scenario();
    for (const PlaceKindId id : scenario.placeKinds.ids()) {
        const PlaceKind& kind = scenario.placeKinds[id];
        if (!kind.isBuilt())
            found.push_back({{{"places", kind.name, "centre"}},
                             say("No {} is built. Give it a weight in some zone.", kind.name)});
        else if (kind.role != PlaceRole::Home && model.offersOf(id).none())
            found.push_back({{{"places", kind.name, "activity"}},
                             say("Nobody will go to a {}, because it offers nothing.", kind.name)});
    }
    for (const Consideration& consideration : scenario.considerations)
        if (consideration.input == Stimulus::Trait && consideration.trait.empty())
            found.push_back({{{"considerations", consideration.name, "trait"}},
                             say("The input of {} is always 0. Choose a trait for it.", consideration.name)});
}

} // namespace

std::vector<Problem> findWarnings(const Model& model) {
    std::vector<Problem> found;
    reviewNeeds(model, found);
    reviewUnused(model, found);
    return found;
}

} // namespace workaday
