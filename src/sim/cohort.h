// Some of the engine's people, whom one thread at a time wakes and lets decide.
#pragma once

#include "mind/head.h"
#include "record/people.h"
#include "sim/agenda.h"

#include <functional>

namespace workaday {

/// Hears of a thought and its outcome, also one that changes nothing. Arriving is no thought.
using Witness = std::function<void(const People& people, Time time, const Intention& intention)>;

/// What one person did at one instant: an event, or two.
struct Deed {
    Time time;
    /// Orders deeds of the same instant, favouring nobody.
    std::uint64_t tieBreak = 0;
    std::span<const Event> events;
};

/// How much work the engine has done.
struct Effort {
    std::uint64_t decisions = 0;
    std::uint64_t trips = 0;
};

/// It changes only its own people's state, so how people are divided among cohorts changes no outcome. Each
/// has a cache line of its own.
class alignas(64) Cohort {
public:
    explicit Cohort(Witness witness = {}) : witness_(std::move(witness)) {}

    void add(WakeUp wakeUp) { agenda_.add(wakeUp); }
    const Agenda& agenda() const { return agenda_; }
    /// For someone who has not thought yet.
    void start(const Person& person);
    /// After an input, which `people` has already.
    void revise(const People& people, const World& earlier, Time now);

    /// Wakes those who are due in the window.
    void step(People& people, Time windowStart);
    /// Of the last step, in no particular order.
    std::span<const Deed> deeds() const { return deeds_; }
    const Effort& effort() const { return effort_; }

private:
    /// Returns when they wake next.
    Time wake(People& people, WakeUp wakeUp);
    void arrive(const Person& person);
    void pursue(const Person& person, const Intention& intention);

    Agenda agenda_;
    Witness witness_;
    Effort effort_;

    // Scratch space for one window.
    std::vector<WakeUp> due_;
    std::vector<Event> events_;
    /// Where each deed's events end.
    std::vector<std::size_t> ends_;
    std::vector<Deed> deeds_;
};

} // namespace workaday
