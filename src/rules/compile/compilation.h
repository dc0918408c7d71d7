// What the stages of compiling share, and the stages in their order.
#pragma once

#include "rules/compile/typing.h"

namespace workaday::rules {

/// A rule whose types are not settled yet.
struct Draft {
    PredicateId predicate;
    Rule rule;
    IdVector<VariableId, Slot> slots;
};

/// A text with holes, in the last argument of a table of messages.
struct Message {
    /// One more than the holes.
    std::vector<std::string> pieces;
    std::vector<Slot> holes;
    Position where;
};

struct Compilation {
    explicit Compilation(Vocabulary vocabulary) : program{.vocabulary = std::move(vocabulary)} {}
    Compilation(const Compilation&) = delete;

    /// `slots` has one for each column.
    PredicateId add(Predicate predicate, std::vector<Slot> slots);
    /// Null if there is none of that kind with so many parameters.
    const Clause* definitionOf(const Node& call, bool isValue) const;
    /// Of the table or predicate that a call names, which must take so many arguments. Throws RuleError.
    PredicateId predicateOf(const Node& call) const;
    /// How many arguments it is written with.
    std::size_t arityOf(PredicateId predicate) const;

    Program program;
    Typing typing{program};
    IdVector<PredicateId, std::vector<Slot>> columnSlots;
    std::vector<Clause> definitions;
    std::vector<Draft> drafts;
    std::vector<Message> messages;
    /// Of all the drafts.
    std::size_t terms = 0;
    std::size_t goals = 0;
};

/// For a call with the wrong number of arguments.
[[noreturn]] void refuseArity(const Node& call, Position where, const std::vector<std::string>& parameters);
std::vector<std::string> parametersOf(const Clause& definition);

/// Makes the predicates and definitions that the vocabulary and the clauses name.
void declare(Compilation& compilation, const std::vector<Clause>& clauses);
/// Makes a draft of a rule. Returns the predicate that its head names.
PredicateId draft(Compilation& compilation, const Clause& clause);
/// Gives the drafts their types and constants, and hands them to their predicates.
void settle(Compilation& compilation);
/// Orders the predicates in waves, and refuses what cannot be.
void stratify(Program& program);
/// Plans every rule, and works out what each predicate has to watch.
void prepare(Program& program);

/// The rows of a table that is declared `from csv`.
Rows loadCsv(Compilation& compilation, const Predicate& table);

} // namespace workaday::rules
