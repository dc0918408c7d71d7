#include "sim/steward/walks.h"

#include "sim/steward/drives.h"
#include "sim/steward/streets.h"
#include "traffic/crossing_rules.h"

namespace workaday {

void Walks::begin(const Settlement& at, PersonId id, Spot from, Setout setout) {
    setOff(at, id, from, setout);
    goOn(at, id);
}

void Walks::setOff(const Settlement& at, PersonId id, Spot from, Setout setout) {
    const Situation trip = at.people.situationOf(id);
    const Route route =
        at.world().router().route(from, at.world().doorwayOf(setout.car ? setout.car : trip.place).door);
    const Duration duration = at.held(id).timeToWalk(route.walkedLength(at.world().city().walks));
    at.happen(EventKind::WalkedOut, id, trip.place, trip.activity, detailOf(setout),
              {from, std::max(Duration(1), duration)});
    plan(at.held(id), route);
}

void Walks::plan(const Person& person, const Route& route) {
    const WalkGraph& walks = person.world().city().walks;
    const Situation& situation = person.situation();
    const double whole = std::max(1, route.walkedLength(walks));
    const auto timeAfter = [&](Millimetres walked) {
        return situation.since + durationOf(walked / whole, situation.walk.duration);
    };
    std::vector<Traverse>& ahead = ahead_[person.id()];
    ahead.clear();
    for (Millimetres walked = 0; const Route::Stretch& stretch : route.stretches) {
        const Millimetres before =
            std::exchange(walked, walked + walks.edges[stretch.edge].walked(stretch.extent()));
        if (const CrossingId crossing = roads_.network.crossingOn(stretch.edge); crossing && walked > before)
            ahead.push_back({timeAfter(before), timeAfter(walked), crossing, stretch});
    }
    std::ranges::reverse(ahead);
}

void Walks::goOn(const Settlement& at, PersonId id) {
    const auto walker = ahead_.find(id);
    if (walker == ahead_.end())
        return;
    const Situation walk = at.people.situationOf(id);
    std::vector<Traverse>& ahead = walker->second;
    while (!ahead.empty() && ahead.back().reached <= at.now) {
        const Traverse next = ahead.back();
        if (askToCross(next.crossing, {}, next.left - next.reached, roads_, at.now)) {
            stepOut(at, id);
            continue;
        }
        ahead_.erase(walker);
        waiting_.insert(id);
        at.happen(EventKind::Waited, id, walk.place, walk.activity, 0,
                  {{next.stretch.edge, next.stretch.from}, {}});
        return at.streets->keepStepping(at);
    }
    if (!ahead.empty() || walk.arrival() > at.now)
        return at.lookAgainAt(ahead.empty() ? walk.arrival() : ahead.back().reached, id);
    ahead_.erase(walker);
    endWalk(at, id);
}

void Walks::stepOut(const Settlement& at, PersonId id) {
    std::vector<Traverse>& ahead = ahead_[id];
    const auto [reached, left, crossing, stretch] = ahead.back();
    ahead.pop_back();
    const WalkGraph& walks = at.world().city().walks;
    occupy(crossing, left, roads_);
    std::erase_if(crossers_, [&](const Crosser& crosser) { return crosser.until < at.now; });
    crossers_.push_back({id, reached, left, walks.pointOf({stretch.edge, stretch.from}),
                         walks.pointOf({stretch.edge, stretch.to})});
}

void Walks::letWaitersCross(const Settlement& at) {
    for (const PersonId id : std::vector(waiting_.begin(), waiting_.end())) {
        const Person person = at.held(id);
        const Spot kerb = person.situation().walk.from;
        const Edge& edge = at.world().city().walks.edges[kerb.edge];
        const CrossingId crossing = roads_.network.crossingOn(kerb.edge);
        if (!askToCross(crossing, at.now - person.situation().since,
                        person.timeToWalk(edge.walked(edge.length)), roads_, at.now))
            continue;
        waiting_.erase(id);
        setOff(at, id, kerb, {Mode::NoCar, person.memory()->outing.car});
        if (const std::vector<Traverse>& ahead = ahead_[id];
            !ahead.empty() && ahead.back().crossing == crossing)
            stepOut(at, id);
        goOn(at, id);
    }
}

void Walks::reconsider(const Settlement& at) {
    ahead_.clear();
    waiting_.clear();
    crossers_.clear();
    for (const PersonId id : at.world().population().ids()) {
        const Situation& situation = at.people.situationOf(id);
        if (situation.leg == Leg::Waiting)
            waiting_.insert(id);
        // Those who set off in this window have yet to make their claim.
        if (!situation.isWalking() || situation.since >= at.now)
            continue;
        plan(at.held(id), at.held(id).route());
        const std::vector<Traverse>& ahead = ahead_[id];
        while (!ahead.empty() && ahead.back().reached < at.now)
            stepOut(at, id);
        at.lookAgainAt(ahead.empty() ? situation.arrival() : ahead.back().reached, id);
    }
}

void Walks::addCrossers(Time time, std::vector<Body>& bodies) const {
    for (const auto& [person, since, until, from, to] : crossers_)
        if (since <= time && time < until)
            bodies.push_back(bodyOnFoot(static_cast<std::uint32_t>(person.index()),
                                        lerp(from, to, countOf(time - since, until - since))));
}

} // namespace workaday
