#include "sim/flow/usual_trips.h"

#include "base/dice.h"
#include "mind/journey.h"

namespace workaday {
namespace {

/// How often a need climbs from being satisfied to its threshold, and is brought down again.
double timesADay(const World& world, PersonId person, NeedId id) {
    const Scenario& scenario = world.scenario();
    const Need& need = scenario.needs[id];
    const GroupId group = world.population().particularsOf(person).group;
    const double growth = need.growth * world.population().growthFactor(person, id) *
                          (group ? scenario.groups[group].growth.of(need.name) : 1);
    if (!need.enabled || growth <= 0)
        return 0;
    constexpr double kLeastRise = 0.05;
    const double rise =
        std::max(kLeastRise, world.profileOf(person).thresholds[id] - scenario.needsHead.satisfied);
    const double hoursOfOne = rise / growth + rise / std::max(need.relief - growth, growth);
    return countOf(lengthOf(need.hours), kHour) / hoursOfOne;
}

bool hasJobInRoutine(const World& world, PersonId person, PlaceId job) {
    const Profile& profile = world.profileOf(person);
    if (profile.head != HeadKind::Routine && profile.head != HeadKind::Timetable)
        return false;
    return std::ranges::any_of(
        world.model().routines().weekOf(profile.schedule).spans, [&](const Routines::Entry& span) {
            return (span.activity && world.offersAt(job)[span.activity.index()]) ||
                   std::ranges::count(span.program, Task::Where::Job, &Task::where) > 0;
        });
}

/// None if no public place offers it.
PlaceId nearestFor(const World& world, ActivityId activity, PlaceId from) {
    Destination nearest{{}, kUnreachable};
    for (const World::Outlets& outlets : world.outletsFor(activity))
        if (const Destinations near = outlets.nearest->from(world.doorwayOf(from).door);
            near.size() > 0 && near.begin()->distance < nearest.distance)
            nearest = *near.begin();
    return nearest.place;
}

} // namespace

void findUsualTrips(const World& world, PersonId person, std::vector<UsualTrip>& trips) {
    trips.clear();
    const Population::Particulars& own = world.population().particularsOf(person);
    if (own.isHomeless)
        return;
    const auto offers = [&](PlaceId place, ActivityId activity) {
        return place && world.offersAt(place)[activity.index()];
    };
    PerNeed<double> times;
    bool works = own.workplace && hasJobInRoutine(world, person, own.workplace);
    for (const NeedId need : world.scenario().needs.ids()) {
        const ActivityId activity = world.model().ownActivityOf(need);
        times[need] = activity && !offers(own.home, activity) ? timesADay(world, person, need) : 0;
        if (times[need] > 0 && offers(own.workplace, activity)) {
            works = true;
            times[need] = 0;
        }
    }

    const bool hasCar = world.roadMap() && ownsCar(person, world);
    const auto add = [&](PlaceId from, PlaceId to, double count) {
        if (to && world.doorwayOf(from).door != world.doorwayOf(to).door)
            trips.push_back({from, to, count, hasCar && wouldDrive(world, person, from, to)});
    };
    if (works)
        add(own.home, own.workplace, 1);
    for (const NeedId need : world.scenario().needs.ids()) {
        if (times[need] == 0)
            continue;
        const bool isFromJob =
            works &&
            Dice(world.scenario().seed, Purpose("usual start"), person.index(), need.index()).chance(0.5);
        const PlaceId from = isFromJob ? own.workplace : own.home;
        add(from, nearestFor(world, world.model().ownActivityOf(need), from), times[need]);
    }
}

} // namespace workaday
