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
    std::size_t input = record.markOf(record.firstCheckpoint()).inputCount;
    while (input < record.endMark().inputCount && record.input(input).time <= record.start())
        ++input; // the outset has it
    const auto nextInputTime = [&] {
        return input < record.endMark().inputCount ? record.input(input).time : kNever;
    };
    std::vector<Event> batch;
    for (std::size_t index = first; index < end || nextInputTime() <= until;) {
        progress(static_cast<double>(index - first) / static_cast<double>(end + 1 - first));
        batch.clear();
        while (index < end && batch.size() < kEventsPerBatch &&
               record.events().timeOf(index) < nextInputTime())
            batch.push_back(record.events()[index++]);
        if (batch.empty())
            sink.change(record.input(input++));
        else
            sink.add(batch);
    }
    sink.end(until);
    progress(1);
}

} // namespace workaday
