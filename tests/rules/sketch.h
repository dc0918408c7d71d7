// Rules as a tree of the tests' own, which shares nothing with the compiler's, and their text.
#pragma once

#include "base/dice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace workaday::sketch {

inline constexpr std::size_t kVariablesPerDepth = 32;
inline constexpr std::size_t kVariables = 6 * kVariablesPerDepth;

/// A value or a condition. Conditions are in an order in which each can be tried with what those before it
/// have bound.
struct Part {
    enum class Kind {
        Number,
        Variable,
        Wildcard,
        Sign,
        Function,
        Formula, ///< A defined value.
        Fold,    ///< Its term is its value, unless it counts.
        Row,     ///< Its word is empty, "began" or "ended".
        Pattern, ///< A defined condition.
        Not,
        Compare,
        Assign,
        Best, ///< Its terms are its score, and then what it picks.
    };

    Kind kind = Kind::Number;
    std::string word;
    /// Of the variable, the table or the definition; or the number itself.
    std::size_t index = 0;
    std::vector<Part> terms;
    std::vector<Part> body;
};

struct Clause {
    std::string verb;
    /// Of a timer that is started, the seconds come last. A formula has its value last.
    std::vector<Part> head;
    std::vector<Part> body;
};

struct Table {
    enum class Kind { Given, Derived, Queue, Table, Event, Timer };

    std::string name;
    Kind kind = Kind::Given;
    /// For each column, whether it holds things or numbers.
    std::vector<bool> holdsThings;
    /// The key is the first column.
    bool isKeyed = false;
    std::size_t pace = 0;
    std::vector<Clause> clauses;
};

struct Sketch {
    std::vector<Table> tables;
    /// The derived tables and queues, in groups that read only themselves and earlier groups.
    std::vector<std::vector<std::size_t>> strata;
    std::vector<Clause> formulas;
    std::vector<Clause> patterns;
};

/// It shuffles clauses and conditions, since their order must not matter.
class Printer {
public:
    Printer(const Sketch& sketch, std::int64_t seed) : sketch_(sketch), dice_(seed, Purpose("printing")) {}

    std::string text() {
        std::vector<std::string> lines;
        for (const Table& table : sketch_.tables) {
            if (table.kind > Table::Kind::Derived ||
                (table.kind == Table::Kind::Derived && (table.isKeyed || dice_.chance(0.3))))
                lines.push_back(declarationOf(table));
            for (const Clause& clause : table.clauses) {
                const std::span head = std::span(clause.head).first(table.holdsThings.size());
                lines.push_back(fmt::format("{} {}{}{}.", clause.verb, call(table.name, head),
                                            clause.verb == "start" ? " for " + of(clause.head.back()) : "",
                                            clause.body.empty() ? "" : " if " + bodyOf(clause.body)));
            }
        }
        for (std::size_t index = 0; const Clause& formula : sketch_.formulas)
            lines.push_back(fmt::format("define {} = {}.",
                                        call(fmt::format("f{}", index++), std::span(formula.head).first(1)),
                                        of(formula.head.back())));
        for (std::size_t index = 0; const Clause& pattern : sketch_.patterns)
            lines.push_back(fmt::format("define {} if {}.", call(fmt::format("c{}", index++), pattern.head),
                                        bodyOf(pattern.body)));
        return shuffled(std::move(lines), "\n");
    }

private:
    static std::string declarationOf(const Table& table) {
        constexpr const char* kWords[] = {"", "derived", "queue", "table", "event", "timer"};
        std::vector<std::string> columns;
        for (const bool holdsThings : table.holdsThings)
            columns.push_back(fmt::format("c{}: {}{}", columns.size(), holdsThings ? "thing" : "number",
                                          table.isKeyed && columns.empty() ? " key" : ""));
        return fmt::format("{} {}({}){}.", kWords[static_cast<int>(table.kind)], table.name,
                           fmt::join(columns, ", "),
                           table.pace > 0 ? fmt::format(" {} per tick", table.pace) : "");
    }

    std::string shuffled(std::vector<std::string> texts, std::string_view between) {
        for (std::size_t count = texts.size(); count > 1; --count)
            texts[count - 1].swap(texts[dice_.below(count)]);
        return fmt::format("{}", fmt::join(texts, between));
    }
    std::vector<std::string> each(std::span<const Part> parts) {
        std::vector<std::string> texts;
        for (const Part& part : parts)
            texts.push_back(of(part));
        return texts;
    }
    std::string listOf(std::span<const Part> parts) {
        return fmt::format("{}", fmt::join(each(parts), ", "));
    }
    std::string bodyOf(const std::vector<Part>& body) { return shuffled(each(body), ", "); }
    std::string call(const std::string& name, std::span<const Part> terms) {
        return terms.empty() ? name : name + '(' + listOf(terms) + ')';
    }

    std::string of(const Part& part) {
        using enum Part::Kind;
        switch (part.kind) {
        case Number: return std::to_string(part.index);
        case Variable:
            return "ABCDEF"[part.index / kVariablesPerDepth] +
                   std::to_string(part.index % kVariablesPerDepth);
        case Wildcard: return "_";
        case Sign:
            return part.terms.size() == 1 ? "(-" + of(part.terms[0]) + ')'
                                          : fmt::format("({})", fmt::join(each(part.terms), part.word));
        case Function: return call(part.word, part.terms);
        case Formula: return call(fmt::format("f{}", part.index), part.terms);
        case Pattern: return call(fmt::format("c{}", part.index), part.terms);
        case Row:
            return (part.word.empty() ? "" : part.word + ' ') +
                   call(sketch_.tables[part.index].name, part.terms);
        case Compare: return fmt::format("{}", fmt::join(each(part.terms), ' ' + part.word + ' '));
        case Assign: return shuffled(each(part.terms), " = ");
        default: break;
        }
        const std::string body = bodyOf(part.body);
        if (part.kind == Not)
            return part.word.empty() ? "not " + body : "not {" + body + '}';
        if (part.terms.empty())
            return "count{" + body + '}';
        const std::string over = of(part.terms[0]) + " where " + body + '}';
        return part.kind == Fold ? part.word + '{' + over
                                 : "best{" + listOf(std::span(part.terms).subspan(1)) + " by " + over;
    }

    const Sketch& sketch_;
    Dice dice_;
};

} // namespace workaday::sketch
