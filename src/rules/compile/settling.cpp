// Finishes the drafts once every type is known.
#include "base/phrase.h"
#include "base/text.h"
#include "rules/compile/compilation.h"

#include <algorithm>

namespace workaday::rules {
namespace {

/// A message once its holes have types.
struct Wording {
    /// Of its text, in which each hole has become the name of its type in braces.
    Cell text = 0;
    std::vector<TypeId> holes;
};

Wording wordingOf(const Message& message, Compilation& compilation) {
    const Vocabulary& vocabulary = compilation.program.vocabulary;
    Wording wording;
    std::string text = message.pieces.front();
    for (const Slot hole : message.holes) {
        const TypeId type = compilation.typing.typeOf(hole);
        if (std::ranges::count(vocabulary.messageSlots, type) == 0 ||
            std::ranges::count(wording.holes, type) > 0) {
            std::vector<std::string> names;
            for (const TypeId allowed : vocabulary.messageSlots)
                names.push_back(vocabulary.types[allowed].name);
            fail(message.where,
                 say("this message cannot hold that value of type {}", vocabulary.types[type].name),
                 say("a message holds at most one each of type {}", listAlternatives(names)));
        }
        wording.holes.push_back(type);
        text += '{' + vocabulary.types[type].name + '}' + message.pieces[wording.holes.size()];
    }
    wording.text = message.holes.empty() ? 0 : compilation.typing.intern(text);
    return wording;
}

class Settler {
public:
    Settler(const Compilation& compilation, const std::vector<Wording>& wordings, Rule& rule)
        : compilation_(compilation), wordings_(wordings), rule_(rule) {}

    void settle() {
        std::vector<VariableId> used;
        for (Expression& term : rule_.head)
            settle(term, used);
        settle(rule_.body, 0, used);
    }

private:
    void settle(Expression& expression, std::vector<VariableId>& used) {
        if (expression.op == Op::MessageSlot)
            expression = fillingOf(expression);
        if (expression.op == Op::Literal)
            expression = Expression::of(compilation_.typing.valueOf(expression.index));
        if (const VariableId variable = expression.variable())
            use(variable, used);
        for (Expression& operand : expression.operands)
            settle(operand, used);
    }

    void settle(std::vector<Goal>& body, std::size_t depth, std::vector<VariableId>& used) {
        for (Goal& goal : body) {
            std::vector<VariableId> own;
            for (Expression& term : goal.terms)
                settle(term, own);
            settle(goal.body, depth + 1, own);
            for (const VariableId variable : own)
                if (goal.kind == Goal::Kind::Fold && rule_.variables[variable].depth <= depth &&
                    std::ranges::count(goal.shared, variable) == 0)
                    goal.shared.push_back(variable);
            used.insert(used.end(), own.begin(), own.end());
            for (const VariableId result : goal.results)
                use(result, used);
        }
    }

    void use(VariableId variable, std::vector<VariableId>& used) {
        ++rule_.variables[variable].uses;
        used.push_back(variable);
    }

    Expression fillingOf(const Expression& slot) const {
        const Wording& wording = wordings_[slot.index];
        if (slot.constant == kNothing)
            return Expression::of(wording.text);
        const TypeId type =
            compilation_.program.vocabulary.messageSlots[static_cast<std::size_t>(slot.constant)];
        return slot.operands[static_cast<std::size_t>(std::ranges::find(wording.holes, type) -
                                                      wording.holes.begin())];
    }

    const Compilation& compilation_;
    const std::vector<Wording>& wordings_;
    Rule& rule_;
};

/// Nothing unless it is a fact of constants.
std::optional<OwnRow> factOf(const Rule& rule) {
    OwnRow row;
    for (const Expression& term : rule.head)
        if (term.op == Op::Constant)
            row.push_back(term.constant);
    return rule.body.empty() && row.size() == rule.head.size() ? std::optional(row) : std::nullopt;
}

/// The facts of each predicate with a key, by that key.
class KeyCheck {
public:
    explicit KeyCheck(const Program& program) : program_(program) {
        for (const PredicateId id : program.predicates.ids())
            for (const Row row : program.predicates[id].facts)
                add(id, row, program.predicates[id].where);
    }

    void add(PredicateId id, Row row, Position where) {
        OwnRow key;
        for (std::size_t column = 0; column < row.size(); ++column)
            if (program_.predicates[id].columns[column].isKey)
                key.push_back(row[column]);
        if (key.empty())
            return;
        if (const OwnRow& first = rows_.try_emplace({id, key}, row.begin(), row.end()).first->second;
            !std::ranges::equal(first, row))
            throw RuleError(program_.clash(id, first, row, where));
    }

private:
    const Program& program_;
    std::map<std::pair<PredicateId, OwnRow>, OwnRow> rows_;
};

} // namespace

void settle(Compilation& compilation) {
    Program& program = compilation.program;
    compilation.typing.settle();
    for (const PredicateId id : program.predicates.ids())
        for (std::size_t column = 0; column < compilation.columnSlots[id].size(); ++column)
            program.predicates[id].columns[column].type =
                compilation.typing.typeOf(compilation.columnSlots[id][column]);
    std::vector<Wording> wordings;
    wordings.reserve(compilation.messages.size());
    for (const Message& message : compilation.messages)
        wordings.push_back(wordingOf(message, compilation));

    KeyCheck keys(program);
    for (auto& [id, rule, slots] : compilation.drafts) {
        for (const VariableId variable : slots.ids())
            rule.variables[variable].type = compilation.typing.typeOf(slots[variable]);
        Settler(compilation, wordings, rule).settle();
        const std::optional<OwnRow> fact = factOf(rule);
        if (fact)
            keys.add(id, *fact, rule.where);
        if (Predicate& predicate = program.predicates[id]; predicate.role != Role::Table)
            predicate.rules.push_back(std::move(rule));
        else if (fact)
            predicate.facts.add(*fact);
        else
            fail(rule.where, say("a table's facts must be plain constants"),
                 say("to work its rows out, begin the rule with add"));
    }
}

} // namespace workaday::rules
