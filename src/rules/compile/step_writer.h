// Writes the steps of one plan. It works each expression out once, and keeps no column longer than it is
// wanted.
#pragma once

#include "rules/program.h"

namespace workaday::rules {

class StepWriter {
public:
    Register newRegister() { return static_cast<Register>(plan_.registers++); }
    void bind(VariableId variable, Register holder) { bound_[variable] = holder; }
    /// Whether all its variables are bound.
    bool isReady(const Expression& expression) const;

    /// It must be ready.
    Register registerOf(const Expression& expression);
    /// Works out its parts that are ready, so that they are not done again for each row of a coming join.
    void hoist(const Expression& expression);
    void add(Step step) { plan_.steps.push_back(std::move(step)); }

    Plan finish(std::size_t inputs, const std::vector<Expression>& wanted) &&;

private:
    Plan plan_;
    std::map<VariableId, Register> bound_;
    std::map<std::vector<std::uint64_t>, Register> known_;
};

} // namespace workaday::rules
