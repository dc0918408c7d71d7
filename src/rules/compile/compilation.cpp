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
    if (const PredicateId id = program.find(call.word)) {
        if (arityOf(id) == call.parts.size())
            return id;
        std::vector<std::string> columns;
        for (const Column& column : std::span(program.predicates[id].columns).first(arityOf(id)))
            columns.push_back(column.name);
        fail(call.where, say("{} takes {} arguments, not {}", call.word, columns.size(), call.parts.size()),
             columns.empty() ? say("write it with none")
                             : say("they are: {}", fmt::format("{}", fmt::join(columns, ", "))));
    }
    if (std::ranges::count(program.vocabulary.functions, call.word, &Vocabulary::Function::name) > 0 ||
        definitionOf(call, true))
        fail(call.where, say("{} gives a value, and is no condition", call.word),
             say("compare it with something"));
    std::vector<std::string> names;
    for (const Predicate& predicate : program.predicates)
        names.push_back(predicate.name);
    for (const Clause& definition : definitions) {
        if (definition.head.word == call.word)
            fail(call.where, say("{} is a definition, and does not fit here", call.word),
                 say("it takes {} arguments, and has no rows of its own to fill or to watch",
                     definition.head.parts.size()));
        names.push_back(definition.head.word);
    }
    const std::string nearest = nearestWord(call.word, names);
    fail(call.where, say("no table or rule is called {}", call.word),
         nearest.empty() ? say("declare it, or write a rule for it") : say("did you mean {}?", nearest));
}

} // namespace workaday::rules
