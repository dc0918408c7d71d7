// A read-only view of one person at one time. Heads decide from it, and the window shows it.
#pragma once

#include "mind/commons.h"
#include "mind/memory.h"
#include "mind/scorer.h"
#include "mind/situation.h"
#include "mind/world.h"
#include "routing/route.h"

#include <span>

namespace workaday {

inline const PerNeed<double>& reliefsIn(const Situation& situation, const Profile& profile) {
    static constexpr PerNeed<double> kNone;
    return situation.leg == Leg::Doing ? profile.reliefs[situation.activity] : kNone;
}

/// Refers to state that it does not own, and holds only until the person's next event.
class Person {
public:
    Person(const World& world, PersonId id, const Situation& situation, std::span<const float> stampedNeeds,
           Time now, std::span<const Visit> visits = {}, const Memory* memory = nullptr,
           const Commons* commons = nullptr)
        : world_(world), profile_(world.profileOf(id)), id_(id), situation_(situation),
          stampedNeeds_(stampedNeeds), visits_(visits), memory_(memory), commons_(commons),
          sinceStamp_(situation.stamped, now) {}

    const World& world() const { return world_; }
    PersonId id() const { return id_; }
    const Situation& situation() const { return situation_; }
    const Population::Particulars& particulars() const { return world_.population().particularsOf(id_); }
    const Profile& profile() const { return profile_; }
    /// The latest first, and then empty slots.
    std::span<const Visit> visits() const { return visits_; }
    // All three are null in a city without commons.
    const Memory* memory() const { return memory_; }
    const Commons* commons() const { return commons_; }
    const Standing* standing() const { return commons_ ? &commons_->standingOf(id_) : nullptr; }
    std::string name() const;
    Time now() const { return sinceStamp_.to(); }
    /// Views them at another time before their next event.
    void moveTo(Time time) { sinceStamp_.endAt(time); }

    double need(NeedId id) const { return needAfter(sinceStamp_, id); }
    /// The level that the need will have if nothing happens to the person before then.
    double needAt(NeedId id, Time time) const { return needAfter({situation_.stamped, time}, id); }
    /// Per hour. Zero if what they are doing does not outweigh the need's growth all day.
    double steadyFallAt(NeedId id, Time time) const {
        return profile_.dynamics[id].steadyFallAt(time, conditionsOf(id));
    }
    /// Per hour, until their next event.
    double fastestRise(NeedId id) const { return profile_.dynamics[id].fastestRise(conditionsOf(id)); }
    double threshold(NeedId id) const { return world_.model().thresholdAt(profile_, id, now()); }

    /// Calls `use` with each need and its level. That is faster than asking one by one.
    template <typename Use>
    void forEachNeed(Use use) const {
        const PerNeed<double>& reliefs = reliefsIn(situation_, profile_);
        const float* growthFactors = world_.population().growthFactorsOf(id_);
        for (std::size_t index = 0; const NeedDynamics& dynamics : profile_.dynamics) {
            const NeedId id(index);
            use(id,
                dynamics.levelAfter(sinceStamp_, stampedNeeds_[index], {growthFactors[index], reliefs[id]}));
            ++index;
        }
    }

    Outlook outlook() const;
    /// Brings an outlook of theirs to this time.
    void update(Outlook& outlook) const;
    Prospect prospect(ActivityId activity, Destination destination) const;

    /// Whether they wait for the city, and do not think. Among cars, that goes for walkers too.
    bool isHeld() const { return situation_.isHeld() || (situation_.isWalking() && world_.roadMap()); }
    /// Where the walk under way leads: to their car, or else to where they are heading.
    PlaceId walkGoal() const {
        return memory_ && memory_->outing.car ? memory_->outing.car : situation_.place;
    }

    /// Their place's or tower's door, where a driver set out, or how far they have come. For a walker this
    /// finds the route, so ask once.
    Spot spot() const;
    /// Of the walk under way. It needs no path.
    Millimetres distanceLeft() const;
    /// No less than that, and mostly known from the walk's time alone.
    Millimetres mostDistanceLeft() const;
    /// The path of the walk under way.
    Route route() const;

    Duration timeToWalk(Millimetres distance) const;
    /// From door to door, without the way inside any tower.
    Millimetres streetDistance(PlaceId place, Spot from) const;
    /// The way inside towers counts as the distance that takes as long to walk.
    Destination destination(PlaceId place, Spot from) const {
        return {place, streetDistance(place, from) + (world_.hasTowers() ? distanceIndoors(place) : 0)};
    }

    /// Zero where a seat is free, or theirs.
    Duration expectedWaitAt(PlaceId place) const;
    /// Whether they have a seat at a place that has a service time.
    bool isBeingServed() const;
    /// Whether they keep away because they lately got no seat there; or from every place that can be full,
    /// after more such tries than they remember. Only in a city with commons.
    bool avoids(PlaceId place) const;
    /// False also for a place that has no tenant, or that they avoid.
    bool isOpenOnArrival(ActivityId activity, Destination destination) const;
    /// The places where they could do the activity on arriving: the nearest public ones, and their own.
    Destinations destinationsFor(ActivityId activity, Spot from) const;

private:
    Millimetres distanceIndoors(PlaceId place) const;
    void addIfOpen(Destinations& found, ActivityId activity, const World::Outlets& outlets,
                   Destination near) const;
    NeedDynamics::Conditions conditionsOf(NeedId id) const {
        return {world_.population().growthFactor(id_, id), reliefsIn(situation_, profile_)[id]};
    }
    double needAfter(const Interval& interval, NeedId id) const {
        return profile_.dynamics[id].levelAfter(interval, stampedNeeds_[id.index()], conditionsOf(id));
    }

    const World& world_;
    const Profile& profile_;
    PersonId id_;
    const Situation& situation_;
    std::span<const float> stampedNeeds_;
    std::span<const Visit> visits_;
    const Memory* memory_;
    const Commons* commons_;
    Interval sinceStamp_;
};

} // namespace workaday
