#include "exchange/leg_tables.h"

#include "exchange/cells.h"
#include "routing/router.h"

namespace workaday {
namespace {

constexpr std::string_view kUnderWay = "under_way";

void writeTimes(CsvWriter& csv, Time start, Time end) {
    writeDayAndClock(csv, start);
    writeSeconds(csv, start);
    writeSeconds(csv, end);
    writeMinutes(csv, end - start);
}

} // namespace

void LegTables::begin(const Outset& outset) {
    world_ = outset.world;
    for (const PersonId person : outset.situations.ids())
        legs_.add(outset.sample.has(person) ? opened(outset.situations[person], {}) : OpenLeg());
    trips_.header({"person", "activity", "from_place", "to_place", "day", "clock", "start_seconds",
                   "end_seconds", "minutes", "outcome", "planned_minutes", "planned_metres", "from_x",
                   "from_y", "to_x", "to_y", "mode"});
    activities_.header({"person", "activity", "place", "day", "clock", "start_seconds", "end_seconds",
                        "minutes", "outcome"});
}

void LegTables::add(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Drove)
            legs_[event.person].isDriven = true;
        if (!beginsLeg(event.kind) || isLegOfTrip(event.kind))
            continue;
        OpenLeg& leg = legs_[event.person];
        if (leg.situation.isOnTheWay())
            writeTrip(event.person, event.time, event.kind == EventKind::Arrived ? "arrived" : "diverted");
        else if (leg.situation.leg == Leg::Doing)
            writeSpell(event.person, event.time, "finished");
        leg = opened(situationAfter(event), leg.situation.isOnTheWay() ? PlaceId() : leg.situation.place);
    }
}

void LegTables::end(Time time) {
    for (const PersonId person : legs_.ids()) {
        if (legs_[person].situation.isOnTheWay())
            writeTrip(person, time, kUnderWay);
        else if (legs_[person].situation.leg == Leg::Doing)
            writeSpell(person, time, kUnderWay);
    }
}

LegTables::OpenLeg LegTables::opened(const Situation& situation, PlaceId origin) const {
    const NodeId door = world_->doorwayOf(situation.place).door;
    return {situation, origin, situation.isWalking() ? world_->router().length(situation.walk.from, door) : 0,
            situation.leg == Leg::Driving};
}

void LegTables::writeTrip(PersonId person, Time end, std::string_view outcome) {
    const auto& [trip, origin, length, isDriven] = legs_[person];
    const City& city = world_->city();
    const NodeId door = city.places[trip.place].door;
    writeId(trips_, person);
    writeActivity(trips_, trip.activity, world_->scenario());
    writeId(trips_, origin);
    writeId(trips_, trip.place);
    writeTimes(trips_, trip.since, end);
    trips_.text(outcome);
    if (trip.isWalking()) {
        writeMinutes(trips_, trip.walk.duration);
        trips_.number(metresOf(length), kMetreDecimals);
        writePoint(trips_, city.walks.pointOf(trip.walk.from));
    } else { // it was in a tower, at a kerb or in a car at the outset, and its plan is not known
        trips_.blank().blank().blank().blank();
    }
    writePoint(trips_, city.walks.nodes[door]);
    trips_.text(isDriven ? "car" : "walk").endRow();
}

void LegTables::writeSpell(PersonId person, Time end, std::string_view outcome) {
    const Situation& spell = legs_[person].situation;
    writeId(activities_, person);
    writeActivity(activities_, spell.activity, world_->scenario());
    writeId(activities_, spell.place);
    writeTimes(activities_, spell.since, end);
    activities_.text(outcome).endRow();
}

} // namespace workaday
