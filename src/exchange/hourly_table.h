// Sums events into a row for each hour of the clock: hourly.csv.
#pragma once

#include "base/csv_writer.h"
#include "exchange/event_sink.h"
#include "record/status.h"

namespace workaday {

/// Unlike the Census it can begin and end at any instant, and with people in the middle of anything.
class HourlyTable final : public EventSink {
public:
    explicit HourlyTable(CsvWriter& csv) : csv_(csv) {}

    void begin(const Outset& outset) override;
    void add(std::span<const Event> events) override;
    void end(Time time) override;

private:
    struct Hour {
        Time from;
        std::int64_t events = 0;
        std::int64_t departures = 0;
        /// What to add to head count × the hour's length, for those who came or went during it.
        PerStatus<Duration> corrections;
    };

    void closeHoursUpTo(Time time);
    void closeHour(Time end);

    CsvWriter& csv_;
    std::vector<StatusId> columns_;
    IdVector<PersonId, StatusId> statuses_;
    PerStatus<std::int64_t> headCounts_;
    Hour open_;
};

} // namespace workaday
