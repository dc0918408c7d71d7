#include "exchange/cells.h"

namespace workaday {
namespace {

std::string_view nameOf(EventKind kind) {
    switch (kind) {
    case EventKind::Departed: return "departed";
    case EventKind::Arrived: return "arrived";
    case EventKind::Started: return "started";
    case EventKind::Finished: return "finished";
    case EventKind::Idle: return "idle";
    }
    return {};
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

} // namespace workaday
