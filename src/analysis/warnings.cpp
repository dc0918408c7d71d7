#include "analysis/warnings.h"

#include "analysis/loose_ends.h"
#include "base/phrase.h"

namespace workaday {
namespace {

/// Enough for hours that worsen each other's needs to settle.
constexpr int kSettlingRounds = 100;

/// Checks the needs as they are for one group, or for those in none. With `own`, a kind of home or workplace,
/// it checks them for the people who have that kind, and so no other of its role.
class NeedsReview {
public:
    NeedsReview(const Model& model, GroupId group, PlaceKindId own = {})
        : model_(model), scenario_(model.scenario()), profile_(model.profileOf(group)), group_(group),
          own_(own) {
        for (const PlaceKindId id : scenario_.placeKinds.ids()) {
            const PlaceKind& kind = scenario_.placeKinds[id];
            if (isBuilt(scenario_, kind) &&
                (!own || id == own || kind.role != scenario_.placeKinds[own].role)) {
                kinds_.push_back(id);
                offered_ |= model.offersOf(id);
            }
        }
    }

    /// Each need's first fault only; those in `known` are passed over, and those found are added to it.
    void findFaults(NeedSet& known, std::vector<Problem>& found) {
        for (const NeedId need : scenario_.needs.ids()) {
            const std::optional<Problem> fault = faultOf(need);
            if (fault && !known[need.index()])
                found.push_back(forWhom(*fault));
            known[need.index()] = known[need.index()] || fault;
        }
    }

    /// After findFaults.
    std::optional<Problem> findOverload() const {
        // An activity relieves all its needs at once, so the slowest counts.
        PerActivity<double> hoursFor;
        NeedId longest;
        double longestHours = 0;
        for (int round = 0; round < kSettlingRounds; ++round) {
            for (const Demand& demand : demands_) {
                const double hours = (demand.daily + worsening(demand.need, hoursFor)) /
                                     profile_.reliefs[demand.remedy][demand.need];
                hoursFor[demand.remedy] = std::max(hoursFor[demand.remedy], hours);
                if (hours > longestHours) {
                    longestHours = hours;
                    longest = demand.need;
                }
            }
        }
        double total = 0;
        for (const double hours : hoursFor.items)
            total += hours;
        if (total <= 24)
            return {};
        Problem problem{
            {keyOf(longest, "growth"), keyOf(longest, "relief")},
            say("The needs take {:.1f} hours a day before any walking, so some will never be met. "
                "The most, {:.1f}, go to {}.",
                total, longestHours, scenario_.needs[longest].name)};
        if (const double added = worsening(longest, hoursFor); added > 0)
            problem.message = say("{} Activities that worsen it add {:.3g} a day.", problem.message, added);
        return forWhom(problem);
    }

private:
    /// A need's growth in a day, and the activity that relieves it fastest.
    struct Demand {
        NeedId need;
        double daily = 0;
        ActivityId remedy;
    };

    /// What a day of these activities adds to the need.
    double worsening(NeedId need, const PerActivity<double>& hoursFor) const {
        double added = 0;
        for (const ActivityId activity : scenario_.activities.ids())
            added += std::max(0.0, -profile_.reliefs[activity][need]) * std::min(hoursFor[activity], 24.0);
        return added;
    }

    /// For how long each day some place offers one of the activities.
    double hoursOpen(ActivitySet activities) const {
        int minutes = 0;
        for (int minute = 0; minute < kMinutesPerDay; ++minute) {
            const auto isOpen = [&](PlaceKindId kind) {
                return (model_.offersOf(kind) & activities).any() &&
                       model_.hoursOf(kind).contain(Time(minute * kMinute));
            };
            minutes += std::ranges::any_of(kinds_, isOpen) ? 1 : 0;
        }
        return minutes / 60.0;
    }

    Key keyOf(NeedId need, const char* field) const {
        const std::string& name = scenario_.needs[need].name;
        return group_ ? Key{"groups", scenario_.groups[group_].name, field, name} : Key{"needs", name, field};
    }

    Problem forWhom(Problem problem) const {
        if (own_) {
            const PlaceKind& kind = scenario_.placeKinds[own_];
            problem.keys.insert(problem.keys.begin(), {"places", kind.name, "activity"});
            problem.message =
                kind.role == PlaceRole::Home
                    ? say("Among those whose home is of the kind {}: {}", kind.name, problem.message)
                    : say("Among those whose workplace is of the kind {}: {}", kind.name, problem.message);
        }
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
        ActivityId unwanted;
        for (const ActivityId activity : scenario_.activities.ids()) {
            if (!offered_[activity.index()] || !model_.advertisementOf(activity).served[id.index()])
                continue;
            if (profile_.head == HeadKind::Needs && profile_.weights[activity] <= 0) {
                unwanted = activity;
                continue;
            }
            remedies.set(activity.index());
            if (!fastest || profile_.reliefs[activity][id] > profile_.reliefs[fastest][id])
                fastest = activity;
        }
        if (!fastest && unwanted) {
            const std::string& name = scenario_.activities[unwanted].name;
            return Problem{{group_ && scenario_.activities[unwanted].weight > 0
                                ? Key{"groups", scenario_.groups[group_].name, "weight", name}
                                : Key{"activities", name, "weight"}},
                           say("Nobody will relieve {}, because the weight of {} is 0.", need.name, name)};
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
        demands_.push_back({id, daily, fastest});
        if (const double open = hoursOpen(remedies); hours > open)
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
    PlaceKindId own_;
    /// The kinds of place that these people can use, and what those offer.
    std::vector<PlaceKindId> kinds_;
    ActivitySet offered_;
    std::vector<Demand> demands_;
};

void reviewNeeds(const Model& model, std::vector<Problem>& found) {
    NeedSet commonFaults;
    NeedsReview common(model, {});
    common.findFaults(commonFaults, found);
    const std::optional<Problem> commonOverload = common.findOverload();
    if (commonOverload)
        found.push_back(*commonOverload);

    const auto reviewSome = [&](NeedsReview review) {
        NeedSet faults = commonFaults;
        review.findFaults(faults, found);
        if (const std::optional<Problem> overload = review.findOverload(); overload && !commonOverload)
            found.push_back(*overload);
    };
    const Scenario& scenario = model.scenario();
    for (const GroupId group : scenario.groups.ids())
        if (model.profileOf(group).head != HeadKind::Rules)
            reviewSome({model, group});
    for (const PlaceKindId kind : scenario.placeKinds.ids())
        if (const PlaceRole role = scenario.placeKinds[kind].role;
            (role == PlaceRole::Home || role == PlaceRole::Workplace) &&
            isBuilt(scenario, scenario.placeKinds[kind]))
            reviewSome({model, {}, kind});
}

} // namespace

std::vector<Problem> findWarnings(const Model& model) {
    std::vector<Problem> found;
    // Rules may relieve needs in any way that they like.
    if (model.scenario().people.head != HeadKind::Rules)
        reviewNeeds(model, found);
    findLooseEnds(model, found);
    return found;
}

} // namespace workaday
