#include "exchange/record_feed.h"

namespace workaday {
namespace {

constexpr std::size_t kEventsPerBatch = 4096;

} // namespace

void feedRecord(const Record& record, Time until, EventSink& sink, const Progress& progress) {
    until = std::clamp(until, record.start(), record.end());
    const std::size_t first = record.firstEvent();
    const std::size_t end = record.momentAt(until).eventCount();

    sink.begin(Outset(record.momentAt(record.start())));
    std::vector<Event> batch;
    for (std::size_t index = first; index < end;) {
        progress(static_cast<double>(index - first) / static_cast<double>(end - first));
        batch.clear();
        while (index < end && batch.size() < kEventsPerBatch)
            batch.push_back(record.events()[index++]);
        sink.add(batch);
    }
    sink.end(until);
    progress(1);
}

} // namespace workaday
