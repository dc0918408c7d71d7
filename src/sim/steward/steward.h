// Settles a window's deeds against the commons, in order, and moves on those who wait for the city.
#pragma once

#include "sim/deed.h"
#include "sim/steward/streets.h"

namespace workaday {

/// It holds nothing that the people and the commons do not imply, so a checkpoint needs none of it but the
/// vehicles.
class Steward {
public:
    explicit Steward(const World& world, const Fleet& fleet = {})
        : streets_(world.roadMap() ? std::make_unique<Streets>(world, fleet) : nullptr) {}

    /// For a window, or for its next part. Appends the deeds' events, and all that follow from them, to
    /// `events`. The deeds are in order, and have been applied to their people but not to the commons.
    void settle(People& people, Time start, Duration length, std::span<const Deed* const> deeds,
                std::vector<Event>& events);

    /// Those whom the last window handed back.
    std::span<const PersonId> released() const { return released_; }

    /// After an input, which `people` has already.
    void reconsider(const People& people, const World& earlier);

    /// Null in a city without roads.
    Streets* streets() { return streets_.get(); }
    const Streets* streets() const { return streets_.get(); }

private:
    void resetTimers(const Settlement& at);
    void runTimersBefore(Time end, Settlement& at);

    std::unique_ptr<Streets> streets_;
    std::set<Timer> timers_;
    std::vector<PersonId> released_;
    bool isStale_ = true;
};

} // namespace workaday
