// The part of Lowering that writes values out: arithmetic, functions and definitions.
#include "base/phrase.h"
#include "base/text.h"
#include "rules/compile/lowering.h"
#include "rules/limits.h"

#include <algorithm>
#include <array>

namespace workaday::rules {
namespace {

using Kind = Node::Kind;

struct Arithmetic {
    std::string_view name;
    Op op;
    std::size_t arity;
};

constexpr auto kArithmetic = std::to_array<Arithmetic>({
    {"+", Op::Add, 2},
    {"-", Op::Subtract, 2},
    {"-", Op::Negate, 1},
    {"*", Op::Multiply, 2},
    {"/", Op::Divide, 2},
    {"mod", Op::Modulo, 2},
    {"pow", Op::Power, 2},
    {"min", Op::Least, 2},
    {"max", Op::Greatest, 2},
    {"abs", Op::Absolute, 1},
    {"sqrt", Op::Root, 1},
    {"floor", Op::Floor, 1},
    {"ceil", Op::Ceiling, 1},
    {"round", Op::Round, 1},
    {"exp", Op::Exponential, 1},
    {"log", Op::Logarithm, 1},
});

constexpr auto kBuiltins = std::to_array<Builtin>({
    {"random", "Key, …", phrase("A number from 0 up to 1 that depends on the seed and the keys alone.")},
    {"number", "Thing", phrase("The number that a person, a place or the like goes by.")},
    {"min", "A, B", phrase("The lesser.")},
    {"max", "A, B", phrase("The greater.")},
    {"mod", "A, B", phrase("What is left of A after dividing by B, with the sign of B.")},
    {"pow", "A, B", phrase("A to the power B, which must be whole if A is negative.")},
    {"abs", "A", phrase("Without its sign.")},
    {"sqrt", "A", phrase("The square root.")},
    {"floor", "A", phrase("Rounded down.")},
    {"ceil", "A", phrase("Rounded up.")},
    {"round", "A", phrase("The nearest whole number; a half goes up.")},
    {"exp", "A", phrase("e to the power A.")},
    {"log", "A", phrase("The natural logarithm.")},
});

constexpr auto kKeywords = std::to_array<std::string_view>(
    {"table", "event", "timer", "queue",  "derived", "define", "key",  "from",  "csv",  "per",
     "tick",  "add",   "set",   "remove", "raise",   "start",  "stop", "tally", "for",  "by",
     "if",    "not",   "began", "ended",  "count",   "sum",    "min",  "max",   "best", "where"});

std::size_t sizeOf(const Expression& expression) {
    std::size_t size = 1;
    for (const Expression& operand : expression.operands)
        size += sizeOf(operand);
    return size;
}

[[noreturn]] void refuseCall(const Node& call, Position where, const Compilation& compilation) {
    if (compilation.program.find(call.word) || compilation.definitionOf(call, false))
        fail(where, say("{} is a condition, and gives no value", call.word),
             say("write it as a condition of its own, with a variable for what you want"));
    if (const std::string hint = compilation.typing.hintOnAmount(call.word); !hint.empty())
        fail(where, say("{} is a name, and no function", call.word), hint);
    std::vector<std::string> names;
    for (const Builtin& builtin : builtins())
        names.emplace_back(builtin.name);
    for (const Vocabulary::Function& function : compilation.program.vocabulary.functions)
        names.push_back(function.name);
    for (const Clause& definition : compilation.definitions) {
        if (definition.head.word == call.word)
            refuseArity(call, where, parametersOf(definition));
        names.push_back(definition.head.word);
    }
    const std::string nearest = nearestWord(call.word, names);
    fail(where, say("no function is called {}", call.word),
         call.word == "count" || call.word == "sum" || call.word == "best"
             ? say("it takes braces, as in count{{person(_)}}")
         : nearest.empty() ? say("define it, as in: define twice(N) = 2 * N.")
                           : say("did you mean {}?", nearest));
}

} // namespace

std::span<const Builtin> builtins() {
    return kBuiltins;
}

std::span<const std::string_view> keywords() {
    return kKeywords;
}

Lowering::Typed Lowering::valueOf(const Node& node, const Scope& scope) {
    spend(1, node);
    switch (node.kind) {
    case Kind::Variable: {
        const Typed& meant = *scope.find(node.word);
        spend(sizeOf(meant.expression) - 1, node);
        return meant;
    }
    case Kind::Wildcard: return newVariable("_", node);
    case Kind::Operator: return builtinOf(node, scope);
    case Kind::Fold: {
        const Fold fold = node.word == "count" ? Fold::Count
                          : node.word == "sum" ? Fold::Sum
                          : node.word == "min" ? Fold::Min
                                               : Fold::Max;
        return foldOf(fold, fold == Fold::Count ? nullptr : &node.parts.front(), node.parts.back(), scope);
    }
    default: return callOf(node, scope);
    }
}

Expression Lowering::numberOf(const Node& node, const Scope& scope) {
    return required(node, typing_.slot(kNumber), scope);
}

Expression Lowering::required(const Node& node, Slot needed, const Scope& scope) {
    Typed value = valueOf(node, scope);
    typing_.require(value.slot, needed, where(node));
    return std::move(value.expression);
}

/// Of a call or a literal: a bare word may be either.
Lowering::Typed Lowering::callOf(const Node& call, const Scope& scope) {
    const Vocabulary& vocabulary = compilation_.program.vocabulary;
    if (call.kind == Kind::Call) {
        if (const Clause* definition = compilation_.definitionOf(call, true))
            return inlined(call, *definition, scope);
        for (const Vocabulary::Constant& constant : vocabulary.constants)
            if (constant.name == call.word && call.parts.empty())
                return {Expression::of(constant.text.empty() ? constant.number + 0.0
                                                             : typing_.intern(constant.text)),
                        typing_.slot(constant.text.empty() ? kNumber : kText)};
        for (std::size_t index = 0; index < vocabulary.functions.size(); ++index)
            if (const auto& function = vocabulary.functions[index];
                function.name == call.word && function.parameters.empty() == call.parts.empty())
                return hostCallOf(call, index, scope);
        if (!call.parts.empty())
            return builtinOf(call, scope);
    }
    Node literal = call;
    literal.where = where(call);
    const Slot slot = typing_.slot();
    return {{Op::Literal, 0, typing_.addLiteral(literal, slot)}, slot};
}

Lowering::Typed Lowering::builtinOf(const Node& call, const Scope& scope) {
    const Slot number = typing_.slot(kNumber);
    if (call.word == "number" && call.parts.size() == 1)
        return {valueOf(call.parts.front(), scope).expression, number};
    if (call.word == "random") {
        Expression state{Op::Seed};
        for (const Node& key : call.parts) {
            // A list in braces would copy the whole chain for each key.
            Expression mix{Op::Mix};
            mix.operands.push_back(std::move(state));
            mix.operands.push_back(valueOf(key, scope).expression);
            state = std::move(mix);
        }
        return {{Op::Unit, 0, 0, {std::move(state)}}, number};
    }
    for (const Arithmetic& arithmetic : kArithmetic) {
        if (arithmetic.name != call.word || arithmetic.arity != call.parts.size())
            continue;
        Expression result{arithmetic.op};
        for (const Node& part : call.parts)
            result.operands.push_back(numberOf(part, scope));
        return {std::move(result), number};
    }
    if (const auto* builtin = std::ranges::find(kBuiltins, call.word, &Builtin::name);
        builtin != kBuiltins.end())
        fail(where(call), say("{} is given the wrong number of arguments", call.word),
             say("write it as {}({})", call.word, builtin->parameters));
    refuseCall(call, where(call), compilation_);
}

Lowering::Typed Lowering::hostCallOf(const Node& call, std::size_t index, const Scope& scope) {
    const std::vector<Column>& parameters = compilation_.program.vocabulary.functions[index].parameters;
    if (parameters.size() != call.parts.size()) {
        std::vector<std::string> names;
        std::ranges::transform(parameters, std::back_inserter(names), &Column::name);
        refuseArity(call, where(call), names);
    }
    Expression result{Op::Call, 0, index};
    for (const Column& parameter : parameters)
        result.operands.push_back(
            required(call.parts[result.operands.size()], typing_.slot(parameter.type), scope));
    return {std::move(result), typing_.slot(kNumber)};
}

Lowering::Typed Lowering::inlined(const Node& call, const Clause& definition, const Scope& scope) {
    Scope inside{nullptr, {}, scope.goals};
    for (std::size_t part = 0; part < call.parts.size(); ++part)
        inside.names[definition.head.parts[part].word] = valueOf(call.parts[part], scope);
    if (std::ranges::count(inlining_, &definition) > 0)
        fail(where(call), say("the definition of {} uses itself", call.word),
             say("make it a rule, by leaving \"define\" out"));
    if (inlining_.size() >= kDeepestNesting)
        fail(where(call), say("definitions are nested more than {} deep", kDeepestNesting),
             say("give a part of it a rule of its own"));
    site_ = where(call);
    inlining_.push_back(&definition);
    Typed value;
    declare(definition.value ? *definition.value : definition.body, inside);
    if (definition.value)
        value = valueOf(*definition.value, inside);
    else
        addGoal(definition.body, inside);
    inlining_.pop_back();
    return value;
}

} // namespace workaday::rules
