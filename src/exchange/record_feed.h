// A record as a source of events for an export.
#pragma once

#include "analysis/period.h"
#include "exchange/event_sink.h"

namespace workaday {

/// The period must lie within the record.
void feedRecord(const Record& record, Period period, PeopleSample sample, EventSink& sink,
                const Progress& progress);

} // namespace workaday
