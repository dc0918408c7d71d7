// A program as its writer sees it: the predicates that they have named, and what each depends on.
#pragma once

#include "rules/program.h"

namespace workaday {

struct RuleOutline {
    enum class Kind : std::uint8_t { Given, Taken, Derived, Table, Event, Timer, Queue, Tally };

    struct Entry {
        Kind kind = Kind::Derived;
        /// Its own predicate, and then those that the compiler has brought in for it: its actions, its
        /// beginnings and ends, and those who wait in it. A tally has one for each of its rules.
        std::vector<rules::PredicateId> parts;
        /// Whether a rule reads or fills it.
        bool isUsed = false;
        /// Whether it reads itself within a tick, perhaps through others.
        bool isRecursive = false;
    };

    /// Between two different entries.
    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Whether it is read only under `not`.
        bool isNegated = false;
        /// Whether it is read by an action, which changes `to` at the next tick.
        bool isForNextTick = false;

        bool operator==(const Link&) const = default;
    };

    explicit RuleOutline(const rules::Program& program);

    /// In the order of their predicates.
    std::vector<Entry> entries;
    std::vector<Link> links;
    IdVector<rules::PredicateId, std::size_t> entryOf;
};

} // namespace workaday
