// The engine: it wakes people when they are due, lets them decide, and turns their intentions into events.
#pragma once

#include "mind/head.h"
#include "record/checkpoint.h"
#include "sim/agenda.h"

#include <queue>

#include <functional>
#include <optional>

namespace workaday {

class Engine {
public:
    /// Hears of a thought and its outcome, also one that changes nothing. Arriving is no thought.
    using Witness = std::function<void(const People& people, Time time, const Intention& intention)>;

    explicit Engine(std::shared_ptr<const World> world);
    /// Goes on from a checkpoint that was taken at that time and hash.
    Engine(const Checkpoint& checkpoint, Time time, std::uint64_t hash);
    /// The same for one person alone, who does just what they do among the rest. Its hash means nothing.
    Engine(const Checkpoint& checkpoint, Time time, PersonId person, Witness witness);

    /// Simulates one window, and returns its events in their total order. They last until the next step.
    std::span<const Event> step();

    /// Changes live parameters from now on, keeping the clock and the people.
    Input change(Scenario scenario);
    /// The same, to a world of this run that has been made before.
    Input change(std::shared_ptr<const World> world);

    Checkpoint checkpoint() const;

    /// Every event before this time has happened.
    Time now() const { return now_; }
    const World& world() const { return people_.world(); }
    const People& people() const { return people_; }
    /// Covers every event since the start.
    std::uint64_t hash() const { return hash_; }

private:
    /// What someone who was woken means to do.
    struct Decision {
        Time time;
        PersonId person;
        /// Empty for someone who arrives.
        std::optional<Intention> intention;
        /// Set if they carry on as they are, which needs no settling: when they wake next.
        std::optional<Time> nextWakeUp;
        /// Orders decisions of the same instant, favouring nobody.
        std::uint64_t tieBreak = 0;

        bool operator>(const Decision& other) const;
    };

    /// Calls `visit` for each person whom it holds.
    template <typename Visitor>
    void forEveryone(Visitor visit) const;
    Decision decide(PersonId id, Time time) const;
    void submit(const Decision& decision);
    void settle(const Decision& decision);
    void arrive(PersonId id, Time time);
    void pursue(const Person& person, const Intention& intention);
    void enact(const Event& event);
    void wakeAgain(PersonId id, Time time);

    People people_;
    Agenda agenda_;
    Time now_;
    std::uint64_t hash_ = 0;
    Witness witness_;

    // Scratch space for one window.
    std::vector<PersonId> due_;
    std::vector<Decision> decisions_;
    std::priority_queue<Decision, std::vector<Decision>, std::greater<>> unsettled_;
    std::vector<Event> events_;
};

} // namespace workaday
