// Some people's one pending wake-up each, filed by the window that it falls in.
#pragma once

#include "base/id.h"
#include "base/time.h"

#include <span>

namespace workaday {

/// The engine's stride. Windows are aligned to the clock, and inputs fall between them.
inline constexpr Duration kWindow = 10 * kSecond;

struct WakeUp {
    Time time;
    PersonId person;
    /// How long before it the first of the thoughts falls that are skipped on the way. Zero if none is.
    std::chrono::duration<std::int32_t, std::milli> skipped{};
};

/// A calendar queue (Brown, 1988): a ring of windows, each an array.
class Agenda {
public:
    void add(WakeUp wakeUp) { slotOf(wakeUp.time).push_back(wakeUp); }
    /// Faster than one by one, since the waits for memory overlap.
    void add(std::span<const WakeUp> wakeUps);

    /// Replaces `due` with the wake-ups of the window, in no particular order, and takes them off.
    void takeDue(Time windowStart, std::vector<WakeUp>& due);
    /// At most how many are due, without looking at them.
    std::size_t loadOf(Time windowStart) const { return ring_[indexOf(windowStart)].size(); }

    /// In no particular order.
    std::vector<WakeUp> all() const;

private:
    /// Over eighty minutes. A wake-up further off stays in its slot until the ring has come round often
    /// enough.
    static constexpr std::size_t kRingSize = 512;

    static std::size_t indexOf(Time time) {
        return static_cast<std::uint64_t>(time.time_since_epoch().count()) / kWindow.count() % kRingSize;
    }
    std::vector<WakeUp>& slotOf(Time time) { return ring_[indexOf(time)]; }

    std::vector<std::vector<WakeUp>> ring_{kRingSize};
};

} // namespace workaday
