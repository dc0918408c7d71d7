// A record as a source of events for an export.
#pragma once

#include "base/progress.h"
#include "exchange/event_sink.h"
#include "record/record.h"

namespace workaday {

/// Feeds the sink all that the record still holds from before a time.
void feedRecord(const Record& record, Time until, EventSink& sink, const Progress& progress);

} // namespace workaday
