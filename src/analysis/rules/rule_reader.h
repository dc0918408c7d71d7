// Finds the tables of any recorded moment, asks it questions, and tries new rules on it.
#pragma once

#include "analysis/rules/rerun.h"
#include "analysis/rules/rule_view.h"

namespace workaday {

/// It serves the records of one run, on one thread at a time, and is quickest for times that follow each
/// other. A time is brought within the record, and rounded down to its tick.
class RuleReader {
public:
    /// In a city without rules, its program has nothing of its own.
    std::shared_ptr<const RuleView> viewAt(const Record& record, Time time, const Progress& progress = {});
    /// The same, but the city's tables are filled even where no rule reads them, and the costs cover some
    /// ticks wherever the record has any.
    std::shared_ptr<const RuleView> fullViewAt(const Record& record, Time time,
                                               const Progress& progress = {});
    /// The rows of its program's `answer` are the answers. Throws RuleError.
    std::shared_ptr<const RuleView> ask(const Record& record, Time time, const std::string& question,
                                        const Progress& progress = {});

private:
    /// The time must be a tick's, and the program that of the rules then in force, or more.
    std::shared_ptr<const RuleView> viewWith(std::shared_ptr<const rules::Program> program,
                                             const Record& record, Time time, const Progress& progress,
                                             Duration runUp = {});

    Rerun rerun_;
    /// The program of the latest full view, and the world that it is for.
    std::shared_ptr<const rules::Program> full_;
    std::shared_ptr<const World> worldOfFull_;
};

/// The different people, or places, in the first column of that type of a predicate's rows, in order.
std::vector<PersonId> peopleIn(const RuleView& view, rules::PredicateId predicate);
std::vector<PlaceId> placesIn(const RuleView& view, rules::PredicateId predicate);

/// What stops the rules of a valid scenario within their first half minute, if it were applied at that time;
/// or at the start, if it needs a new run.
std::optional<rules::Fault> tryRules(const Record& record, Time time, const Scenario& scenario,
                                     const Progress& progress = {});

} // namespace workaday
