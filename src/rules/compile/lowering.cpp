#include "rules/compile/lowering.h"

#include "base/phrase.h"
#include "rules/limits.h"

#include <algorithm>
#include <cctype>

namespace workaday::rules {
namespace {

using Kind = Node::Kind;

/// Of all rules together. With definitions, a short text could otherwise take minutes to plan.
constexpr std::size_t kMostGoalsInAll = 50 * kMostGoals;
constexpr std::size_t kMostTermsInAll = 100 * kMostTerms;

bool isVariableName(std::string_view name) {
    const auto isLetter = [](unsigned char letter) {
        return letter >= 0x80 || std::isalnum(letter) != 0 || letter == '_';
    };
    return !name.empty() && ((name.front() >= 'A' && name.front() <= 'Z') || name.front() == '_') &&
           std::ranges::all_of(name, isLetter);
}

} // namespace

std::pair<std::vector<std::string>, std::vector<Node>> holesOf(const Node& text) {
    std::vector<std::string> pieces(1);
    std::vector<Node> holes;
    for (std::size_t at = 0; at < text.word.size(); ++at) {
        const std::size_t close =
            text.word[at] == '{' ? text.word.find_first_of("{}", at + 1) : std::string::npos;
        const std::string name = close != std::string::npos && text.word[close] == '}'
                                     ? text.word.substr(at + 1, close - at - 1)
                                     : "";
        if (!isVariableName(name)) {
            pieces.back() += text.word[at];
            continue;
        }
        holes.push_back(
            {.kind = name == "_" ? Kind::Wildcard : Kind::Variable, .word = name, .where = text.where});
        pieces.emplace_back();
        at = close;
    }
    return {std::move(pieces), std::move(holes)};
}

void listVariables(const Node& node, std::vector<Node>& variables) {
    if (node.kind == Kind::Variable && std::ranges::count(variables, node.word, &Node::word) == 0)
        variables.push_back(node);
    if (node.kind == Kind::Text)
        for (const Node& hole : holesOf(node).second)
            listVariables(hole, variables);
    if (node.kind == Kind::Fold || (node.kind == Kind::Not && node.parts.front().kind == Kind::Body))
        return;
    for (const Node& part :
         std::span(node.parts).first(node.parts.size() - (node.kind == Kind::Best ? 2 : 0)))
        listVariables(part, variables);
}

const Lowering::Typed* Lowering::Scope::find(const std::string& name) const {
    const auto found = names.find(name);
    return found != names.end() ? &found->second : outer ? outer->find(name) : nullptr;
}

void Lowering::declare(const Node& node, Scope& scope) {
    std::vector<Node> variables;
    listVariables(node, variables);
    for (const Node& variable : variables)
        if (!scope.find(variable.word))
            scope.names[variable.word] = newVariable(variable.word, variable);
}

void Lowering::addGoal(const Node& node, const Scope& scope) {
    switch (node.kind) {
    case Kind::Body:
        for (const Node& part : node.parts)
            addGoal(part, scope);
        return;
    case Kind::Not: return addNegation(node.parts.front(), scope);
    case Kind::Comparison: return addComparison(node, scope);
    case Kind::Best: return addBest(node, scope);
    default: break;
    }
    if (const Clause* definition =
            node.kind == Kind::Call ? compilation_.definitionOf(node, false) : nullptr) {
        inlined(node, *definition, scope);
        return;
    }
    const PredicateId table = tableOf(node);
    const Node& call = node.kind == Kind::Change ? node.parts.front() : node;
    addPresent(table, rowOf(call, table, scope, false), call, scope);
}

void Lowering::addPresent(PredicateId table, std::vector<Expression> terms, const Node& call,
                          const Scope& scope) {
    add({.kind = Goal::Kind::Present, .where = where(call), .terms = std::move(terms), .table = table},
        scope);
}

void Lowering::addNegation(const Node& denied, const Scope& scope) {
    if (denied.kind == Kind::Body || denied.kind == Kind::Comparison ||
        (denied.kind == Kind::Call && compilation_.definitionOf(denied, false))) {
        Expression ways = foldOf(Fold::Count, nullptr, denied, scope).expression;
        return add({.kind = Goal::Kind::Compare,
                    .where = where(denied),
                    .terms = {std::move(ways), Expression::of(0.0)}},
                   scope);
    }
    addGoal(denied, scope);
    scope.goals.back().kind = Goal::Kind::Absent;
}

void Lowering::addComparison(const Node& node, const Scope& scope) {
    Typed left = valueOf(node.parts[0], scope);
    if (const Node& word = node.parts[0];
        left.expression.op == Op::Literal && word.kind == Kind::Call && node.parts[1].kind == Kind::Number)
        if (const std::string hint = typing_.hintOnAmount(word.word); !hint.empty())
            fail(where(word), say("{} is a name, and no number", word.word), hint);
    Goal goal{.kind = Goal::Kind::Compare, .where = where(node)};
    goal.terms = {std::move(left.expression), required(node.parts[1], left.slot, scope)};
    if (node.word.front() == '>')
        std::swap(goal.terms[0], goal.terms[1]);
    goal.comparison = node.word.front() == '=' ? Op::Equal
                      : node.word == "!="      ? Op::Unequal
                      : node.word.size() == 1  ? Op::Less
                                               : Op::AtMost;
    add(std::move(goal), scope);
}

/// What it picks are variables of its own inside, so that binding them first outside cannot narrow the
/// choice.
void Lowering::addBest(const Node& node, const Scope& scope) {
    const std::span picks = std::span(node.parts).first(node.parts.size() - 2);
    const Node& score = node.parts[picks.size()];
    Goal goal{.kind = Goal::Kind::Fold, .where = where(node), .fold = Fold::Best};
    Scope inside{&scope, {}, goal.body};
    std::vector<Expression> picked;
    for (const Node& pick : picks) {
        Typed outside = valueOf(pick, scope);
        const Slot slot = outside.slot;
        goal.results.push_back(plain(std::move(outside), pick, scope).variable());
        if (!goal.results.back())
            fail(where(pick), say("best cannot pick a constant"), say("pass a variable for {}", pick.word));
        ++depth_;
        picked.push_back((inside.names[pick.word] = newVariable(pick.word, pick, slot)).expression);
        --depth_;
    }
    ++depth_;
    declare(node.parts.back(), inside);
    declare(score, inside);
    addGoal(node.parts.back(), inside);
    goal.terms = {numberOf(score, inside)};
    --depth_;
    goal.terms.insert(goal.terms.end(), picked.begin(), picked.end());
    add(std::move(goal), scope);
}

Lowering::Typed Lowering::foldOf(Fold fold, const Node* value, const Node& body, const Scope& scope) {
    Goal goal{.kind = Goal::Kind::Fold, .where = where(body), .fold = fold};
    Scope inside{&scope, {}, goal.body};
    Slot slot = typing_.slot(kNumber);
    ++depth_;
    declare(body, inside);
    if (value)
        declare(*value, inside);
    addGoal(body, inside);
    if (value) {
        slot = fold == Fold::Sum ? slot : typing_.slot();
        goal.terms = {required(*value, slot, inside)};
    }
    --depth_;
    Typed result = newVariable("", body, slot);
    goal.results = {result.expression.variable()};
    add(std::move(goal), scope);
    return result;
}

void Lowering::add(Goal goal, const Scope& scope) {
    if (++goals_ > kMostGoals)
        fail(draft_.rule.where,
             say("this rule has more than {} conditions, with its definitions written out", kMostGoals),
             say("give a part of it a rule of its own"));
    if (++compilation_.goals > kMostGoalsInAll)
        fail(draft_.rule.where,
             say("the rules have more than {} conditions, with their definitions written out",
                 kMostGoalsInAll),
             say("let a column tell similar rules apart, or make a definition a rule"));
    scope.goals.push_back(std::move(goal));
}

PredicateId Lowering::tableOf(const Node& node) {
    if (node.kind != Kind::Call && node.kind != Kind::Change)
        fail(where(node), say("this is a value, and no condition"),
             node.kind == Kind::Number
                 ? say("write a decimal with a point, as in 0.5, and no commas in a number")
                 : say("compare it with something; a table's name begins with a small letter"));
    Program& program = compilation_.program;
    const PredicateId source =
        compilation_.predicateOf(node.kind == Kind::Change ? node.parts.front() : node);
    program.predicates[source].isUsed = true;
    if (node.kind == Kind::Call)
        return source;

    Predicate& watched = program.predicates[source];
    if (draft_.rule.where.source == Source::Question && !watched.isWatched)
        fail(where(node), say("the record does not hold what {} was a tick earlier", watched.name),
             say("a question can use began and ended only where the rules do"));
    watched.isWatched = true;
    const std::string name = node.word + ' ' + watched.name;
    if (const PredicateId known = program.find(name))
        return known;
    std::vector<Column> columns = watched.columns;
    return compilation_.add({.name = name,
                             .role = node.word == "began" ? Role::Began : Role::Ended,
                             .columns = std::move(columns),
                             .where = where(node),
                             .isBrief = true,
                             .endsInMessage = watched.endsInMessage,
                             .other = source},
                            compilation_.columnSlots[source]);
}

std::vector<Expression> Lowering::rowOf(const Node& call, PredicateId predicate, const Scope& scope,
                                        bool isHead) {
    std::vector<Expression> row;
    for (const Node& part : call.parts) {
        if (compilation_.program.predicates[predicate].endsInMessage && &part == &call.parts.back()) {
            addMessage(part, scope, isHead, row);
            break;
        }
        const Slot slot = compilation_.columnSlots[predicate][row.size()];
        Expression term = required(part, slot, scope);
        row.push_back(isHead ? std::move(term) : plain({std::move(term), slot}, part, scope));
    }
    return row;
}

/// Which hole goes in which column depends on their types, so that is left for `settle`.
void Lowering::addMessage(const Node& text, const Scope& scope, bool isHead, std::vector<Expression>& row) {
    auto [pieces, holes] = holesOf(text.kind == Kind::Text ? text : Node());
    Message message{std::move(pieces), {}, where(text)};
    std::vector<Expression> fillings;
    for (const Node& hole : holes) {
        Typed value = valueOf(hole, scope);
        message.holes.push_back(value.slot);
        fillings.push_back(plain(std::move(value), hole, scope));
    }
    // So that whoever listens for a message learns its types from whoever says it.
    for (const Message& other : compilation_.messages)
        for (std::size_t hole = 0; hole < holes.size() && other.pieces == message.pieces; ++hole)
            typing_.require(message.holes[hole], other.holes[hole], message.where);

    const std::size_t index = compilation_.messages.size();
    const Slot textSlot = typing_.slot(kText);
    row.push_back(holes.empty() ? plain({required(text, textSlot, scope), textSlot}, text, scope)
                                : Expression{Op::MessageSlot, kNothing, index});
    for (std::size_t slot = 0; const TypeId type : compilation_.program.vocabulary.messageSlots) {
        row.push_back({Op::MessageSlot, static_cast<Cell>(slot++), index, fillings});
        // What stands there if no hole does.
        row.back().operands.push_back(isHead ? Expression::of(type == kNumber ? 0 : kNothing)
                                             : newVariable("_", text, typing_.slot(type)).expression);
    }
    compilation_.messages.push_back(std::move(message));
}

Expression Lowering::plain(Typed value, const Node& node, const Scope& scope) {
    if (const Op op = value.expression.op; op == Op::Variable || op == Op::Constant || op == Op::Literal)
        return std::move(value.expression);
    Expression variable = newVariable("", node, value.slot).expression;
    add({.kind = Goal::Kind::Compare, .where = where(node), .terms = {variable, std::move(value.expression)}},
        scope);
    return variable;
}

Lowering::Typed Lowering::newVariable(const std::string& name, const Node& node, Slot slot) {
    spend(1, node);
    slot = slot ? slot : typing_.slot();
    draft_.slots.add(slot);
    return {Expression::of(draft_.rule.variables.add({.name = name, .where = where(node), .depth = depth_})),
            slot};
}

void Lowering::spend(std::size_t terms, const Node& node) {
    terms_ += terms;
    if (terms_ > kMostTerms)
        fail(inlining_.empty() ? where(node) : draft_.rule.where,
             say("this rule has more than {} terms, with its definitions written out", kMostTerms),
             say("give a part of it a variable or a rule of its own"));
    if (compilation_.terms += terms; compilation_.terms > kMostTermsInAll)
        fail(draft_.rule.where,
             say("the rules have more than {} terms, with their definitions written out", kMostTermsInAll),
             say("let a column tell similar rules apart, or make a definition a rule"));
}

} // namespace workaday::rules
