#include "rules/compile/step_writer.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace workaday::rules {

bool StepWriter::isReady(const Expression& expression) const {
    return expression.variable() ? bound_.contains(expression.variable())
                                 : std::ranges::all_of(expression.operands, [&](const Expression& operand) {
                                       return isReady(operand);
                                   });
}

Register StepWriter::registerOf(const Expression& expression) {
    if (expression.variable())
        return bound_.at(expression.variable());
    // A constant is spread anew where it is used, which costs no more than carrying it there.
    std::vector<std::uint64_t> key{static_cast<std::uint64_t>(expression.op), expression.index};
    for (const Expression& operand : expression.operands) {
        const bool isConstant = operand.op == Op::Constant;
        key.insert(key.end(),
                   {isConstant ? 0U : 1U,
                    isConstant ? std::bit_cast<std::uint64_t>(operand.constant) : registerOf(operand)});
    }
    if (const auto known = known_.find(key); known != known_.end())
        return known->second;

    Step step{.op = expression.op, .constant = expression.constant, .function = expression.index};
    for (std::size_t at = 3; const Expression& operand : expression.operands) {
        step.operands.push_back(operand.op == Op::Constant ? registerOf(operand)
                                                           : static_cast<Register>(key[at]));
        at += 2;
    }
    const Register result = newRegister();
    step.results = {result};
    add(std::move(step));
    if (expression.op != Op::Constant)
        known_[key] = result;
    return result;
}

void StepWriter::hoist(const Expression& expression) {
    if (expression.op != Op::Constant && isReady(expression)) {
        registerOf(expression);
        return;
    }
    for (const Expression& operand : expression.operands)
        hoist(operand);
}

Plan StepWriter::finish(std::size_t inputs, const std::vector<Expression>& wanted) && {
    plan_.inputs = inputs;
    for (const Expression& expression : wanted)
        plan_.outputs.push_back(registerOf(expression));
    std::set<Register> live(plan_.outputs.begin(), plan_.outputs.end());
    for (Step& step : std::views::reverse(plan_.steps)) {
        std::erase_if(step.reads, [&](const Step::Read& read) { return live.erase(read.target) == 0; });
        for (const Register result : step.results)
            live.erase(result);
        if (step.kind != Step::Kind::Compute)
            step.kept.assign(live.begin(), live.end());
        live.insert(step.operands.begin(), step.operands.end());
    }
    return std::move(plan_);
}

} // namespace workaday::rules
