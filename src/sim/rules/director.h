// Runs a city's rules once a tick, and makes what they ask for into events.
#pragma once

#include "sim/rules/city_tables.h"

namespace workaday {

/// It serves one world. It moves nobody: people follow their orders by the rules head.
class Director {
public:
    /// The program is the world's, or that with a question.
    Director(std::shared_ptr<const rules::Program> program, const World& world, const rules::State& state);

    /// Works out the tables of a tick, and changes nothing else.
    void think(const People& people, Time now);
    /// The same, and then applies the events that follow, and appends them. Returns those who are to think
    /// now.
    std::span<const PersonId> direct(People& people, Time now, std::vector<Event>& events);
    /// Of all the events of the tick, its own among them.
    void notice(std::span<const Event> events, const World& world);

    const rules::Machine& machine() const { return machine_; }
    rules::Machine& machine() { return machine_; }

private:
    class Scene;

    void checkFlood(const People& people, Time now);

    rules::Machine machine_;
    CityTables tables_{machine_};
    std::vector<rules::PredicateId> tallying_;
    bool isFirst_ = true;
    /// Rows that rules have asked to be acted on, since the open bin began.
    std::size_t asked_ = 0;
    /// Those whose order may not be what the rules want.
    std::vector<PersonId> unsure_;
    std::vector<PersonId> roused_;
};

} // namespace workaday
