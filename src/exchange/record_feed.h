// A record as a source of events for an export.
#pragma once

#include "analysis/period.h"
#include "exchange/event_sink.h"

namespace workaday {

/// Feeds the sink all that the record still holds from before a time.
void feedRecord(const Record& record, Time until, EventSink& sink, const Progress& progress);
/// The same for a period, which must lie within the record.
void feedRecord(const Record& record, Period period, PeopleSample sample, EventSink& sink,
                const Progress& progress);

} // namespace workaday
