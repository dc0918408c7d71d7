#include "scenario/starters.h"

#include "base/time.h"
#include "scenario/structure.h"
#include "scenario/validation.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

constexpr double kStartingZoneWeight = 0.2;

template <typename IdType, typename Entry>
Entry& lastOf(IdVector<IdType, Entry>& entries) {
    return entries[IdType(entries.size() - 1)];
}

void startNeed(Scenario& scenario, Need& need) {
    const bool canBeAdded =
        scenario.activities.size() < kMostActivities && need.name != kTravelName && need.name != kIdleName;
    if (!findNamed(scenario.activities, need.name) && canBeAdded)
        addBlankEntry(scenario, {"activities", need.name});
    if (findNamed(scenario.activities, need.name))
        need.activity = need.name;
}

void startPlaceKind(const Scenario& scenario, PlaceKind& kind) {
    for (const Activity& activity : scenario.activities)
        if (std::ranges::none_of(scenario.placeKinds,
                                 [&](const PlaceKind& other) { return other.offers(activity.name); }))
            kind.activity = activity.name; // the newest wins
    kind.ring = kStartingZoneWeight;
    kind.names = {kind.name};
    if (char& initial = kind.names.front().front(); initial >= 'a' && initial <= 'z')
        initial = static_cast<char>(initial - 'a' + 'A');
}

void fitGroup(const Scenario& scenario, Group& group) {
    double free = 1;
    for (const Group& other : scenario.groups)
        free -= &other == &group ? 0 : other.share;
    group.share = std::min(group.share, std::max(0.0, std::floor(free * 100 + 1e-9) / 100));
}

void fitAppointment(const Scenario& scenario, Appointment& line) {
    const auto clashes = [&](const Appointment& other) {
        return &other != &line && clockHour(other.at) % kDay == clockHour(line.at) % kDay;
    };
    // There are as many quarters of an hour as there can be lines.
    while (std::ranges::any_of(scenario.timetable, clashes))
        line.at = std::fmod(line.at + 0.25, 24);
}

/// It takes the first free hour, or else is in no schedule until it is given a time.
void fitSpan(Scenario& scenario, ScheduleSpan& span) {
    const Span wanted = span.hours;
    for (int hour = 0; hour < 24 && findOverlappingSpans(scenario); ++hour)
        span.hours = {static_cast<double>(hour), static_cast<double>(hour + 1)};
    if (findOverlappingSpans(scenario)) {
        span.hours = wanted;
        span.schedule.clear();
    }
}

template <typename IdType, typename Entry>
std::string lastNameOf(IdVector<IdType, Entry>& entries) {
    return entries.empty() ? std::string() : lastOf(entries).name;
}

/// With stairs, so that whatever its floors are given can be reached.
void startTower(Scenario& scenario, const std::string& name) {
    if (scenario.connectors.size() < kMostConnectors && !findNamed(scenario.connectors, name))
        scenario.connectors.add({.name = name, .tower = name});
}

void fit(Scenario& scenario, const std::string& list) {
    if (list == "groups")
        fitGroup(scenario, lastOf(scenario.groups));
    else if (list == "timetable")
        fitAppointment(scenario, lastOf(scenario.timetable));
    else if (list == "spans")
        fitSpan(scenario, lastOf(scenario.spans));
    else if (list == "floors" && findTowerProblem(scenario))
        lastOf(scenario.storeys).holds.clear();
}

void letWordsFollow(Scenario& scenario, const Key& former, const std::string& name) {
    if (former[0] != "activities")
        return;
    Activity& activity = scenario.activities[findNamed(scenario.activities, name)];
    for (std::string* words : {&activity.verb, &activity.ongoing})
        if (*words == former[1])
            *words = name;
}

} // namespace

void startEntry(Scenario& scenario, const Key& entry) {
    addBlankEntry(scenario, entry);
    if (entry[0] == "needs")
        startNeed(scenario, lastOf(scenario.needs));
    else if (entry[0] == "places")
        startPlaceKind(scenario, lastOf(scenario.placeKinds));
    else if (entry[0] == "spans")
        lastOf(scenario.spans).schedule = lastNameOf(scenario.schedules);
    else if (entry[0] == "one_offs")
        lastOf(scenario.oneOffs).schedule = lastNameOf(scenario.schedules);
    else if (entry[0] == "towers")
        startTower(scenario, entry[1]);
    else if (entry[0] == "floors")
        lastOf(scenario.storeys).tower = lastNameOf(scenario.towers);
    else if (entry[0] == "connectors")
        lastOf(scenario.connectors).tower = lastNameOf(scenario.towers);
    fit(scenario, entry[0]);
}

void startCopy(Scenario& scenario, const Key& entry, const std::string& name) {
    duplicateEntry(scenario, entry, name);
    fit(scenario, entry[0]);
    letWordsFollow(scenario, entry, name);
}

void renameWithWords(Scenario& scenario, const Key& entry, const std::string& name) {
    renameEntry(scenario, entry, name);
    letWordsFollow(scenario, entry, name);
}

} // namespace workaday
