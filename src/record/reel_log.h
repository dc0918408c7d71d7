// The samples of vehicles that a record holds in memory, a reel for each minute.
#pragma once

#include "record/shared_log.h"
#include "traffic/sample.h"

namespace workaday {

/// A copy shares every finished reel with the original.
class ReelLog {
public:
    /// It must begin on a minute.
    explicit ReelLog(Time start) : reels_(numberOf(start)), first_(reels_.end()) {}

    /// Those of a span that ends then, and lies within one minute.
    void append(std::span<const Sample> samples, Time until);
    /// Null if it is empty, or is not held.
    std::shared_ptr<const Reel> reelAt(Time time) const;

    // Each takes the start of a minute.
    void trimBefore(Time time);
    void truncate(Time time);

    std::size_t bytes() const { return samples_ * sizeof(Sample); }

private:
    static std::size_t numberOf(Time time) {
        return static_cast<std::size_t>(time.time_since_epoch() / kReelLength);
    }
    void forget(std::size_t first, std::size_t end);

    SharedLog<std::shared_ptr<const Reel>, 64> reels_;
    std::size_t first_;
    Reel open_;
    /// In the finished reels.
    std::size_t samples_ = 0;
};

} // namespace workaday
