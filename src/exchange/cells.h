// The cells that several tables have, so that all spell them alike.
#pragma once

#include "base/csv_writer.h"
#include "city/city.h"
#include "record/status.h"

namespace workaday {

inline constexpr int kShareDecimals = 7;
inline constexpr int kLevelDecimals = 4;
inline constexpr int kMetreDecimals = 2;

/// Blank for none.
template <typename Tag, typename Storage>
void writeId(CsvWriter& csv, Id<Tag, Storage> id) {
    if (id)
        csv.whole(static_cast<std::int64_t>(id.index()));
    else
        csv.blank();
}

/// Blank for none.
void writeActivity(CsvWriter& csv, ActivityId activity, const Scenario& scenario);
/// Since the midnight that begins day 1, and exact.
void writeSeconds(CsvWriter& csv, Time time);
void writeMinutes(CsvWriter& csv, Duration duration);
/// Two cells: the day, and "08:05:30".
void writeDayAndClock(CsvWriter& csv, Time time);
/// Two cells: metres east and north.
void writePoint(CsvWriter& csv, Vec2 point);

/// "in_use", "gone" or "cut_off"
std::string_view stateWordOf(const Place& place);

/// The names of the cells that writeEvent writes.
std::vector<std::string> eventColumns();
void writeEvent(CsvWriter& csv, const Event& event, const Scenario& scenario);
/// The cell "detail", which ends an event's row. The world must be that of its time.
void writeDetail(CsvWriter& csv, const Event& event, const World& world);

} // namespace workaday
