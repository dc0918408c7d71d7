// The parameters of rules, their options and their tables.
#include "base/phrase.h"
#include "rules/limits.h"
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;
constexpr auto kOptions = &Scenario::options;
constexpr auto kTables = &Scenario::tables;

// clang-format off
const Declare kRules[] = {
    Declare("rules.text", field(&Scenario::rules, &RuleSettings::text), phrase("Rules"),
        phrase("Rules that run once a second, and can send people places, change their needs, and let them in and out."))
        .as(Type::LongText, {0, rules::kMostRuleBytes}).live(),

    Declare("options.*.help", field(kOptions, &RuleOption::help), phrase("Meaning"),
        phrase("A sentence on what the rules do with it."))
        .drawn(),
    Declare("options.*.choices", field(kOptions, &RuleOption::choices), phrase("Choices"),
        phrase("The words that it can be. With none, it is a number."))
        .as(Type::TextList).live(),
    Declare("options.*.choice", field(kOptions, &RuleOption::choice), phrase("Choice"),
        phrase("Which of its choices it is. Empty for the first."))
        .live(),
    Declare("options.*.number", field(kOptions, &RuleOption::number), phrase("Number"),
        phrase("What it is, if it has no choices."))
        .number({-1'000'000, 1'000'000}).live(),

    Declare("tables.*.file", field(kTables, &RuleTable::file), phrase("File"),
        phrase("A CSV file in the scenario's folder, or below it, that is read when the scenario is opened."))
        .drawn(),
    Declare("tables.*.rows", field(kTables, &RuleTable::rows), phrase("Rows"),
        phrase("The table as CSV, with a header. If it is stated, no file is read."))
        .as(Type::LongText, {0, kMostTableBytes}).live(),
};
// clang-format on

} // namespace

std::vector<Declare> declareRules() {
    return {std::begin(kRules), std::end(kRules)};
}

} // namespace workaday
