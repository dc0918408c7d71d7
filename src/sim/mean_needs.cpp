#include "sim/mean_needs.h"

#include "base/threads.h"
#include "record/outsiders.h"

namespace workaday {
namespace {

/// People are taken so many at a time, so that what all their needs share stays in the nearest cache.
constexpr std::size_t kBatch = 256;

/// What is the same for all of one person's needs.
struct Stamp {
    Interval::Position position;
    double hoursAgo;
    const PerNeed<double>* reliefs;
    PersonId person;
};

double sumOfNeed(const People& people, Time time, const Profile& profile, NeedId need,
                 std::span<const Stamp> stamps) {
    const NeedDynamics::Until dynamics(profile.dynamics[need], time);
    const std::size_t needCount = profile.dynamics.size();
    const float* levels = people.stampedNeeds().data() + need.index();
    const float* growthFactors = people.world().population().growthFactorsOf(PersonId(0)) + need.index();
    double sum = 0;
    bool doesAnyTurn = false;
    for (const Stamp& stamp : stamps) {
        const std::size_t row = stamp.person.index() * needCount;
        const NeedDynamics::Conditions conditions{growthFactors[row], (*stamp.reliefs)[need]};
        if (dynamics.movesOneWay(conditions))
            sum += dynamics.levelFrom(stamp.position, stamp.hoursAgo, levels[row], conditions);
        else
            doesAnyTurn = true;
    }
    // Apart, since a call would keep the loop above from holding its values in registers.
    if (doesAnyTurn)
        for (const Stamp& stamp : stamps)
            if (!dynamics.movesOneWay(
                    {growthFactors[stamp.person.index() * needCount], (*stamp.reliefs)[need]}))
                sum += people.at(stamp.person, time).need(need);
    return sum;
}

PerNeed<double> sumsOver(const People& people, Time time, std::size_t first, std::size_t end) {
    const World& world = people.world();
    PerNeed<double> sums;
    std::array<Stamp, kBatch> stamps;
    // The last stands for those in no group.
    for (std::size_t index = 0, groups = world.scenario().groups.size(); index <= groups; ++index) {
        const GroupId group = index < groups ? GroupId(index) : GroupId();
        const Profile& profile = world.model().profileOf(group);
        for (std::size_t next = first; next < end;) {
            std::size_t count = 0;
            for (; next < end && count < kBatch; ++next) {
                stamps[count].person = PersonId(next);
                count += world.population().particularsOf(PersonId(next)).group == group &&
                                 !isOutside(people, PersonId(next))
                             ? 1
                             : 0;
            }
            const std::span batch = std::span(stamps).first(count);
            for (Stamp& stamp : batch) {
                const Situation& situation = people.situationOf(stamp.person);
                stamp.position = Interval::locate(situation.stamped);
                stamp.hoursAgo =
                    static_cast<double>((time - situation.stamped).count()) * (1.0 / kHour.count());
                stamp.reliefs = &reliefsIn(situation, profile);
            }
            for (const NeedId need : profile.dynamics.ids())
                sums[need] += sumOfNeed(people, time, profile, need, batch);
        }
    }
    return sums;
}

} // namespace

PerNeed<float> meanNeeds(const People& people, Time time) {
    const std::size_t count = people.world().population().size();
    std::vector<PerNeed<double>> parts(count / kStretch + 1);
    shareOutStretches(count, [&](std::size_t first, std::size_t end) {
        parts[first / kStretch] = sumsOver(people, time, first, end);
    });
    const Commons* commons = people.commons();
    const auto outside = commons ? std::ranges::count(commons->standings, true, &Standing::isOutside) : 0;
    const std::size_t inside = count - static_cast<std::size_t>(outside);
    PerNeed<float> means;
    for (const NeedId need : means.ids()) {
        double sum = 0;
        for (const PerNeed<double>& part : parts)
            sum += part[need];
        means[need] = static_cast<float>(sum / static_cast<double>(std::max<std::size_t>(1, inside)));
    }
    return means;
}

} // namespace workaday
