// Works out which changes concern each predicate, and plans its rules for each kind of change.
#include "rules/compile/compilation.h"
#include "rules/compile/planner.h"

#include <algorithm>
#include <set>

namespace workaday::rules {
namespace {

bool isVolatile(const Expression& expression, const Vocabulary& vocabulary) {
    return (expression.op == Op::Call && vocabulary.functions[expression.index].isVolatile) ||
           std::ranges::any_of(expression.operands,
                               [&](const Expression& operand) { return isVolatile(operand, vocabulary); });
}

void forEachGoal(const std::vector<Goal>& body, const auto& use) {
    for (const Goal& goal : body) {
        use(goal);
        forEachGoal(goal.body, use);
    }
}

/// The columns for which every rule can find the rows with a given value without trying all the rest.
Mask focusableColumnsOf(const Predicate& predicate) {
    Mask mask = maskOfAll(predicate.columns.size());
    for (const Rule& rule : predicate.rules) {
        for (std::size_t column = 0; column < rule.head.size(); ++column) {
            const VariableId variable = rule.head[column].variable();
            const auto holdsIt = [&](const Goal& goal) {
                return goal.kind == Goal::Kind::Present &&
                       std::ranges::count(goal.terms, variable, &Expression::variable) > 0;
            };
            if (rule.head[column].op != Op::Constant &&
                !(variable && std::ranges::any_of(rule.body, holdsIt)))
                mask &= ~maskOf(column);
        }
    }
    return mask;
}

Watch watchOf(const Goal& goal, const Rule& rule, Mask focusable) {
    Watch watch{goal.table};
    for (std::size_t column = 0; column < goal.terms.size(); ++column)
        if (goal.terms[column].op == Op::Constant)
            watch.constants.emplace_back(column, goal.terms[column].constant);
    for (std::size_t to = 0; to < rule.head.size() && !watch.isFocused; ++to) {
        const VariableId variable = (focusable & maskOf(to)) != 0 ? rule.head[to].variable() : VariableId();
        if (const auto from = std::ranges::find(goal.terms, variable, &Expression::variable);
            variable && from != goal.terms.end())
            watch = {goal.table, std::move(watch.constants), true,
                     static_cast<std::size_t>(from - goal.terms.begin()), to};
    }
    return watch;
}

void findWatches(Predicate& predicate, const Vocabulary& vocabulary, bool isRecursive) {
    const auto noteVolatile = [&](const std::vector<Expression>& terms) {
        for (const Expression& term : terms)
            predicate.isVolatile = predicate.isVolatile || isVolatile(term, vocabulary);
    };
    for (const Rule& rule : predicate.rules) {
        noteVolatile(rule.head);
        forEachGoal(rule.body, [&](const Goal& goal) { noteVolatile(goal.terms); });
    }
    const Mask focusable = isRecursive || predicate.isVolatile ? 0 : focusableColumnsOf(predicate);
    for (const Rule& rule : predicate.rules)
        forEachGoal(rule.body, [&](const Goal& goal) {
            if (Watch watch = watchOf(goal, rule, focusable);
                goal.table && std::ranges::count(predicate.watches, watch) == 0)
                predicate.watches.push_back(std::move(watch));
        });
}

void planRules(Program& program, PredicateId id, const Stratum& stratum,
               std::vector<std::pair<PredicateId, Mask>>& indexes) {
    Predicate& predicate = program.predicates[id];
    std::set<std::size_t> columns;
    for (const Watch& watch : predicate.watches)
        if (watch.isFocused && columns.insert(watch.to).second)
            indexes.emplace_back(id, maskOf(watch.to));
    for (Rule& rule : predicate.rules) {
        listIndexes(rule.whole = planFor(program, rule, {rule.body, {}, rule.head}), indexes);
        for (const std::size_t column : columns)
            listIndexes(rule.focused[column] =
                            planFor(program, rule, {rule.body, {rule.head[column]}, rule.head}),
                        indexes);
        for (const Goal& goal : rule.body)
            if (goal.table && std::ranges::binary_search(stratum.members, goal.table))
                listIndexes(rule.onNews
                                .emplace_back(goal.table, planFor(program, rule,
                                                                  {rule.body, {}, rule.head, false, &goal}))
                                .second,
                            indexes);
    }
}

} // namespace

void prepare(Program& program) {
    std::vector<std::pair<PredicateId, Mask>> indexes;
    for (const std::vector<Stratum>& wave : program.waves) {
        for (const Stratum& stratum : wave) {
            for (const PredicateId member : stratum.members) {
                findWatches(program.predicates[member], program.vocabulary, stratum.isRecursive);
                planRules(program, member, stratum, indexes);
            }
        }
    }
    for (const PredicateId id : program.predicates.ids())
        if (const Predicate& predicate = program.predicates[id];
            predicate.role == Role::Table || (predicate.role == Role::Derived && predicate.isUsed))
            indexes.emplace_back(id, predicate.keyMask());
    for (const auto& [table, mask] : indexes)
        if (std::vector<Mask>& own = program.predicates[table].indexes;
            mask != 0 && std::ranges::count(own, mask) == 0)
            own.push_back(mask);
}

} // namespace workaday::rules
