// The tables of a city's rules at one tick.
#pragma once

#include "record/people.h"
#include "rules/derivation.h"

#include <mutex>

namespace workaday {

class Director;

/// Any thread may read it.
class RuleView {
public:
    /// What each predicate has taken in a run that came up to this tick.
    struct Costs {
        /// It may lack a question's predicates, or all.
        IdVector<rules::PredicateId, rules::Cost> ofPredicates;
        std::size_t ticks = 0;
    };

    /// The people and the state are as they were before the tick, and the events are those of the second
    /// before.
    RuleView(std::shared_ptr<const rules::Program> program, People people, Time time,
             const rules::State& state, std::span<const Event> lately, Costs costs, bool hasStrayed = false);
    ~RuleView();

    Time time() const { return time_; }
    const rules::Program& program() const { return *program_; }
    const People& people() const { return people_; }
    /// Why the rules have stopped, at this tick or before. Only the stored tables mean anything then.
    const std::optional<rules::Fault>& fault() const;
    /// A sentence, if running the record again did not repeat it. Otherwise empty.
    std::string doubt() const;
    const Costs& costs() const { return costs_; }

    std::size_t sizeOf(rules::PredicateId predicate) const;
    /// In order.
    rules::Rows rowsOf(rules::PredicateId predicate) const;
    /// Nothing if it has no such row.
    std::optional<rules::Note> noteOf(rules::PredicateId predicate, rules::Row row) const;
    std::optional<rules::Derivation> derive(rules::PredicateId predicate, rules::Row row) const;

    /// People and places go by their names, and texts have no quotes. It is "_" for NaN, and empty for
    /// nothing.
    std::string wordFor(rules::TypeId type, rules::Cell cell) const;
    /// How many of its columns have words of their own. Any others fill the holes of a message.
    std::size_t wordsIn(rules::PredicateId predicate) const;
    std::string wordFor(rules::PredicateId predicate, rules::Row row, std::size_t column) const;
    /// "visit(Ada Moss, Harbour Grill, eat)"
    std::string wordFor(rules::PredicateId predicate, rules::Row row) const;

private:
    std::shared_ptr<const rules::Program> program_;
    People people_;
    Time time_;
    Costs costs_;
    bool hasStrayed_;
    /// Deriving may add an index.
    mutable std::mutex mutex_;
    std::unique_ptr<Director> director_;
};

/// Whether a cell of that type is the number of something that has a name: a person or a place.
bool isNamed(rules::TypeId type);

} // namespace workaday
