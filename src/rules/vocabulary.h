// What the program that runs some rules offers to them, and takes back.
#pragma once

#include "base/id.h"
#include "rules/rows.h"

#include <string>

namespace workaday::rules {

using TypeId = Id<struct TypeTag, std::uint8_t>;
using PredicateId = Id<struct PredicateTag, std::uint16_t>;

inline constexpr TypeId kNumber{0};
inline constexpr TypeId kText{1};

struct Type {
    std::string name;
    /// What its values can be called without quotes. But for texts, a value is its index here.
    std::vector<std::string> words;
    /// Whether a value is written as its number instead.
    bool isNumbered = false;

    bool operator==(const Type&) const = default;
};

struct Column {
    std::string name;
    TypeId type;
    bool isKey = false;

    bool operator==(const Column&) const = default;
};

struct Vocabulary {
    struct Table {
        enum class Use : std::uint8_t { Given, GivenEvent, Taken };

        std::string name;
        std::vector<Column> columns;
        Use use = Use::Given;
        /// English, for `translated`.
        std::string_view help;
        /// Then it has further columns: a text, and one for each of the `messageSlots`.
        bool endsInMessage = false;

        bool operator==(const Table&) const = default;
    };

    /// It gives a number.
    struct Function {
        std::string name;
        std::vector<Column> parameters;
        /// Whether it can give another answer at the next tick.
        bool isVolatile = false;
        std::string_view help;

        bool operator==(const Function&) const = default;
    };

    struct Constant {
        std::string name;
        /// A number if it is empty.
        std::string text;
        double number = 0;

        bool operator==(const Constant&) const = default;
    };

    /// What a table of that name is loaded from.
    struct Csv {
        std::string name;
        std::string fileName;
        std::string text;

        bool operator==(const Csv&) const = default;
    };

    /// It begins with numbers and texts.
    IdVector<TypeId, Type> types;
    /// They are a program's first predicates, in this order.
    std::vector<Table> tables;
    std::vector<Function> functions;
    std::vector<Constant> constants;
    std::vector<Csv> csvs;
    /// A message can name one value of each.
    std::vector<TypeId> messageSlots;
    /// Of those whom a tally can be for.
    TypeId credited = kNumber;
    /// Definitions that all rules can use.
    std::string_view prelude;

    bool operator==(const Vocabulary&) const = default;
};

/// Works out a vocabulary's functions.
class Host {
public:
    virtual ~Host() = default;

    /// For many rows at once, and on any thread. An argument can be any double. Where there is no answer, it
    /// gives NaN.
    virtual void call(std::size_t function, std::span<const Cell* const> arguments,
                      std::span<Cell> results) const = 0;
};

/// One that the language itself has.
struct Builtin {
    std::string_view name;
    std::string_view parameters;
    std::string_view help;
};
std::span<const Builtin> builtins();
/// Those that begin or join the parts of a rule, for an editor to highlight and complete.
std::span<const std::string_view> keywords();

} // namespace workaday::rules
