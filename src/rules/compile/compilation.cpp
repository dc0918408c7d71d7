#include "rules/compile/compilation.h"

#include "base/phrase.h"
#include "base/text.h"
#include "rules/limits.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace workaday::rules {

PredicateId Compilation::add(Predicate predicate, std::vector<Slot> slots) {
    if (program.predicates.size() >= kMostPredicates + program.vocabulary.tables.size())
        fail(predicate.where, say("there are more than {} predicates and actions", kMostPredicates),
             say("let a column tell some of them apart"));
    predicate.facts = Rows(predicate.columns.size());
    columnSlots.add(std::move(slots));
    return program.predicates.add(std::move(predicate));
}

const Clause* Compilation::definitionOf(const Node& call, bool isValue) const {
    const auto found = std::ranges::find_if(definitions, [&](const Clause& definition) {
        return definition.head.word == call.word && definition.value.has_value() == isValue &&
               definition.head.parts.size() == call.parts.size();
    });
    return found == definitions.end() ? nullptr : &*found;
}

std::size_t Compilation::arityOf(PredicateId predicate) const {
    const Predicate& named = program.predicates[predicate];
    return named.columns.size() - (named.endsInMessage ? program.vocabulary.messageSlots.size() : 0);
}

PredicateId Compilation::predicateOf(const Node& call) const {
    const PredicateId id = program.find(call.word);
    if (id && arityOf(id) == call.parts.size())
        return id;
    const auto isCalled = [&](const Vocabulary::Function& function) {
        return function.name == call.word && (!id || function.parameters.size() == call.parts.size());
    };
    if (std::ranges::any_of(program.vocabulary.functions, isCalled) || definitionOf(call, true) ||
        (!id && std::ranges::count(builtins(), call.word, &Builtin::name) > 0))
        fail(call.where, say("{} gives a value, and is no condition", call.word),
             say("compare it with something"));
    if (id) {
        std::vector<std::string> columns;
        for (const Column& column : std::span(program.predicates[id].columns).first(arityOf(id)))
            columns.push_back(column.name);
        refuseArity(call, call.where, columns);
    }
    std::vector<std::string> names;
    for (const Predicate& predicate : program.predicates)
        names.push_back(predicate.name);
    for (const Clause& definition : definitions) {
        if (definition.head.word == call.word && definition.head.parts.size() != call.parts.size())
            refuseArity(call, call.where, parametersOf(definition));
        if (definition.head.word == call.word)
            fail(call.where, say("{} is a definition, and has no rows to fill or to watch", call.word),
                 say("make it a rule, by leaving \"define\" out"));
        names.push_back(definition.head.word);
    }
    const std::string nearest = nearestWord(call.word, names);
    fail(call.where, say("no table or rule is called {}", call.word),
         nearest.empty() ? say("declare it, or write a rule for it") : say("did you mean {}?", nearest));
}

void refuseArity(const Node& call, Position where, const std::vector<std::string>& parameters) {
    fail(where,
         parameters.size() == 1
             ? say("{} takes one argument, not {}", call.word, call.parts.size())
             : say("{} takes {} arguments, not {}", call.word, parameters.size(), call.parts.size()),
         parameters.empty()
             ? say("write it with none")
             : say("write it as {}({})", call.word, fmt::format("{}", fmt::join(parameters, ", "))));
}

std::vector<std::string> parametersOf(const Clause& definition) {
    std::vector<std::string> names;
    std::ranges::transform(definition.head.parts, std::back_inserter(names), &Node::word);
    return names;
}

} // namespace workaday::rules
