// Takes the text of some rules through the stages of compiling.
#include "base/phrase.h"
#include "base/text.h"
#include "rules/compile/lowering.h"
#include "rules/program.h"

#include <algorithm>

namespace workaday::rules {
namespace {

/// A question may add predicates and definitions of its own, and change nothing.
void admitQuestion(std::vector<Clause>& question, const std::vector<Clause>& rules,
                   const Vocabulary& vocabulary) {
    if (question.empty() || question.back().kind != Clause::Kind::Rule)
        fail({1, 1, 1, Source::Question}, say("this asks nothing"),
             say("end with conditions, such as: person(P), need(P, _, Level), Level > 0.9"));
    for (Clause& clause : question) {
        if (clause.head.word.empty()) {
            clause.head.word = "the answer";
            listVariables(clause.body, clause.head.parts);
            std::erase_if(clause.head.parts,
                          [](const Node& variable) { return variable.word.starts_with('_'); });
        }
        const auto hasSameName = [&](const Clause& rule) {
            return rule.word != "tally" && rule.head.word == clause.head.word;
        };
        if ((!clause.word.empty() && clause.word != "derived") || std::ranges::any_of(rules, hasSameName) ||
            std::ranges::count(vocabulary.tables, clause.head.word, &Vocabulary::Table::name) > 0)
            fail(clause.head.where, say("a question cannot declare or change {}", clause.head.word),
                 say("write only conditions, or a plain rule with a new name"));
    }
}

/// A misspelt head would make a new predicate, and the rule would silently do nothing.
void refuseMisspeltHeads(const Compilation& compilation, const std::vector<Clause>& clauses) {
    // Too many words are one letter from a shorter name.
    constexpr std::size_t kShortestGuarded = 5;
    const Program& program = compilation.program;
    for (const PredicateId id : program.predicates.ids()) {
        const Predicate& own = program.predicates[id];
        const auto isMeant = [&](const Vocabulary::Table& table) {
            return table.use == Vocabulary::Table::Use::Taken && table.name.size() >= kShortestGuarded &&
                   table.columns.size() == own.columns.size() &&
                   editDistance(own.name, table.name) <= table.name.size() / kShortestGuarded;
        };
        const auto declares = [&](const Clause& clause) {
            return clause.kind == Clause::Kind::Declaration && clause.head.word == own.name;
        };
        const auto reads = [&](const Predicate& other) { return std::ranges::count(other.reads, id) > 0; };
        if (own.where.line == 0 || own.where.source != Source::Rules || own.role != Role::Derived)
            continue;
        if (const auto meant = std::ranges::find_if(program.vocabulary.tables, isMeant);
            meant != program.vocabulary.tables.end() && std::ranges::none_of(clauses, declares) &&
            std::ranges::none_of(program.predicates, reads))
            fail(own.where, say("nothing reads {}, so its rules do nothing", own.name),
                 say("did you mean {}? If not, declare it with \"derived\"", meant->name));
    }
}

} // namespace

Program compile(Vocabulary vocabulary, std::string_view rules, std::optional<std::string_view> question) {
    std::vector<Clause> clauses = parseRules(rules, Source::Rules);
    if (question) {
        std::vector<Clause> asked = parseQuestion(*question);
        admitQuestion(asked, clauses, vocabulary);
        clauses.insert(clauses.end(), asked.begin(), asked.end());
    }
    Compilation compilation(std::move(vocabulary));
    declare(compilation, clauses);
    PredicateId last;
    for (const Clause& clause : clauses)
        if (clause.kind == Clause::Kind::Rule)
            last = draft(compilation, clause);
    compilation.program.answer = question ? last : PredicateId();
    settle(compilation);
    stratify(compilation.program);
    refuseMisspeltHeads(compilation, clauses);
    prepare(compilation.program);
    return std::move(compilation.program);
}

} // namespace workaday::rules
