#include "ui/document/someone_to_follow.h"

#include "base/dice.h"
#include "record/moment.h"

#include <utility>
#include <vector>

namespace workaday {
namespace {

/// How much there would be to see of someone, from the least.
enum class Promise { Gone, Away, Staying, Leaving, Travelling };

Promise promiseOf(const Situation& situation, const World& world) {
    if (situation.leg == Leg::Absent)
        return Promise::Gone;
    if (world.kindOf(situation.place).role == PlaceRole::Gate)
        return situation.isOnTheWay() ? Promise::Leaving : Promise::Away;
    return situation.isOnTheWay() ? Promise::Travelling : Promise::Staying;
}

} // namespace

PersonId someoneToFollow(const Moment& moment, PersonId current) {
    std::vector<PersonId> candidates;
    // The few who follow rules among the many who do not are what there is to see.
    std::pair best(false, Promise::Away);
    for (const PersonId person : moment.everyone()) {
        const Promise seen = promiseOf(moment.situationOf(person), moment.world());
        const std::pair promise(
            seen > Promise::Away && moment.world().profileOf(person).head == HeadKind::Rules, seen);
        if (person == current || promise < best)
            continue;
        if (std::exchange(best, promise) != promise)
            candidates.clear();
        candidates.push_back(person);
    }
    Dice dice(moment.time().time_since_epoch().count(), Purpose("someone to follow"), current.index());
    return candidates.empty() ? current : dice.oneOf(candidates);
}

} // namespace workaday
