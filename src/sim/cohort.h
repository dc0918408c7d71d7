// Some of the engine's people, whom one thread at a time wakes and lets decide.
#pragma once

#include "mind/head.h"
#include "record/people.h"
#include "sim/agenda.h"
#include "sim/deed.h"

#include <functional>

namespace workaday {

/// Hears of a thought and its outcome, also one that changes nothing. Arriving is no thought.
using Witness = std::function<void(const People& people, const Person& person, const Intention& intention)>;

/// How much work the engine has done.
struct Effort {
    /// With those that were skipped, because they were sure to change nothing.
    std::uint64_t decisions = 0;
    std::uint64_t trips = 0;
};

/// It changes only its own people's state, so how people are divided among cohorts changes no outcome. Each
/// has a cache line of its own.
class alignas(64) Cohort {
public:
    /// With a witness it skips no thought.
    explicit Cohort(Witness witness = {}) : witness_(std::move(witness)) {}

    void add(WakeUp wakeUp) { agenda_.add(wakeUp); }
    const Agenda& agenda() const { return agenda_; }
    /// Each person's next thought or arrival, skipped or not, in no particular order.
    std::vector<WakeUp> pending(const People& people, Time now) const;
    /// For someone who has not thought yet.
    void start(const Person& person);
    /// For someone whom the steward has handed back.
    void resume(const Person& person);
    /// After an input, which `people` has already, with what was pending before it.
    void revise(const People& people, const World& earlier, std::span<const WakeUp> pending, Time now);

    /// From now on, `add` gives any of these people another wake-up in place of the one that they had.
    void allowRousing(std::size_t first, std::size_t count) { agenda_.allowReplacing(first, count); }

    /// Wakes those who are due in a window, or in its next part. No time may be left out.
    void step(People& people, Time from, Duration length = kWindow);
    /// Makes the last step's deeds those that `deeds` gives. They can be read during the next step.
    void publish() {
        events_.swap(publishedEvents_);
        deeds_.swap(publishedDeeds_);
    }
    /// In no particular order.
    std::span<const Deed> deeds() const { return publishedDeeds_; }
    const Effort& effort() const { return effort_; }

private:
    /// Thoughts are skipped up to this many windows ahead, which is over eleven hours.
    static constexpr std::size_t kForesight = 4096;

    /// Returns their next wake-up, which names nobody if they have made a claim.
    WakeUp wake(People& people, WakeUp wakeUp);
    WakeUp nextWakeUp(const Person& person, const Head& head);
    std::uint32_t& skippedIn(Time window) {
        return skipped_[static_cast<std::size_t>(window.time_since_epoch() / kWindow) % kForesight];
    }

    Agenda agenda_;
    Witness witness_;
    Effort effort_;
    /// How many thoughts each coming window is spared. They count as decisions when it comes.
    std::vector<std::uint32_t> skipped_ = std::vector<std::uint32_t>(kForesight);

    // Scratch space for one window.
    std::vector<WakeUp> due_;
    std::vector<Time> thoughts_;
    std::vector<Event> events_;
    /// Where each deed's events end.
    std::vector<std::size_t> ends_;
    std::vector<Deed> deeds_;

    alignas(64) std::vector<Event> publishedEvents_;
    std::vector<Deed> publishedDeeds_;
};

} // namespace workaday
