// Runs a program, tick by tick. Its tables depend on what it is given alone, and not on threads or on saving.
#pragma once

#include "rules/limits.h"
#include "rules/program.h"
#include "rules/run/executor.h"

namespace workaday::rules {

/// What a predicate has taken since the first tick, which works out everything and is left out.
/// A recursion's is counted for each of its members.
struct Cost {
    double seconds = 0;
    /// How many combinations it has tried.
    std::size_t work = 0;
};

/// It uses the threads that its caller has; see base/threads.h.
class Machine {
public:
    /// It takes over those tables of the state that the program has in the same shape, without the rows
    /// whose texts the program lacks.
    Machine(std::shared_ptr<const Program> program, std::int64_t seed, const State& state = {},
            const Limits& limits = {});
    Machine(const Machine&) = delete;
    ~Machine();

    /// Carries out the actions of the last tick, which must be the one before, and ends the timers that are
    /// due.
    void beginTick(Tick tick);
    // Then the given tables are brought up to date: all of each before the first tick, and later what
    // changes.
    void give(PredicateId table, const Rows& rows);
    /// The rows take the place of those that begin with the subject.
    void give(PredicateId table, Cell subject, const Rows& rows);
    /// Works out all the rest. After a fault it does nothing more.
    void evaluate(const Host& host);
    /// Stops it for a reason of the host's, in place of acting on this tick.
    void halt(Fault fault);
    /// Adds a row to a given event, for the next tick.
    void raise(PredicateId event, Row row);

    const Program& program() const { return *program_; }
    /// Its log has what has changed in this tick.
    const Relation& table(PredicateId predicate) const { return tables_[predicate]; }
    const std::optional<Fault>& fault() const { return fault_; }
    const IdVector<PredicateId, Cost>& costs() const { return costs_; }
    /// How many ticks the costs cover.
    std::size_t timedTicks() const { return ticks_ - (ticks_ > 0 ? 1 : 0); }

    /// Between ticks.
    State save() const;
    /// Runs a further plan on the tables as they stand, making the indexes that it needs. Throws TooMuchWork.
    void search(const Plan& plan, Row input, const Host& host, const std::function<void(Row)>& take);

private:
    struct Parts;

    void restore(const State& state);
    void runWave(std::size_t wave, const Context& context);
    void refresh(std::size_t stage, const Context& context);
    void followChanges(PredicateId id);

    std::shared_ptr<const Program> program_;
    std::int64_t seed_;
    Limits limits_;
    Tables tables_;
    std::unique_ptr<Parts> parts_;
    IdVector<PredicateId, Cost> costs_;
    std::optional<Fault> fault_;
    Tick tick_ = 0;
    std::size_t ticks_ = 0;
};

} // namespace workaday::rules
