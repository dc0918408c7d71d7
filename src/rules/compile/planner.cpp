#include "rules/compile/planner.h"

#include "base/phrase.h"
#include "rules/compile/step_writer.h"

#include <algorithm>
#include <deque>

namespace workaday::rules {
namespace {

using GoalKind = Goal::Kind;

/// Variables from here on are the planner's own. The first numbers the rows that a fold is worked out for.
constexpr VariableId kRowNumber{1U << 20};

/// What to do next, the most urgent first. Among equals, the order of writing decides.
enum class Turn : std::uint8_t { Test, Assignment, KeyedJoin, Costly, LinkedJoin, BriefJoin, Join, NotYet };

bool callsHost(const Expression& expression) {
    return (expression.op == Op::Call && !expression.operands.empty()) ||
           std::ranges::any_of(expression.operands, callsHost);
}

class Planner {
public:
    Planner(const Program& program, const Rule& rule, const Request& request)
        : program_(program), rule_(rule), request_(request) {}

    Plan plan() && {
        for (const Expression& given : request_.given)
            match(given, writer_.newRegister());
        for (const Goal& goal : request_.body)
            if (&goal != request_.news)
                waiting_.push_back(&goal);
        if (request_.news)
            join(*request_.news, true);
        while (!waiting_.empty())
            takeNext();
        for (const Expression& wanted : request_.wanted)
            refuseUnbound(wanted, true);
        return std::move(writer_).finish(request_.given.size(), request_.wanted);
    }

private:
    bool isReady(const Expression& expression) const { return writer_.isReady(expression); }
    bool isUsedOnce(const Expression& term) const {
        return term.variable() && rule_.variables[term.variable()].uses == 1;
    }
    bool isWildcard(const Expression& term) const {
        return isUsedOnce(term) && rule_.variables[term.variable()].name.starts_with('_');
    }

    /// Binds a variable to the register, or else has them compared.
    void match(const Expression& term, Register holder) {
        if (term.variable() && !isReady(term))
            return writer_.bind(term.variable(), holder);
        const VariableId own(kRowNumber.index() + 1 + comparisons_.size());
        writer_.bind(own, holder);
        waiting_.push_back(&comparisons_.emplace_back(
            Goal{.kind = GoalKind::Compare, .terms = {Expression::of(own), term}}));
    }

    Turn turnOfTable(const Goal& goal) const {
        const bool isOnlyTested = std::ranges::all_of(goal.terms, [&](const Expression& term) {
            return isReady(term) ||
                   (goal.kind == GoalKind::Absent ? isWildcard(term)
                                                  : !request_.countsWays && isUsedOnce(term));
        });
        if (isOnlyTested || goal.kind == GoalKind::Absent)
            return isOnlyTested ? Turn::Test : Turn::NotYet;
        const Predicate& table = program_.predicates[goal.table];
        if (const Mask key = table.keyMask(); key != 0 && (key & ~readyColumnsOf(goal)) == 0)
            return Turn::KeyedJoin;
        const bool isLinked = std::ranges::any_of(
            goal.terms, [&](const Expression& term) { return term.variable() && isReady(term); });
        return isLinked ? Turn::LinkedJoin : table.isBrief ? Turn::BriefJoin : Turn::Join;
    }

    Turn turnOf(const Goal& goal) const {
        if (goal.table)
            return turnOfTable(goal);
        if (goal.kind == GoalKind::Fold)
            return std::ranges::all_of(goal.shared,
                                       [&](VariableId shared) { return isReady(Expression::of(shared)); })
                       ? Turn::Costly
                       : Turn::NotYet;
        const auto assigns = [&](std::size_t side) {
            return goal.comparison == Op::Equal && goal.terms[side].variable() &&
                   isReady(goal.terms[1 - side]);
        };
        const bool isTest = isReady(goal.terms[0]) && isReady(goal.terms[1]);
        if (!isTest && !assigns(0) && !assigns(1))
            return Turn::NotYet;
        return std::ranges::any_of(goal.terms, callsHost) ? Turn::Costly
               : isTest                                   ? Turn::Test
                                                          : Turn::Assignment;
    }

    void takeNext() {
        auto next = waiting_.end();
        Turn best = Turn::NotYet;
        for (auto goal = waiting_.begin(); goal != waiting_.end(); ++goal) {
            // What is costly lets a linked join that was written before it narrow the rows first.
            if (const Turn turn = turnOf(**goal);
                turn < best && (turn != Turn::Costly || best != Turn::LinkedJoin)) {
                best = turn;
                next = goal;
            }
        }
        if (next == waiting_.end())
            refuseStuck();
        const Goal& goal = **next;
        waiting_.erase(next);
        if (goal.kind == GoalKind::Compare)
            return compare(goal);
        if (goal.kind == GoalKind::Fold)
            return fold(goal);
        if (best == Turn::Test)
            return writer_.add(
                lookUp(goal, goal.kind == GoalKind::Absent ? Step::Kind::Absent : Step::Kind::Present));
        if (best != Turn::KeyedJoin)
            hoist();
        join(goal, false);
    }

    void hoist() {
        for (const Goal* goal : waiting_)
            if (goal->kind == GoalKind::Compare)
                for (const Expression& side : goal->terms)
                    writer_.hoist(side);
        for (const Expression& wanted : request_.wanted)
            writer_.hoist(wanted);
    }

    Mask readyColumnsOf(const Goal& goal) const {
        Mask mask = 0;
        for (std::size_t column = 0; column < goal.terms.size(); ++column)
            mask |= isReady(goal.terms[column]) ? maskOf(column) : 0;
        return mask;
    }

    Step lookUp(const Goal& goal, Step::Kind kind) {
        Step step{.kind = kind, .table = goal.table, .mask = readyColumnsOf(goal)};
        for (const Expression& term : goal.terms)
            if (isReady(term))
                step.operands.push_back(writer_.registerOf(term));
        return step;
    }

    void join(const Goal& goal, bool readsNews) {
        Step step = readsNews ? Step{.kind = Step::Kind::Join, .table = goal.table, .readsNews = true}
                              : lookUp(goal, Step::Kind::Join);
        for (std::size_t column = 0; column < goal.terms.size(); ++column) {
            if ((step.mask & maskOf(column)) != 0)
                continue;
            step.reads.push_back({column, writer_.newRegister()});
            match(goal.terms[column], step.reads.back().target);
        }
        writer_.add(std::move(step));
    }

    void compare(const Goal& goal) {
        for (const std::size_t side : {0U, 1U})
            if (!isReady(goal.terms[side]))
                return writer_.bind(goal.terms[side].variable(), writer_.registerOf(goal.terms[1 - side]));
        writer_.add({.kind = Step::Kind::Compare,
                     .op = goal.comparison,
                     .operands = {writer_.registerOf(goal.terms[0]), writer_.registerOf(goal.terms[1])}});
    }

    /// Whether an index knows the answer.
    bool isSize(const Goal& goal) const {
        return goal.fold == Fold::Count && goal.body.size() == 1 &&
               goal.body.front().kind == GoalKind::Present &&
               std::ranges::all_of(goal.body.front().terms,
                                   [&](const Expression& term) { return isReady(term) || isUsedOnce(term); });
    }

    void fold(const Goal& goal) {
        Step step{.kind = Step::Kind::Fold, .fold = goal.fold};
        if (isSize(goal)) {
            step = lookUp(goal.body.front(), Step::Kind::Size);
        } else {
            Request inner{goal.body, {}, goal.terms, goal.fold == Fold::Count || goal.fold == Fold::Sum};
            for (const VariableId shared : goal.shared) {
                inner.given.push_back(Expression::of(shared));
                step.operands.push_back(writer_.registerOf(inner.given.back()));
            }
            inner.given.push_back(Expression::of(kRowNumber));
            inner.wanted.insert(inner.wanted.begin(), inner.given.back());
            step.inner = planFor(program_, rule_, inner);
        }
        for (const VariableId result : goal.results) {
            step.results.push_back(writer_.newRegister());
            match(Expression::of(result), step.results.back());
        }
        writer_.add(std::move(step));
    }

    /// With `isAny` false, it passes over those that a waiting equation or fold could bind.
    void refuseUnbound(const Expression& expression, bool isAny) const {
        for (const Expression& operand : expression.operands)
            refuseUnbound(operand, isAny);
        const VariableId id = expression.variable();
        const auto binds = [&](const Goal* goal) {
            return std::ranges::count(goal->results, id) > 0 ||
                   (goal->kind == GoalKind::Compare && goal->comparison == Op::Equal &&
                    goal->terms.front().variable() == id);
        };
        if (!id || isReady(expression) || rule_.variables[id].name.empty() ||
            (!isAny && std::ranges::any_of(waiting_, binds)))
            return;
        const Variable& variable = rule_.variables[id];
        fail(
            variable.where, say("{} is unbound: nothing says what values it takes", variable.name),
            variable.name == "_"
                ? say("_ can stand only for a column of a table that is read")
                : say("add a table that holds it outside any \"not\" or braces, or {} = a value; or check its spelling",
                      variable.name));
    }

    [[noreturn]] void refuseStuck() const {
        for (const bool isAny : {false, true}) {
            for (const Goal* goal : waiting_) {
                for (const VariableId shared : goal->shared)
                    refuseUnbound(Expression::of(shared), isAny);
                for (const Expression& term : goal->terms)
                    if (goal->kind == GoalKind::Compare ||
                        (goal->kind == GoalKind::Absent && !isWildcard(term)))
                        refuseUnbound(term, isAny);
            }
        }
        fail(rule_.where, say("a value in this rule is unbound"), say("add a table that holds it"));
    }

    const Program& program_;
    const Rule& rule_;
    const Request& request_;
    StepWriter writer_;
    std::vector<const Goal*> waiting_;
    std::deque<Goal> comparisons_;
};

} // namespace

Plan planFor(const Program& program, const Rule& rule, const Request& request) {
    return Planner(program, rule, request).plan();
}

void listIndexes(const Plan& plan, std::vector<std::pair<PredicateId, Mask>>& indexes) {
    for (const Step& step : plan.steps) {
        if (step.mask != 0)
            indexes.emplace_back(step.table, step.mask);
        listIndexes(step.inner, indexes);
    }
}

} // namespace workaday::rules
