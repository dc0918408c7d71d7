// The engine: it wakes people when they are due, lets them decide, and turns their intentions into events.
#pragma once

#include "mind/head.h"
#include "record/people.h"
#include "sim/agenda.h"

#include <optional>

namespace workaday {

class Engine {
public:
    explicit Engine(std::shared_ptr<const World> world);

    /// Simulates one window, and returns its events in their total order. They last until the next step.
    std::span<const Event> step();

    /// Changes live parameters from now on, keeping the clock and the people.
    Input change(Scenario scenario);

    /// Every event before this time has happened.
    Time now() const { return now_; }
    const World& world() const { return people_.world(); }
    const People& people() const { return people_; }
    /// Covers every event since the start.
    std::uint64_t hash() const { return hash_; }

private:
    /// What someone who was woken means to do, waiting for its turn.
    struct Claim {
        Time time;
        std::uint64_t tieBreak;
        PersonId person;
        /// Empty for someone who arrives, which is no decision.
        std::optional<Intention> intention;
    };

    void decide(PersonId id);
    void settle(const Claim& claim);
    void arrive(PersonId id, Time time);
    void pursue(const Person& person, const Intention& intention);
    void enact(const Event& event);
    void schedule(const Person& person, Time thought);

    People people_;
    std::unique_ptr<const Head> head_;
    Agenda agenda_;
    Time now_;
    std::uint64_t hash_ = 0;

    // Scratch space for one window.
    std::vector<PersonId> due_;
    std::vector<Claim> claims_;
    std::vector<Event> events_;
};

} // namespace workaday
