// Some people's one pending wake-up each, filed by the window that it falls in.
#pragma once

#include "base/id.h"
#include "base/time.h"

#include <span>

namespace workaday {

/// The engine's stride. Windows are aligned to the clock, and inputs fall between them.
inline constexpr Duration kWindow = 10 * kSecond;
/// With rules, a window is taken in steps of this, and the rules run before each.
inline constexpr Duration kTick = kSecond;

struct WakeUp {
    Time time;
    PersonId person;
    /// How long before it the first of the thoughts falls that are skipped on the way. Zero if none is.
    std::chrono::duration<std::int32_t, std::milli> skipped{};
};

/// A calendar queue (Brown, 1988): a ring of windows, each an array.
class Agenda {
public:
    void add(WakeUp wakeUp) {
        if (!latest_.empty())
            latest_[wakeUp.person.index() - first_] = wakeUp.time;
        if (latest_.empty() || wakeUp.time != Time::max())
            slotOf(wakeUp.time).push_back(wakeUp);
    }
    /// From now on, a wake-up of one of these people takes the place of the one that they had. None may skip
    /// thoughts.
    void allowReplacing(std::size_t first, std::size_t count);
    /// Faster than one by one, since the waits for memory overlap.
    void add(std::span<const WakeUp> wakeUps);

    /// Replaces `due` with the wake-ups of a window, or of its next part, in no particular order, and takes
    /// them off.
    void takeDue(Time start, Duration length, std::vector<WakeUp>& due);
    /// At most how many are due, without looking at them.
    std::size_t loadOf(Time windowStart) const { return ring_[indexOf(windowStart)].size(); }

    /// In no particular order.
    std::vector<WakeUp> all() const;

private:
    /// Over eighty minutes. A wake-up further off stays in its slot until the ring has come round often
    /// enough.
    static constexpr std::size_t kRingSize = 512;

    static constexpr Time kNone = Time::min();

    static std::size_t indexOf(Time time) {
        return static_cast<std::uint64_t>(time.time_since_epoch().count()) / kWindow.count() % kRingSize;
    }
    std::vector<WakeUp>& slotOf(Time time) { return ring_[indexOf(time)]; }

    std::vector<std::vector<WakeUp>> ring_{kRingSize};
    /// While replacing is allowed, each person's wake-up, or kNone. Others of theirs in the ring are void.
    std::vector<Time> latest_;
    std::size_t first_ = 0;
};

} // namespace workaday
