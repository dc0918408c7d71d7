// Why a row holds: the rule and the facts that gave it, in words.
#pragma once

#include "analysis/rules/rule_reader.h"

namespace workaday {

/// A row of a table at a tick.
struct TableRow {
    std::shared_ptr<const RuleView> view;
    rules::PredicateId predicate;
    rules::OwnRow cells;

    const rules::Predicate& table() const { return view->program().predicates[predicate]; }
};

/// Its texts are in the user's language.
struct Grounds {
    struct Premise {
        std::string text;
        /// Empty for one that must not hold, and for a count.
        std::optional<TableRow> row;
    };
    struct Candidate {
        std::string text;
        double score = 0;
        /// If it has one among what is picked.
        PlaceId place;
        ActivityId activity;
    };
    struct Choice {
        /// How many there were to choose from.
        std::size_t ways = 0;
        /// The few best, and the winner first.
        std::vector<Candidate> candidates;
    };

    /// "visit(Ada Moss, Harbour Grill, eat)"
    std::string fact;
    /// A sentence: which rule gave it and, if that was earlier, when; or where else it comes from.
    std::string origin;
    /// The rule as it was written then, and where. Empty if no rule is known to have given it.
    std::string rule;
    rules::Position where;
    /// The rule's variables, by name.
    std::vector<std::pair<std::string, std::string>> values;
    std::vector<Premise> premises;
    std::vector<Choice> choices;

    /// "P = Ada Moss, Gain = 12"
    std::string valuesInWords() const;
};

/// For a row that a table or a timer has kept, it goes back to the tick whose rule put it there.
Grounds groundsOf(const TableRow& row, RuleReader& reader, const Record& record,
                  const Progress& progress = {});

/// From someone's row of `destination` back towards the choice that led to it. Empty if they have none.
std::vector<Grounds> groundsOfDestination(const Record& record, PersonId person, Time time,
                                          const Progress& progress = {});

} // namespace workaday
