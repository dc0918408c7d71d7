// A scenario's needs, activities, groups and considerations, with names resolved to ids. It needs no city.
#pragma once

#include "mind/daily_hours.h"
#include "mind/need_dynamics.h"
#include "mind/routines.h"
#include "scenario/floor_plan.h"

#include <bitset>

namespace workaday {

using NeedSet = std::bitset<kMostNeeds>;
using ActivitySet = std::bitset<kMostActivities>;

/// What an activity does to a need that is switched on.
struct Effect {
    NeedId need;
    /// Per hour, and negative if it worsens the need.
    double relief = 0;
    /// As a share of the fastest relief that the city offers for the need, within −1 and 1.
    double potency = 0;
    /// Whether it is the need's own activity. If not, this is a side effect.
    bool isOwn = false;
};

struct Criterion {
    ConsiderationId consideration;
    NeedId need;
    TraitId trait;
};

/// What an activity promises to everyone.
struct Advertisement {
    std::vector<Effect> effects;
    /// The needs that people take it up for: those whose own activity it is, and those for which its
    /// potency is at least a half.
    NeedSet served;
    /// It serves no need, and is always on offer because it has considerations of its own.
    bool isPastime = false;
    std::vector<Criterion> criteria;
    PerTrait<double> sway;
};

/// What holds for everyone in one group, or in none.
struct Profile {
    HeadKind head{};
    /// None for the timetable, and under any head but the routine.
    ScheduleId schedule;
    /// How much later their day runs.
    Duration shift{};
    IdVector<NeedId, NeedDynamics> dynamics;
    /// Before the curve over the day.
    PerNeed<double> thresholds;
    PerActivity<double> weights;
    /// Those with any weight.
    ActivitySet wanted;
    IdVector<ActivityId, PerNeed<double>> reliefs;
};

class Model {
public:
    /// The scenario must be valid. It shares what tables it can with an earlier model of the same entries.
    explicit Model(Scenario scenario, const Model* earlier = nullptr);

    const Scenario& scenario() const { return scenario_; }
    const Advertisement& advertisementOf(ActivityId activity) const { return advertisements_[activity]; }
    const Profile& profileOf(GroupId group) const { return profiles_[group ? group.index() + 1 : 0]; }
    double thresholdAt(const Profile& profile, NeedId need, Time time) const {
        return curvedThresholds_[need.index()] ? curvedThresholdAt(profile, need, time)
                                               : profile.thresholds[need];
    }
    ActivitySet activitiesServing(NeedId need) const { return serving_[need]; }
    ActivitySet pastimes() const { return pastimes_; }
    /// None if it has none.
    ActivityId ownActivityOf(NeedId need) const { return ownActivities_[need]; }

    ActivitySet offersOf(PlaceKindId kind) const { return offers_[kind]; }
    const DailyHours& hoursOf(PlaceKindId kind) const { return hours_[kind]; }
    /// Whether a kind of place that is built offers it.
    bool isOffered(ActivityId activity) const { return offered_[activity.index()]; }
    /// Whether a kind of place with that role offers it.
    bool isOfferedAs(PlaceRole role, ActivityId activity) const {
        return offeredByRole_[static_cast<std::size_t>(role)][activity.index()];
    }

    const Routines& routines() const { return routines_; }
    /// How many visits each person remembers: none, unless a score uses them.
    std::size_t visitsKept() const { return visitsKept_; }
    /// About what it holds besides what it shares.
    std::size_t bytes() const;

private:
    double curvedThresholdAt(const Profile& profile, NeedId need, Time time) const;
    double reliefOf(ActivityId activity, NeedId need) const;
    void resolvePlaces();
    void resolveEffects(NeedId need);
    void resolveConsiderations();
    NeedDynamics shapedLike(NeedId need, Duration shift, const Model* earlier);
    Profile profileFor(const Group& group, const Model* earlier);

    Scenario scenario_;
    Routines routines_{scenario_};
    NeedSet curvedThresholds_;
    PerNeed<ActivitySet> serving_;
    ActivitySet pastimes_;
    PerNeed<ActivityId> ownActivities_;
    IdVector<ActivityId, Advertisement> advertisements_;
    /// First for those in no group, then for each group.
    std::vector<Profile> profiles_;
    IdVector<PlaceKindId, ActivitySet> offers_;
    IdVector<PlaceKindId, DailyHours> hours_;
    ActivitySet offered_;
    std::array<ActivitySet, 4> offeredByRole_;
    std::size_t visitsKept_ = 0;
    std::size_t ownShapes_ = 0;
};

} // namespace workaday
