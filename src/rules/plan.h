// The steps that find every way in which the body of a rule holds, for a batch of rows at a time.
#pragma once

#include "rules/vocabulary.h"

namespace workaday::rules {

enum class Op : std::uint8_t {
    Constant,
    Variable,
    Call, ///< Of the host's.
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Least,
    Greatest,
    Negate,
    Absolute,
    Root,
    Floor,
    Ceiling,
    Round,
    Exponential,
    Logarithm,
    // `random` is a Seed, a Mix for each key, and a Unit.
    Seed,
    Mix,
    Unit,
    Equal,
    Unequal,
    Less,
    AtMost,
    // Only until types are known.
    Literal,
    MessageSlot,
};

enum class Fold : std::uint8_t { Count, Sum, Min, Max, Best };

/// A column of the batch. Each is written by one step.
using Register = std::uint16_t;

struct Step;

struct Plan {
    /// The first registers hold what it is given.
    std::size_t inputs = 0;
    std::size_t registers = 0;
    std::vector<Step> steps;
    std::vector<Register> outputs;
};

struct Step {
    enum class Kind : std::uint8_t {
        Compute,
        Compare,
        Present, ///< Keeps the rows that match some row of the table.
        Absent,
        Size, ///< Counts the matches.
        Join,
        Fold,
    };

    struct Read {
        std::size_t column = 0;
        Register target = 0;
    };

    Kind kind = Kind::Compute;
    Op op = Op::Constant;
    Cell constant = 0;
    std::size_t function = 0;
    /// With a table, the values of the columns of `mask`. With a fold, the inputs of its plan but the last,
    /// which is the number of the row that they come from.
    std::vector<Register> operands;
    std::vector<Register> results;
    /// Of those written before it, the ones that are still wanted after it.
    std::vector<Register> kept;

    PredicateId table;
    Mask mask = 0;
    /// In a recursion: it reads only the rows that the last round found.
    bool readsNews = false;
    std::vector<Read> reads;

    Fold fold = Fold::Count;
    /// It gives the row's number, then the value, then what is picked.
    Plan inner;
};

} // namespace workaday::rules
