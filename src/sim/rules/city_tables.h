// Keeps the tables that a city gives to rules up to date, looking only at those who have had an event.
#pragma once

#include "record/people.h"
#include "rules/machine.h"
#include "scenario/rule_vocabulary.h"

#include <queue>

namespace workaday {

/// It fills only those that the rules use, and serves one world.
class CityTables {
public:
    /// It refers to the machine.
    explicit CityTables(rules::Machine& machine) : machine_(machine) {}

    /// Of what has happened since the last tick.
    void notice(std::span<const Event> events, const World& world);
    /// At the start of each tick.
    void give(const People& people, Time now);

private:
    bool isUsed(CityTable table) const { return machine_.program().predicates[predicateOf(table)].isUsed; }
    rules::Rows& emptyRowsOf(CityTable table);
    void giveAll(CityTable table, const People& people, Time now);
    void addRowsOf(CityTable table, const Person& person, rules::Rows& rows);
    void addPeaked(const Person& person, rules::Rows& rows);
    void hear(const Event& said, const World& world);

    rules::Machine& machine_;
    bool isFirst_ = true;
    bool haveTenantsChanged_ = false;
    std::vector<PersonId> touched_;
    /// When each is to be looked at again, which is before a need of theirs can peak.
    IdVector<PersonId, Time> nextLooks_;
    std::priority_queue<std::pair<Time, PersonId>, std::vector<std::pair<Time, PersonId>>, std::greater<>>
        looks_;
    /// Scratch space, by width.
    std::array<rules::Rows, 5> rows_{rules::Rows(0), rules::Rows(1), rules::Rows(2), rules::Rows(3),
                                     rules::Rows(4)};
};

} // namespace workaday
