// Makes the predicates and definitions of a program, before any body is read.
#include "base/phrase.h"
#include "base/text.h"
#include "rules/compile/compilation.h"
#include "rules/limits.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace workaday::rules {
namespace {

PredicateId addTyped(Compilation& compilation, Predicate predicate) {
    std::vector<Slot> slots;
    slots.reserve(predicate.columns.size());
    for (const Column& column : predicate.columns)
        slots.push_back(compilation.typing.slot(column.type));
    return compilation.add(std::move(predicate), std::move(slots));
}

void addOffered(Compilation& compilation, const Vocabulary::Table& table) {
    using Use = Vocabulary::Table::Use;
    const Vocabulary& vocabulary = compilation.program.vocabulary;
    Predicate predicate{.name = table.name,
                        .role = table.use == Use::Given        ? Role::Given
                                : table.use == Use::GivenEvent ? Role::GivenEvent
                                                               : Role::Derived,
                        .columns = table.columns,
                        .isUsed = false,
                        .isBrief = table.use == Use::GivenEvent,
                        .endsInMessage = table.endsInMessage};
    if (table.endsInMessage) {
        predicate.columns.push_back({"message", kText});
        for (const TypeId type : vocabulary.messageSlots)
            predicate.columns.push_back({vocabulary.types[type].name, type});
    }
    addTyped(compilation, std::move(predicate));
}

void checkIsNew(const Compilation& compilation, const Node& head, std::size_t columns) {
    const auto& definitions = compilation.definitions;
    const auto defined = std::ranges::find(
        definitions, head.word, [](const Clause& clause) -> const std::string& { return clause.head.word; });
    const PredicateId known = compilation.program.find(head.word);
    if (known || defined != definitions.end()) {
        const Position first = known ? compilation.program.predicates[known].where : defined->head.where;
        fail(head.where,
             first.line == 0 || first.source == Source::Prelude
                 ? say("the name {} is built in", head.word)
                 : say("the name {} is taken, on line {}", head.word, first.line),
             say("call this something else"));
    }
    if (columns > kMostColumns)
        fail(head.where, say("{} has more than {} columns", head.word, kMostColumns),
             say("split it in two that share a key"));
}

void addDefinition(Compilation& compilation, const Clause& clause) {
    const Node& head = clause.head;
    const Vocabulary& vocabulary = compilation.program.vocabulary;
    checkIsNew(compilation, head, head.parts.size());
    if (clause.value &&
        (std::ranges::count(builtins(), head.word, &Builtin::name) > 0 ||
         std::ranges::count(vocabulary.functions, head.word, &Vocabulary::Function::name) > 0))
        fail(head.where, say("{} already names a function", head.word), say("call this something else"));
    std::vector<std::string> names;
    for (const Node& parameter : head.parts) {
        if (parameter.kind != Node::Kind::Variable || std::ranges::count(names, parameter.word) > 0)
            fail(parameter.where, say("a definition's parameters must be different variables"),
                 say("write it as: define twice(N) = 2 * N."));
        names.push_back(parameter.word);
    }
    compilation.program.definitions.push_back(
        head.word + (names.empty() ? "" : fmt::format("({})", fmt::join(names, ", "))));
    compilation.definitions.push_back(clause);
}

TypeId typeNamed(const Vocabulary& vocabulary, const Node& name) {
    std::vector<std::string> names;
    for (const TypeId type : vocabulary.types.ids()) {
        if (vocabulary.types[type].name == name.word)
            return type;
        names.push_back(vocabulary.types[type].name);
    }
    fail(name.where, say("there is no type {}", name.word), suggestInstead(name.word, names));
}

std::size_t paceOf(const Vocabulary& vocabulary, const Node& pace) {
    constexpr double kFastest = 1e9;
    double number = pace.kind == Node::Kind::Number ? pace.number : -1;
    for (const Vocabulary::Constant& constant : vocabulary.constants)
        if (pace.kind == Node::Kind::Call && constant.name == pace.word && constant.text.empty())
            number = constant.number;
    if (number < 0)
        fail(pace.where, say("this is not how many pass in a tick"),
             say("use a number or an option; 0 lets all through"));
    return static_cast<std::size_t>(std::ceil(std::min(number, kFastest)));
}

void addDeclared(Compilation& compilation, const Clause& clause) {
    const Vocabulary& vocabulary = compilation.program.vocabulary;
    checkIsNew(compilation, clause.head, clause.columns.size());
    Predicate predicate{.name = clause.head.word,
                        .role = clause.word == "table"   ? Role::Table
                                : clause.word == "event" ? Role::Event
                                : clause.word == "timer" ? Role::Timer
                                                         : Role::Derived,
                        .where = clause.head.where,
                        .isBrief = clause.word == "event" || clause.word == "queue"};
    for (const DeclaredColumn& column : clause.columns) {
        if (column.isKey && clause.word != "table" && clause.word != "derived")
            fail(column.name.where, say("only a table or a derived predicate can have a key"),
                 say("leave \"key\" out"));
        predicate.columns.push_back({column.name.word, typeNamed(vocabulary, column.type), column.isKey});
    }
    if (clause.isFromCsv && predicate.role != Role::Table)
        fail(predicate.where, say("only a table can be loaded"), say("declare it with \"table\""));

    if (const std::size_t pace = clause.value ? paceOf(vocabulary, *clause.value) : 0; pace > 0) {
        predicate.other = addTyped(
            compilation,
            {.name = "waiting " + predicate.name, .columns = predicate.columns, .where = predicate.where});
        predicate.role = Role::Queue;
        predicate.pace = pace;
    }
    const PredicateId id = addTyped(compilation, std::move(predicate));
    if (Predicate& table = compilation.program.predicates[id]; clause.isFromCsv)
        table.facts = loadCsv(compilation, table);
}

void addInferred(Compilation& compilation, const Node& head) {
    checkIsNew(compilation, head, head.parts.size());
    Predicate predicate{.name = head.word, .where = head.where};
    for (const Node& part : head.parts)
        predicate.columns.push_back(
            {part.kind == Node::Kind::Variable ? part.word : std::to_string(predicate.columns.size() + 1),
             {}});
    addTyped(compilation, std::move(predicate));
}

} // namespace

void declare(Compilation& compilation, const std::vector<Clause>& clauses) {
    for (const Vocabulary::Table& table : compilation.program.vocabulary.tables)
        addOffered(compilation, table);
    compilation.definitions = parseRules(compilation.program.vocabulary.prelude, Source::Prelude);
    for (const Clause& clause : clauses) {
        if (clause.kind == Clause::Kind::Declaration)
            addDeclared(compilation, clause);
        else if (clause.kind == Clause::Kind::Definition)
            addDefinition(compilation, clause);
    }
    for (const Clause& clause : clauses)
        if (clause.kind == Clause::Kind::Rule && clause.word.empty() &&
            !compilation.program.find(clause.head.word))
            addInferred(compilation, clause.head);
}

} // namespace workaday::rules
