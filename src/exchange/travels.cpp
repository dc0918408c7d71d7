#include "exchange/travels.h"

#include "exchange/part_tracer.h"
#include "record/road_details.h"

#include <map>

namespace workaday {
namespace {

using Outcome = TracedTrip::Outcome;

/// In metres. Less is rounding.
constexpr double kShortestPart = 0.05;

class Tracer {
public:
    Tracer(const Record& record, Time start, PeopleSample sample, TravelListener& listener);

    Time time() const { return moment_.time(); }
    /// There must be no input before then, nor the start of a reel.
    void advanceTo(Time time);
    void end();

private:
    struct Traveller {
        TracedTrip trip;
        std::optional<PartTracer> part;
    };
    struct Resident {
        bool isInCity = false;
        /// It has no place while they are at none.
        Stay stay;
        ActivityId doing;
        Time doingSince;
    };

    void hear(const Event& event);
    void see(const Sample& sample);
    void followInput();
    void beginLeg(PersonId person, const Situation& situation, PlaceId walkGoal, Time time);
    void beginPassage(VehicleId vehicle, Time time);
    void endPart(Traveller& traveller, Time time);
    void endTrip(VehicleId vehicle, Time time, Outcome outcome);
    void endDoing(Resident& resident, Time time);
    void endStay(Resident& resident, Time time, bool isLast);

    const Record& record_;
    PeopleSample sample_;
    TravelListener& listener_;
    /// While events are heard, it is already at the end of their batch.
    Moment moment_;
    std::shared_ptr<const World> world_;
    IdVector<PersonId, Resident> residents_;
    std::map<VehicleId, Traveller> travellers_;
    std::vector<Event> events_;
};

Tracer::Tracer(const Record& record, Time start, PeopleSample sample, TravelListener& listener)
    : record_(record), sample_(sample), listener_(listener), moment_(record.momentAt(start)),
      world_(moment_.sharedWorld()), residents_(world_->population().size()) {
    listener_.enter(world_, start);
    for (const PersonId person : moment_.everyone())
        if (sample_.has(person))
            beginLeg(person, moment_.situationOf(person), moment_.person(person).walkGoal(), start);
    for (const Sample& vehicle : record.vehiclesAt(start)) {
        if (!ownerOf(vehicle.vehicle))
            beginPassage(vehicle.vehicle, start);
        see(vehicle);
    }
}

void Tracer::advanceTo(Time time) {
    const Time from = moment_.time();
    events_.clear();
    record_.replay(moment_, time, &events_);
    const std::shared_ptr<const Reel> reel = record_.reelAt(from);
    std::span<const Sample> samples = reel ? std::span(*reel) : std::span<const Sample>();
    const auto seeBefore = [&](Time limit) {
        for (; !samples.empty() && samples.front().time < limit; samples = samples.subspan(1))
            if (samples.front().time >= from)
                see(samples.front());
    };
    for (const Event& event : events_) {
        seeBefore(event.time);
        listener_.event(event);
        hear(event);
    }
    seeBefore(time);
    if (moment_.sharedWorld() != world_)
        followInput();
}

void Tracer::end() {
    while (!travellers_.empty())
        endTrip(travellers_.begin()->first, time(), Outcome::UnderWay);
    for (const PersonId person : residents_.ids()) {
        endStay(residents_[person], time(), true);
        if (residents_[person].isInCity)
            listener_.vanish(person);
    }
}

void Tracer::hear(const Event& event) {
    if (event.kind == EventKind::CameIn)
        beginPassage(passerIn(event).vehicle, event.time);
    else if (event.kind == EventKind::WentOut)
        endTrip(passerIn(event).vehicle, event.time, Outcome::Arrived);
    if (!(beginsLeg(event.kind) || event.kind == EventKind::Parked) || !sample_.has(event.person))
        return;
    if (const auto found = travellers_.find(carOf(event.person)); found != travellers_.end()) {
        Traveller& traveller = found->second;
        const bool walksOn = event.kind == EventKind::Waited || event.kind == EventKind::WalkedOut;
        if (walksOn && traveller.part && !traveller.part->isDriven())
            traveller.part->halt(event.time, *world_);
        else
            endPart(traveller, event.time);
    }
    if (event.kind == EventKind::Parked)
        return;
    if (!isLegOfTrip(event.kind))
        endTrip(carOf(event.person), event.time,
                event.kind == EventKind::Arrived ? Outcome::Arrived : Outcome::Diverted);
    const PlaceId car = event.kind == EventKind::WalkedOut ? setoutIn(event).car : PlaceId();
    beginLeg(event.person, situationAfter(event), car ? car : event.place, event.time);
}

void Tracer::see(const Sample& sample) {
    const auto found = travellers_.find(sample.vehicle);
    if (found == travellers_.end() || sample.state == VehicleState::Parked)
        return;
    if (std::optional<PartTracer>& part = found->second.part; part && part->isDriven())
        part->drive(sample, world_->roadMap()->network);
}

/// An edit may give a walker another way, with no event.
void Tracer::followInput() {
    std::vector<PersonId> walkers;
    if (&moment_.world().city() != &world_->city()) {
        for (auto& [vehicle, traveller] : travellers_) {
            if (traveller.part && !traveller.part->isDriven()) {
                endPart(traveller, time());
                walkers.push_back(ownerOf(vehicle));
            }
        }
    }
    world_ = moment_.sharedWorld();
    listener_.enter(world_, time());
    for (const PersonId person : walkers)
        beginLeg(person, moment_.situationOf(person), moment_.person(person).walkGoal(), time());
}

void Tracer::beginLeg(PersonId person, const Situation& situation, PlaceId walkGoal, Time time) {
    Resident& resident = residents_[person];
    if (situation.leg == Leg::Absent) {
        endStay(resident, time, true);
        if (std::exchange(resident.isInCity, false))
            listener_.vanish(person);
        return;
    }
    if (!std::exchange(resident.isInCity, true))
        listener_.appear(moment_.person(person), time);
    const PlaceId origin = resident.stay.place;
    if (situation.isOnTheWay() || situation.place != origin)
        endStay(resident, time, false);
    if (!situation.isOnTheWay()) {
        if (!resident.stay.place)
            resident.stay = {person, situation.place, {time, time}};
        endDoing(resident, time);
        resident.doing = situation.doing();
        return;
    }
    const auto [found, isNew] = travellers_.try_emplace(carOf(person));
    auto& [trip, part] = found->second;
    if (isNew)
        trip = {carOf(person), moment_.person(person).name(), situation.activity, origin, situation.place,
                {time, time}};
    if (!part && !situation.isInTransit())
        part.emplace(situation.leg == Leg::Driving, time);
    if (part && situation.isWalking())
        part->walk(situation, world_->doorwayOf(walkGoal).door, time);
}

void Tracer::beginPassage(VehicleId vehicle, Time time) {
    if (sample_.has(vehicle))
        travellers_[vehicle] = {{.vehicle = vehicle, .period = {time, time}}, PartTracer(true, time)};
}

void Tracer::endPart(Traveller& traveller, Time time) {
    if (!traveller.part)
        return;
    traveller.part->halt(time, *world_);
    TripPart part = traveller.part->take();
    traveller.part.reset();
    if (part.metres() < kShortestPart)
        return;
    traveller.trip.parts.push_back(std::move(part));
    listener_.part(traveller.trip);
}

void Tracer::endTrip(VehicleId vehicle, Time time, Outcome outcome) {
    const auto found = travellers_.find(vehicle);
    if (found == travellers_.end())
        return;
    endPart(found->second, time);
    TracedTrip& trip = found->second.trip;
    trip.period.to = time;
    trip.outcome = outcome;
    listener_.trip(trip);
    travellers_.erase(found);
}

void Tracer::endDoing(Resident& resident, Time time) {
    const Duration length = time - std::exchange(resident.doingSince, time);
    const ActivityId activity = std::exchange(resident.doing, {});
    if (!activity)
        return;
    auto& doings = resident.stay.doings;
    if (const auto known = std::ranges::find(doings, activity, &std::pair<ActivityId, Duration>::first);
        known != doings.end())
        known->second += length;
    else
        doings.emplace_back(activity, length);
}

void Tracer::endStay(Resident& resident, Time time, bool isLast) {
    if (!resident.stay.place)
        return;
    endDoing(resident, time);
    resident.stay.period.to = time;
    resident.stay.isLast = isLast;
    listener_.stay(std::exchange(resident.stay, {}));
}

} // namespace

double TripPart::metres() const {
    double sum = 0;
    for (std::size_t index = 1; index < path.size(); ++index)
        sum += (path[index].point - path[index - 1].point).length();
    return sum;
}

std::string_view Stay::purpose(const Scenario& scenario) const {
    if (doings.empty())
        return "idle";
    return scenario.activities[std::ranges::max(doings, {}, &std::pair<ActivityId, Duration>::second).first]
        .name;
}

void traceTravels(const Record& record, Period period, PeopleSample sample, TravelListener& listener,
                  const Progress& progress) {
    Tracer tracer(record, period.from, sample, listener);
    const std::vector<Time> inputs = record.inputTimesBetween(period.from, period.to);
    while (tracer.time() < period.to) {
        progress(countOf(tracer.time() - period.from, period.length()));
        const auto input = std::ranges::upper_bound(inputs, tracer.time());
        tracer.advanceTo(std::min({period.to, floorTo(tracer.time(), kReelLength) + kReelLength,
                                   input == inputs.end() ? kNever : *input}));
    }
    tracer.end();
}

} // namespace workaday
