// Finds what keeps the rules of a scenario from running.
#include "base/phrase.h"
#include "base/text.h"
#include "scenario/rule_vocabulary.h"
#include "scenario/validation.h"

#include <algorithm>

namespace workaday {

std::optional<Problem> findRuleProblem(const Scenario& scenario) {
    for (const RuleOption& option : scenario.options)
        if (!option.choice.empty() && !option.choices.empty() &&
            std::ranges::count(option.choices, option.choice) == 0)
            return Problem{
                {{"options", option.name, "choice"}, {"options", option.name, "choices"}},
                say("cannot be \"{}\"; {}", option.choice, suggestInstead(option.choice, option.choices))};
    std::size_t bytes = 0;
    for (const RuleTable& table : scenario.tables)
        if (bytes += table.rows.size(); bytes > kMostTableBytes)
            return Problem{
                {{"tables", table.name, "rows"}, {"tables", table.name, "file"}},
                say("the tables hold more than {} bytes together; use fewer rows", kMostTableBytes)};
    try {
        if (hasRules(scenario))
            rules::compile(vocabularyOf(scenario), scenario.rules.text);
    } catch (const rules::RuleError& error) {
        return Problem{{{"rules", "text"}}, error.what()};
    }
    return {};
}

} // namespace workaday
