#include "exchange/record_feed.h"

namespace workaday {
namespace {

constexpr std::size_t kEventsPerBatch = 4096;

/// Returns the number of the first event to feed.
std::size_t beginAt(const Moment& moment, PeopleSample sample, EventSink& sink) {
    Outset outset(moment);
    outset.sample = sample;
    sink.begin(outset);
    return moment.eventCount();
}

} // namespace

void feedRecord(const Record& record, Period period, PeopleSample sample, EventSink& sink,
                const Progress& progress) {
    const Time until = period.to;
    const std::size_t first = beginAt(record.momentAt(period.from), sample, sink);
    const std::size_t end = record.momentAt(until).eventCount();

    std::size_t input = record.markOf(record.firstCheckpoint()).inputCount;
    while (input < record.endMark().inputCount && record.input(input).time <= period.from)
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
