#include "exchange/cells.h"

#include "analysis/routine_words.h"
#include "mind/world.h"
#include "record/details.h"
#include "record/road_details.h"
#include "record/rule_details.h"

namespace workaday {
namespace {

std::string_view nameOf(EventKind kind) {
    constexpr std::array<std::string_view, kEventKinds> kNames{
        "departed", "arrived", "started",   "finished", "idle",   "walked_out", "crossed",     "climbed",
        "called",   "boarded", "queued",    "refused",  "served", "moved_out",  "moved_in",    "stepped",
        "reserved", "paid",    "upset",     "answered", "mended", "car_left",   "car_stopped", "repair_asked",
        "vacated",  "let",     "day_ended", "waited",   "drove",  "diverted",   "parked",      "came_in",
        "went_out", "towed",   "collided",  "ordered",  "nudged", "said",       "tallied",     "halted"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string describeCursor(const Cursor& cursor, const Scenario& scenario) {
    constexpr std::array kStates{"finished", "failed", "under_way"};
    return fmt::format("{}|{}|{}", nameOf(cursor, scenario), cursor.task,
                       kStates.at(static_cast<std::size_t>(cursor.state)));
}

std::string describeSetout(Setout setout) {
    constexpr std::array kModes{"", "walk_is_quicker", "no_parking", "no_road", "drives", "takes_car_home"};
    return kModes.at(static_cast<std::size_t>(setout.mode)) +
           (setout.car ? fmt::format("|{}", setout.car.index()) : "");
}

/// Its parts are set apart by |. docs/exports.md lists them.
std::string detailCellOf(const Event& event, const Scenario& scenario) {
    const auto word = [&](std::initializer_list<const char*> words) {
        return event.detail < words.size() ? std::data(words)[event.detail] : "";
    };
    const Passage passage = passageIn(event);
    using enum EventKind;
    switch (event.kind) {
    case Crossed:
        return fmt::format("{}|{}|{}|{}", passage.tower.index(), passage.from.floor, passage.from.tile,
                           passage.to.tile);
    case Climbed:
    case Called:
    case Boarded:
    case CarLeft:
    case CarStopped:
        return fmt::format("{}|{}|{}|{}{}", passage.tower.index(),
                           scenario.connectors[passage.connector].name, passage.from.floor, passage.to.floor,
                           event.kind >= Boarded ? fmt::format("|{}", passage.car) : "");
    case Refused: return word({"full", "balked", "gave_up", "closed"});
    case MovedOut: return word({"unhappy", "job_gone", "home_gone", "by_rule"});
    case Vacated: return word({"no_customers", "unhappy_workers"});
    case Stepped: return describeCursor(cursorIn(event), scenario);
    case Paid: return fmt::format("{}.{:02}", event.detail / 100, event.detail % 100);
    case Upset: return fmt::format("{}|{}", kCauseNames[upsetIn(event).cause], upsetIn(event).amount);
    case WalkedOut: return describeSetout(setoutIn(event));
    case Drove:
    case Diverted: return fmt::format("{}|{}", driveIn(event).from.index(), driveIn(event).to.index());
    case Parked: return std::to_string(driveIn(event).to.index());
    case CameIn:
        return fmt::format("{}|{}|{}", passerIn(event).vehicle.index(), passerIn(event).from.index(),
                           passerIn(event).to.index());
    case WentOut:
    case Towed: return std::to_string(passerIn(event).vehicle.index());
    case Collided:
        return fmt::format("{}|{}|{}", collisionIn(event).vehicle,
                           collisionIn(event).isWithPerson ? "person" : "vehicle", collisionIn(event).other);
    default: return {};
    }
}

std::string ruleDetailCellOf(const Event& event, const World& world) {
    const auto numberOf = [](PersonId person) { return person ? std::to_string(person.index()) : ""; };
    switch (event.kind) {
    case EventKind::Ordered: return orderIn(event).isToLeave ? "leave" : event.place ? "go" : "release";
    case EventKind::Nudged:
        return fmt::format("{}|{}", world.scenario().needs[nudgeIn(event).need].name, nudgeIn(event).amount);
    case EventKind::Said:
        return fmt::format(
            "{}|{}", numberOf(speechIn(event).listener),
            wordsOf(event, world, [&](PersonId person) { return "person " + numberOf(person); }));
    case EventKind::Tallied:
        return fmt::format("{}|{}|{}", tallyNameOf(event, world), countIn(event).amount,
                           numberOf(countIn(event).credited));
    default: return std::to_string(event.detail);
    }
}

} // namespace

void writeActivity(CsvWriter& csv, ActivityId activity, const Scenario& scenario) {
    csv.text(activity ? std::string_view(scenario.activities[activity].name) : std::string_view());
}

void writeSeconds(CsvWriter& csv, Time time) {
    csv.number(countOf(time.time_since_epoch(), kSecond), 3);
}

void writeMinutes(CsvWriter& csv, Duration duration) {
    csv.number(countOf(duration, kMinute), 4);
}

void writeDayAndClock(CsvWriter& csv, Time time) {
    const std::int64_t seconds = timeOfDay(time) / kSecond;
    const auto tens = [](std::int64_t number) { return static_cast<char>('0' + number / 10); };
    const auto ones = [](std::int64_t number) { return static_cast<char>('0' + number % 10); };
    const std::int64_t hour = seconds / 3600;
    const std::int64_t minute = seconds / 60 % 60;
    const std::array clock{tens(hour), ones(hour),         ':',          tens(minute), ones(minute),
                           ':',        tens(seconds % 60), ones(seconds)};
    csv.whole(dayOf(time)).text({clock.data(), clock.size()});
}

void writePoint(CsvWriter& csv, Vec2 point) {
    csv.number(point.x, kMetreDecimals).number(point.y, kMetreDecimals);
}

std::string_view stateWordOf(const Place& place) {
    return place.isInUse() ? "in_use" : place.isGone() ? "gone" : "cut_off";
}

std::vector<std::string> eventColumns() {
    return {"seconds", "person", "event", "activity", "place", "day", "clock"};
}

void writeEvent(CsvWriter& csv, const Event& event, const Scenario& scenario) {
    writeSeconds(csv, event.time);
    writeId(csv, event.person);
    csv.text(nameOf(event.kind));
    writeActivity(csv, event.activity, scenario);
    writeId(csv, event.place);
    writeDayAndClock(csv, event.time);
}

void writeDetail(CsvWriter& csv, const Event& event, const World& world) {
    csv.text(event.kind >= EventKind::Ordered ? ruleDetailCellOf(event, world)
             : event.kind > EventKind::Idle   ? detailCellOf(event, world.scenario())
                                              : std::string());
}

} // namespace workaday
