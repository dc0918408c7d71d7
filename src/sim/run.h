// An engine and the record that it writes.
#pragma once

#include "record/file/record_keeper.h"
#include "sim/bin_keeper.h"
#include "sim/engine.h"
#include "sim/resumption.h"

namespace workaday {

class Run {
public:
    /// Builds the city and its people. The scenario must be valid. Without a budget it takes the scenario's.
    explicit Run(const Scenario& scenario, std::optional<Budget> budget = {});
    explicit Run(std::shared_ptr<const World> world, std::optional<Budget> budget = {});
    /// Goes on from a time within the record, by running again from the checkpoint before it. The time is
    /// rounded down to a boundary between windows. The record stays as it is.
    Run(const Record& past, Time time, Plan plan = {}, std::optional<Budget> budget = {});

    /// Simulates one window, and returns its events. They last until the next step.
    std::span<const Event> step();
    /// Simulates to the first boundary between windows at or after the time.
    void advanceTo(Time time);

    /// Changes live parameters from the record's end on. A change that alters no outcome is not an input.
    void change(const Scenario& scenario);
    /// The same, but values that the edits do not name stay as they are, and the plan no longer sets those
    /// that they do. It is ignored if it does not fit the rest.
    void change(const std::vector<Edit>& edits);

    void setBudget(Budget budget) { keeper_ = RecordKeeper(budget); }
    /// So that going on from here needs no running again. It does nothing between the ends of bins.
    void takeCheckpoint();

    const Record& record() const { return record_; }
    const Plan& plan() const { return plan_; }
    const Engine& engine() const { return engine_; }
    /// Whether running again did not give the past's own events, as when it was made by another version.
    bool hasStrayed() const { return hasStrayed_; }

private:
    Run(const Record& past, const Checkpoint& checkpoint, std::size_t number, std::optional<Budget> budget);

    std::span<const Event> stepWindow();
    void followSchedule();
    void changeIfFitting(const std::vector<Edit>& edits);

    Engine engine_;
    Census census_;
    BinKeeper bins_;
    Record record_;
    RecordKeeper keeper_;
    Plan plan_;
    bool hasStrayed_ = false;
};

} // namespace workaday
