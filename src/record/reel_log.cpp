#include "record/reel_log.h"

namespace workaday {

void ReelLog::append(std::span<const Sample> samples, Time until) {
    open_.insert(open_.end(), samples.begin(), samples.end());
    if (until != floorTo(until, kReelLength))
        return;
    samples_ += open_.size();
    reels_.append(open_.empty() ? nullptr : std::make_shared<const Reel>(open_));
    open_.clear();
}

std::shared_ptr<const Reel> ReelLog::reelAt(Time time) const {
    const std::size_t number = numberOf(time);
    if (number == reels_.end() && !open_.empty())
        return std::make_shared<const Reel>(open_);
    return number >= first_ && number < reels_.end() ? reels_[number] : nullptr;
}

void ReelLog::trimBefore(Time time) {
    const std::size_t number = std::clamp(numberOf(time), first_, reels_.end());
    forget(std::exchange(first_, number), number);
    reels_.trimBefore(number);
}

void ReelLog::truncate(Time time) {
    const std::size_t number = numberOf(time);
    if (number <= first_ || number > reels_.end()) {
        *this = ReelLog(time);
        return;
    }
    forget(number, reels_.end());
    reels_.truncate(number);
    open_.clear();
}

void ReelLog::forget(std::size_t first, std::size_t end) {
    for (std::size_t number = first; number < end; ++number)
        samples_ -= reels_[number] ? reels_[number]->size() : 0;
}

} // namespace workaday
