// What is wrong with some rules, and where.
#pragma once

#include "base/error.h"

#include <cstdint>
#include <memory>
#include <string>

namespace workaday::rules {

enum class Source : std::uint8_t { Rules, Question, Prelude };

struct Position {
    /// From 1. Columns count characters, not bytes.
    int line = 0;
    int column = 0;
    /// Of what is to be underlined.
    int length = 0;
    Source source = Source::Rules;

    bool operator==(const Position&) const = default;
};

struct Fault {
    Position where;
    std::string problem;
    std::string hint;

    bool operator==(const Fault&) const = default;
    /// "line 3, column 7: problem; hint"
    std::string describe() const;
};

class RuleError : public InputError {
public:
    explicit RuleError(const Fault& fault)
        : InputError(fault.describe()), fault_(std::make_shared<const Fault>(fault)) {}

    const Fault& fault() const { return *fault_; }

private:
    std::shared_ptr<const Fault> fault_;
};

/// Throws RuleError.
[[noreturn]] void fail(Position where, std::string problem, std::string hint);

} // namespace workaday::rules
