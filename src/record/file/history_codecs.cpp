// What a run adds as it goes: events, checkpoints and bins. Each is laid out by columns, which compress best.
#include "record/file/bytes.h"
#include "record/file/codecs.h"
#include "record/file/commons_codecs.h"
#include "record/file/road_codecs.h"
#include "record/file/rule_codecs.h"

namespace workaday {
namespace {

constexpr Time kLatest = startOfDay(kMostDays + 2);

/// The counts that ids must stay below.
struct Limits {
    std::size_t people = 0;
    std::size_t places = 0;
    std::size_t activities = 0;
    std::size_t edges = 0;

    static Limits of(const World& world) {
        return {world.population().size(), world.city().places.size(), world.scenario().activities.size(),
                world.city().walks.edges.size()};
    }
};

void transferWalk(ByteWriter& writer, const Walk& walk, const Limits& limits) {
    writer.id(walk.from.edge, limits.edges);
    writer.whole(walk.from.along);
    writer.whole(walk.duration.count());
}

void transferWalk(ByteReader& reader, Walk& walk, const Limits& limits) {
    reader.id(walk.from.edge, limits.edges);
    reader.within(walk.from.along, 0, kMostInt32);
    std::int32_t milliseconds = 0;
    reader.within(milliseconds, 1, kMostInt32);
    walk.duration = decltype(walk.duration)(milliseconds);
}

/// Of what only a city with commons has, where either part may be missing.
void transferLooseWalk(auto& codec, auto& walk, const Limits& limits) {
    codec.idOrNone(walk.from.edge, limits.edges);
    codec.within(walk.from.along, 0, kMostInt32);
    std::int32_t milliseconds = walk.duration.count();
    codec.within(milliseconds, 0, kMostInt32);
    if constexpr (std::is_same_v<decltype(codec), ByteReader&>)
        walk.duration = decltype(walk.duration)(milliseconds);
}

/// An arrival or a finish is followed at once by another event of the same person, whose time and person are
/// not repeated; nor is the place of the start that follows an arrival.
void transferEvents(auto& codec, auto& events, const Limits& limits) {
    const auto follows = [&](std::size_t index, EventKind kind) {
        return index > 0 && events[index - 1].kind == kind;
    };
    const auto isSequel = [&](std::size_t index) {
        return follows(index, EventKind::Arrived) || follows(index, EventKind::Finished);
    };
    constexpr bool kIsReading = std::is_same_v<decltype(codec), ByteReader&>;
    for (auto& event : events)
        codec.within(event.kind, 0, kEventKinds - 1);
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (!isSequel(index))
            codec.time(events[index].time, index > 0 ? events[index - 1].time : Time());
        else if constexpr (kIsReading)
            events[index].time = events[index - 1].time;
    }
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (!isSequel(index))
            codec.idOrNone(events[index].person, limits.people);
        else if constexpr (kIsReading)
            events[index].person = events[index - 1].person;
    }
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (!follows(index, EventKind::Arrived))
            codec.idOrNone(events[index].place, limits.places);
        else if constexpr (kIsReading)
            events[index].place = events[index - 1].place;
    }
    for (auto& event : events)
        if (event.kind != EventKind::Idle)
            codec.idOrNone(event.activity, limits.activities);
    for (auto& event : events)
        if (event.kind == EventKind::Departed)
            transferWalk(codec, event.walk, limits);
    for (auto& event : events)
        if (event.kind > EventKind::Idle)
            transferLooseWalk(codec, event.walk, limits);
    for (auto& event : events)
        if (event.kind > EventKind::Idle)
            codec.bits(event.detail);
}

bool isWhole(const Event& event, const World& world) {
    if ((event.place && event.place.index() >= world.city().places.size()) ||
        (event.walk.from.edge && event.walk.from.edge.index() >= world.city().walks.edges.size()))
        return false;
    return event.kind > EventKind::Idle
               ? isSound(event, world)
               : event.person && event.place && (event.activity || event.kind == EventKind::Idle);
}

bool breaksPairing(const Event& event, const Event& next) {
    const bool isSequel = next.time == event.time && next.person == event.person;
    return event.kind == EventKind::Arrived ? !isSequel || next.place != event.place
                                            : event.kind == EventKind::Finished && !isSequel;
}

void transferPeople(auto& codec, auto& situations, auto& needs, auto& visits, auto& wakeUps, Time time,
                    const Limits& limits) {
    for (const std::size_t count : {situations.size(), needs.size(), visits.size()})
        codec.known(count);
    for (auto& situation : situations) {
        codec.within(situation.leg, 0, static_cast<int>(Leg::Driving));
        if (situation.leg != Leg::Idle && situation.leg != Leg::Absent)
            codec.id(situation.activity, limits.activities);
    }
    for (auto& situation : situations)
        codec.id(situation.place, limits.places);
    for (auto& situation : situations)
        codec.time(situation.since, time);
    for (auto& situation : situations)
        codec.time(situation.stamped, situation.since);
    for (auto& situation : situations)
        if (situation.isWalking())
            transferWalk(codec, situation.walk, limits);
        else if (situation.isInTransit() || situation.leg == Leg::Waiting)
            transferLooseWalk(codec, situation.walk, limits);
    for (auto& wakeUp : wakeUps)
        codec.time(wakeUp, time);
    for (auto& level : needs)
        codec.real(level);
    for (auto& visit : visits) {
        codec.idOrNone(visit.place, limits.places);
        if (!visit.place)
            continue;
        codec.id(visit.activity, limits.activities);
        codec.time(visit.ended, time);
    }
}

void transferHomelessAndGuidance(auto& codec, auto& commons, auto& guidance) {
    for (auto& standing : commons.standings)
        codec.within(standing.awaitsHome, 0, 1);
    codec.size(guidance.means);
    for (auto& mean : guidance.means)
        codec.real(mean);
    codec.real(guidance.maturity);
    codec.bits(guidance.slices);
}

void transferBins(auto& codec, auto& bins) {
    codec.size(bins);
    for (auto& bin : bins) {
        codec.time(bin.from, Time());
        codec.time(bin.to, bin.from);
        codec.within(bin.events, 0, kMostInt32);
        codec.within(bin.departures, 0, kMostInt32);
        codec.real(bin.shares[kTravelStatus]);
        codec.real(bin.shares[kIdleStatus]);
        auto activities = std::span(bin.shares.items).first(kMostActivities);
        codec.reals(activities);
        codec.reals(bin.meanNeeds.items);
    }
}

void transferMoods(auto& codec, auto& bins) {
    for (auto& bin : bins) {
        codec.reals(bin.mood.lost.items);
        for (auto* count : {&bin.mood.unhappy, &bin.mood.inLines, &bin.mood.atLifts})
            codec.within(*count, 0, kMostInt32);
    }
}

void transferRoadFigures(auto& codec, auto& bins) {
    for (auto& bin : bins) {
        for (auto* mean : {&bin.roads.underWay, &bin.roads.speed, &bin.roads.delay})
            codec.real(*mean);
        for (auto* count : {&bin.roads.parked, &bin.roads.drives})
            codec.within(*count, 0, kMostInt32);
    }
}

} // namespace

std::string encodeEvents(const EventPage& page) {
    std::vector<Event> events;
    events.reserve(page.size());
    for (std::size_t index = page.first(); index < page.end(); ++index)
        events.push_back(page[index]);
    if (std::ranges::adjacent_find(events, breaksPairing) != events.end())
        throw std::logic_error("an arrival or a finish lacks the event that the run file takes to follow it");
    ByteWriter writer;
    transferEvents(writer, std::as_const(events), {});
    return compressed(writer.bytes());
}

EventPage decodeEvents(const std::string& data, std::size_t first, std::size_t count,
                       const Chronology& worlds) {
    ByteReader::expect(count <= EventPage::kCapacity);
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    std::vector<Event> events(count);
    transferEvents(reader, events, Limits::of(worlds.latest()));
    reader.finish();
    ByteReader::expect(
        std::ranges::is_sorted(events, {}, &Event::time) && count > 0 && events.back().time < kLatest &&
        std::ranges::all_of(
            events, [&](const Event& event) { return isWhole(event, worlds.at(event.time)); }));
    EventPage page(first);
    for (const Event& event : events)
        page.append(event);
    return page;
}

std::string encodeCheckpoint(const Checkpoint& checkpoint, Time time) {
    const People& people = checkpoint.people;
    ByteWriter writer;
    transferPeople(writer, people.situations(), people.stampedNeeds(), people.visits(), checkpoint.wakeUps,
                   time, {});
    if (people.commons())
        writeCommons(writer, people, time);
    if (people.world().roadMap())
        writeTraffic(writer, checkpoint);
    if (people.commons()) {
        transferHomelessAndGuidance(writer, *people.commons(), checkpoint.fleet.guidance);
        writeRules(writer, checkpoint);
    }
    return compressed(writer.bytes());
}

Checkpoint decodeCheckpoint(const std::string& data, Time time, const std::shared_ptr<const World>& world) {
    const std::size_t count = world->population().size();
    LargeVector<Situation> situations(count);
    LargeVector<float> needs(count * world->scenario().needs.size());
    LargeVector<Visit> visits(count * world->model().visitsKept());
    IdVector<PersonId, Time> wakeUps(count);
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    transferPeople(reader, situations, needs, visits, wakeUps, time, Limits::of(*world));
    LargeVector<Memory> memories;
    std::optional<Commons> commons;
    if (reader.hasMore() || world->needsCommons())
        commons = readCommons(reader, memories, *world, time);
    Fleet fleet;
    if (world->roadMap() && commons)
        fleet = readTraffic(reader, memories, *commons, *world);
    if (commons && reader.hasMore())
        transferHomelessAndGuidance(reader, *commons, fleet.guidance);
    rules::State state =
        commons && reader.hasMore() ? readRules(reader, memories, *commons, *world) : rules::State();
    ByteReader::expect(commons || !world->roadMap());
    reader.finish();
    for (std::size_t person = 0; person < count; ++person)
        ByteReader::expect(!situations[person].isHeld() ||
                           (commons && isSound(situations[person], memories[person], *world)));
    ByteReader::expect(
        std::ranges::all_of(wakeUps, [&](Time wakeUp) { return wakeUp >= time; }) &&
        std::ranges::all_of(situations, [&](const Situation& one) { return one.stamped <= time; }));
    return {People(world, std::move(situations), std::move(needs), std::move(visits), std::move(memories),
                   std::move(commons)),
            std::move(wakeUps), std::move(fleet), std::move(state)};
}

std::string encodeBins(const std::vector<Bin>& bins) {
    ByteWriter writer;
    transferBins(writer, bins);
    const bool hasTallies = std::ranges::any_of(bins, [](const Bin& bin) { return !bin.tallies.empty(); });
    const bool hasTraffic =
        hasTallies || std::ranges::any_of(bins, [](const Bin& bin) { return bin.roads != RoadFigures(); });
    if (hasTraffic || std::ranges::any_of(bins, [](const Bin& bin) { return bin.mood != Mood(); }))
        transferMoods(writer, bins);
    if (hasTraffic)
        transferRoadFigures(writer, bins);
    if (hasTallies)
        writeTallies(writer, bins);
    return compressed(writer.bytes());
}

std::vector<Bin> decodeBins(const std::string& data) {
    const std::string bytes = expanded(data);
    ByteReader reader(bytes);
    std::vector<Bin> bins;
    transferBins(reader, bins);
    if (reader.hasMore())
        transferMoods(reader, bins);
    if (reader.hasMore())
        transferRoadFigures(reader, bins);
    if (reader.hasMore())
        readTallies(reader, bins);
    reader.finish();
    return bins;
}

} // namespace workaday
