// Rules as they were written, before any name is looked up.
#pragma once

#include "rules/fault.h"

#include <optional>
#include <string_view>
#include <vector>

namespace workaday::rules {

struct Node {
    enum class Kind : std::uint8_t {
        Number,
        Text,
        Variable,
        Wildcard,
        Call, ///< A name, with any arguments.
        Operator,
        Fold, ///< Any value, and then its body.
        Comparison,
        Not,
        Change, ///< `began` or `ended`, and a call.
        Best,   ///< What it picks, its score, and its body.
        Body,
    };

    Kind kind = Kind::Body;
    /// The name, the sign, or the text without its quotes.
    std::string word;
    double number = 0;
    std::vector<Node> parts;
    Position where;
};

struct DeclaredColumn {
    Node name;
    Node type;
    bool isKey = false;
};

struct Clause {
    enum class Kind : std::uint8_t { Rule, Definition, Declaration };

    Kind kind = Kind::Rule;
    /// "table", "set" and so on; empty for a plain rule.
    std::string word;
    Node head;
    Node body;
    /// What follows `=` or `by`, or comes before `per tick`.
    std::optional<Node> value;
    std::optional<Node> afterFor;
    std::vector<DeclaredColumn> columns;
    bool isFromCsv = false;
    std::string text;
};

/// Throws RuleError.
std::vector<Clause> parseRules(std::string_view text, Source source);
/// A bare body comes as a rule whose head has no name.
std::vector<Clause> parseQuestion(std::string_view text);

} // namespace workaday::rules
