#include "rules/fault.h"

#include "base/phrase.h"

namespace workaday::rules {

std::string Fault::describe() const {
    return say("line {}, column {}: {}; {}", where.line, where.column, problem, hint);
}

void fail(Position where, std::string problem, std::string hint) {
    throw RuleError({where, std::move(problem), std::move(hint)});
}

} // namespace workaday::rules
