#include "analysis/period.h"

#include "record/details.h"
#include "record/outsiders.h"
#include "record/road_details.h"

#include <algorithm>
#include <ranges>

namespace workaday {
namespace {

constexpr Duration kShortestSlice = 5 * kMinute;
/// A prime, so that the samples of a period of whole days do not all fall at the same few hours.
constexpr std::int64_t kMostSlices = 719;

Stint stintAt(const Moment& moment, PersonId person) {
    return {moment.situationOf(person), moment.person(person).walkGoal(), isOutside(moment.people(), person)};
}

Stint stintAfter(const Event& event) {
    const PlaceId car = event.kind == EventKind::WalkedOut ? setoutIn(event).car : PlaceId();
    return {situationAfter(event), car ? car : event.place,
            event.kind == EventKind::MovedOut && reasonIn<Leaving>(event) == Leaving::ByRule};
}

} // namespace

Period periodOf(const Record& record) {
    return {record.start(), std::max(record.start(), floorTo(record.end(), kBinLength))};
}

Period pieceHolding(Period whole, Duration length, Time time) {
    const Time to =
        whole.to -
        length * (std::max(Duration(0), whole.to - std::max(time, whole.from) - Duration(1)) / length);
    return Period{to - length, to}.within(whole);
}

std::size_t firstEventFrom(const Record& record, Time time) {
    const std::size_t checkpoint = record.checkpointBefore(time);
    const std::size_t first = record.markOf(checkpoint).eventCount;
    const std::size_t end = checkpoint < record.lastCheckpoint() ? record.markOf(checkpoint + 1).eventCount
                                                                 : record.events().end();
    const auto numbers = std::views::iota(first, end);
    const auto found = std::ranges::partition_point(
        numbers, [&](std::size_t number) { return record.events().timeOf(number) < time; });
    return found == numbers.end() ? end : *found;
}

std::size_t sliceCountOf(Period period) {
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(period.length() / kShortestSlice, 1, kMostSlices));
}

Period sliceOf(Period period, std::size_t slice) {
    const auto count = static_cast<std::int64_t>(sliceCountOf(period));
    const auto index = static_cast<std::int64_t>(slice);
    return {period.from + period.length() * index / count,
            period.from + period.length() * (index + 1) / count};
}

void visitPeriod(const Record& record, Period period, PeriodVisitor& visitor, const Progress& progress) {
    Moment moment = record.momentAt(period.from);
    LargeVector<Stint> legs;
    legs.reserve(moment.world().population().size());
    for (const PersonId person : moment.everyone())
        legs.push_back(stintAt(moment, person));
    const auto endLeg = [&](PersonId person, Time time) {
        const Stint& leg = legs[person.index()];
        if (const Period part = period.within({leg.situation.since, time}); !part.isEmpty())
            visitor.leg(person, leg, part);
    };
    std::shared_ptr<const World> world = moment.sharedWorld();
    visitor.enter(*world);
    // An edit may give someone another leg, with no event.
    const auto followEdit = [&] {
        for (const PersonId person : moment.everyone()) {
            if (moment.situationOf(person).since == legs[person.index()].situation.since)
                continue;
            endLeg(person, moment.situationOf(person).since);
            legs[person.index()] = stintAt(moment, person);
        }
        world = moment.sharedWorld();
        visitor.enter(*world);
    };
    const std::vector<Time> inputs = record.inputTimesBetween(period.from, period.to);
    std::vector<Event> events;
    const auto advanceTo = [&](Time time) {
        while (moment.time() < time) {
            events.clear();
            const auto input = std::ranges::upper_bound(inputs, moment.time());
            record.replay(moment,
                          std::min({time, moment.time() + kHour, input == inputs.end() ? kNever : *input}),
                          &events);
            for (const Event& event : events) {
                if (event.kind == EventKind::Departed)
                    visitor.departure(event);
                if (!beginsLeg(event.kind))
                    continue;
                endLeg(event.person, event.time);
                legs[event.person.index()] = stintAfter(event);
            }
            if (&moment.world().city() != &world->city())
                followEdit();
            if (progress)
                progress(countOf(moment.time() - period.from, period.length()));
        }
    };

    for (std::size_t slice = 0; slice < sliceCountOf(period); ++slice) {
        advanceTo(sliceOf(period, slice).from + sliceOf(period, slice).length() / 2);
        visitor.sample(moment, slice);
    }
    advanceTo(period.to);
    for (const PersonId person : moment.everyone())
        endLeg(person, period.to);
}

} // namespace workaday
