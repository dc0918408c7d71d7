// Rules that have been checked and planned. A program never changes, so threads share it.
#pragma once

#include "rules/fault.h"
#include "rules/plan.h"

#include <map>
#include <optional>

namespace workaday::rules {

using VariableId = Id<struct VariableTag>;

struct Expression {
    Op op = Op::Constant;
    Cell constant = 0;
    /// Of the variable or the function.
    std::size_t index = 0;
    std::vector<Expression> operands;

    static Expression of(Cell value) { return {Op::Constant, value}; }
    static Expression of(VariableId variable) { return {Op::Variable, 0, variable.index()}; }
    /// None unless it is just that.
    VariableId variable() const { return op == Op::Variable ? VariableId(index) : VariableId(); }
};

/// One of the things that must hold in a body.
struct Goal {
    enum class Kind : std::uint8_t { Present, Absent, Compare, Fold };

    Kind kind = Kind::Present;
    Position where;
    /// Of a table: variables and constants. Of a comparison: its sides. Of a fold: its value, and what it
    /// picks.
    std::vector<Expression> terms;
    PredicateId table;
    Op comparison = Op::Equal;

    Fold fold = Fold::Count;
    std::vector<Goal> body;
    /// Those that it shares with what is round it, and those that it binds.
    std::vector<VariableId> shared;
    std::vector<VariableId> results;
};

struct Variable {
    /// "_" for a wildcard, and empty for one that the compiler has brought in.
    std::string name;
    Position where;
    TypeId type;
    /// How many folds it is inside.
    std::size_t depth = 0;
    std::size_t uses = 0;
};

struct Rule {
    Position where;
    /// As it was written.
    std::string text;
    std::vector<Expression> head;
    std::vector<Goal> body;
    IdVector<VariableId, Variable> variables;

    Plan whole;
    /// By the column of the head whose values they are given.
    std::map<std::size_t, Plan> focused;
    /// In a recursion, one for each goal that reads it.
    std::vector<std::pair<PredicateId, Plan>> onNews;
};

/// What a change of one row of a table can do to a predicate that reads it.
struct Watch {
    PredicateId table;
    /// A row matters only if it has these in these columns.
    std::vector<std::pair<std::size_t, Cell>> constants;
    /// Whether it can only change the predicate's rows that have, in column `to`, what it has in `from`.
    bool isFocused = false;
    std::size_t from = 0;
    std::size_t to = 0;

    auto operator<=>(const Watch&) const = default;
};

enum class Role : std::uint8_t {
    Given,
    GivenEvent,
    // These hold what earlier ticks have put in them.
    Table,
    Event,
    Timer,
    // These follow from others within a tick.
    Derived,
    Action,
    Queue,
    Began,
    Ended,
};

enum class Verb : std::uint8_t { Add, Set, Remove, Raise, Start, Stop, Tally };

struct Predicate {
    /// One that the compiler has brought in has a space in it: "began at", "set visit".
    std::string name;
    Role role = Role::Derived;
    std::vector<Column> columns;
    Position where;
    /// Whether any rule reads or fills it.
    bool isUsed = true;
    /// Whether `began` or `ended` is asked of it, so that its rows belong to the state.
    bool isWatched = false;
    /// Whether it mostly has few rows, which makes it a good start for a plan.
    bool isBrief = false;
    bool endsInMessage = false;

    /// What a queue, a `began` or an `ended` reads; or what an action changes, unless it tallies.
    PredicateId other;
    /// Of an action. One that starts a timer has its seconds in a last column. A tally's first two columns
    /// are who gets the credit and the amount.
    Verb verb = Verb::Add;
    std::size_t tally = 0;
    /// How many rows a queue lets through in a tick.
    std::size_t pace = 0;
    /// What a table starts with.
    Rows facts;
    std::vector<PredicateId> actions;

    std::vector<Rule> rules;
    /// Within a tick, and each once.
    std::vector<PredicateId> reads;
    std::vector<Watch> watches;
    bool isVolatile = false;
    std::vector<Mask> indexes;

    /// Zero if it has no key.
    Mask keyMask() const;
    bool isStored() const { return role >= Role::Table && role <= Role::Timer; }
    bool isGiven() const { return role <= Role::GivenEvent; }
};

/// Predicates that are worked out together: one, or all of a recursion.
struct Stratum {
    std::vector<PredicateId> members;
    bool isRecursive = false;
};

struct Program {
    Vocabulary vocabulary;
    IdVector<PredicateId, Predicate> predicates;
    /// Each reads only those of earlier waves, so the strata of one wave can run side by side.
    std::vector<std::vector<Stratum>> waves;
    std::vector<std::string> tallies;
    /// Every text that a cell can stand for.
    std::vector<std::string> texts;
    std::map<Cell, std::size_t> textIndexes;
    /// The user's own definitions, as "name(A, B)".
    std::vector<std::string> definitions;
    /// With a question, the predicate that answers it.
    PredicateId answer;

    /// None if there is none. Of several actions with one name, the first.
    PredicateId find(std::string_view name) const;
    /// For two rows with one key.
    Fault clash(PredicateId predicate, Row one, Row other, Position where) const;
    /// As a rule would write it.
    std::string spell(TypeId type, Cell cell) const;
    std::string spell(PredicateId predicate, Row row) const;
};

/// Throws RuleError. A question is a body, or rules of which the last gives the answer.
Program compile(Vocabulary vocabulary, std::string_view rules, std::optional<std::string_view> question = {});

} // namespace workaday::rules
