// What has been said in the last while before a moment.
#pragma once

#include "record/record.h"

#include <deque>

namespace workaday {

/// It serves the moments of one run, and in play reads only the events that are new.
class RecentSpeech {
public:
    /// Earlier ones are let go, so that a crowd that never stops talking does not slow the view.
    static constexpr std::size_t kMostMessages = 10'000;

    /// How long a message is shown at that speed of the clock: a few seconds of the viewer's time.
    static Duration spanAt(double speed);

    void follow(const Record& record, const Moment& moment, Duration span);
    /// Oldest first.
    const std::deque<Event>& messages() const { return messages_; }

private:
    std::deque<Event> messages_;
    /// They are of the events from that time up to that one.
    Time from_;
    std::size_t end_ = 0;
};

} // namespace workaday
