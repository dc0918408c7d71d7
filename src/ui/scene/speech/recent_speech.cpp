#include "ui/scene/speech/recent_speech.h"

#include "ui/document/speed.h"
#include "ui/models/past_worlds.h"

namespace workaday {
namespace {

constexpr double kSecondsToRead = 5;
/// After a jump it looks back no further than this.
constexpr std::size_t kMostEventsRead = 200'000;

} // namespace

Duration RecentSpeech::spanAt(double speed) {
    return durationOf(kSecondsToRead * std::clamp(speed, kRealTime, kNormalSpeed), kSecond);
}

void RecentSpeech::follow(const Record& record, const Moment& moment, Duration span) {
    const Time from = moment.time() - span;
    const std::size_t end = moment.eventCount();
    if (std::exchange(from_, from) > from || end < end_) {
        messages_.clear();
        end_ = 0;
    }
    const std::size_t first =
        std::max({std::exchange(end_, end), record.firstEvent(), end - std::min(end, kMostEventsRead)});
    if (first < end && couldHaveMessages(record)) {
        const EventLog& events = record.events();
        std::vector<Event> found;
        for (std::size_t next = end;
             next > first && found.size() < kMostMessages && events.timeOf(next - 1) >= from; --next)
            if (events.kindOf(next - 1) == EventKind::Said)
                found.push_back(events[next - 1]);
        messages_.insert(messages_.end(), found.rbegin(), found.rend());
    }
    while (!messages_.empty() && (messages_.front().time < from || messages_.size() > kMostMessages))
        messages_.pop_front();
}

} // namespace workaday
