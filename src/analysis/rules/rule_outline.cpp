#include "analysis/rules/rule_outline.h"

namespace workaday {
namespace {

using Kind = RuleOutline::Kind;
using rules::PredicateId;
using rules::Role;

Kind kindOf(PredicateId id, const rules::Program& program) {
    const rules::Predicate& predicate = program.predicates[id];
    if (id.index() < program.vocabulary.tables.size())
        return predicate.isGiven() ? Kind::Given : Kind::Taken;
    switch (predicate.role) {
    case Role::Table: return Kind::Table;
    case Role::Event: return Kind::Event;
    case Role::Timer: return Kind::Timer;
    case Role::Queue: return Kind::Queue;
    case Role::Action: return Kind::Tally;
    default: return Kind::Derived;
    }
}

/// Each predicate's, which for one that the writer has named is itself.
IdVector<PredicateId, PredicateId> ownersIn(const rules::Program& program) {
    IdVector<PredicateId, PredicateId> owners;
    for (const PredicateId id : program.predicates.ids()) {
        const rules::Predicate& predicate = program.predicates[id];
        const bool isTally = predicate.role == Role::Action && predicate.verb == rules::Verb::Tally;
        const bool servesOther = predicate.role == Role::Action || predicate.role > Role::Queue;
        owners.add(isTally ? program.find(predicate.name) : servesOther ? predicate.other : id);
    }
    for (const PredicateId id : program.predicates.ids())
        if (program.predicates[id].role == Role::Queue)
            owners[program.predicates[id].other] = id;
    return owners;
}

/// The compiler makes `not {…}` a count that must equal nought.
bool isDenied(const rules::Goal& goal, const std::vector<rules::Goal>& body) {
    return goal.kind == rules::Goal::Kind::Fold && goal.fold == rules::Fold::Count &&
           std::ranges::any_of(body, [&](const rules::Goal& test) {
               return test.kind == rules::Goal::Kind::Compare && test.comparison == rules::Op::Equal &&
                      test.terms.front().variable() == goal.results.front() &&
                      test.terms.back().op == rules::Op::Constant && test.terms.back().constant == 0;
           });
}

void addLinks(const std::vector<rules::Goal>& body, RuleOutline::Link link, RuleOutline& outline) {
    for (const rules::Goal& goal : body) {
        RuleOutline::Link inner = link;
        inner.isNegated = link.isNegated || goal.kind == rules::Goal::Kind::Absent || isDenied(goal, body);
        addLinks(goal.body, inner, outline);
        if (!goal.table || outline.entryOf[goal.table] == link.to)
            continue;
        inner.from = outline.entryOf[goal.table];
        const auto same = std::ranges::find_if(outline.links, [&](const RuleOutline::Link& known) {
            return known.from == inner.from && known.to == inner.to;
        });
        if (same == outline.links.end())
            outline.links.push_back(inner);
        else
            same->isNegated = same->isNegated && inner.isNegated;
    }
}

} // namespace

RuleOutline::RuleOutline(const rules::Program& program) : entryOf(program.predicates.size()) {
    const IdVector<PredicateId, PredicateId> owners = ownersIn(program);
    for (const PredicateId id : owners.ids()) {
        if (owners[id] != id)
            continue;
        entryOf[id] = entries.size();
        entries.push_back({kindOf(id, program), {id}});
    }
    for (const PredicateId id : owners.ids()) {
        entryOf[id] = entryOf[owners[id]];
        if (owners[id] != id)
            entries[entryOf[id]].parts.push_back(id);
    }
    for (const PredicateId id : owners.ids()) {
        const rules::Predicate& predicate = program.predicates[id];
        Entry& entry = entries[entryOf[id]];
        entry.isUsed = entry.isUsed || entry.kind > Kind::Taken || !predicate.rules.empty();
        const bool isForNextTick = predicate.role == Role::Action && predicate.verb != rules::Verb::Tally;
        for (const rules::Rule& rule : predicate.rules)
            addLinks(rule.body, {.to = entryOf[id], .isForNextTick = isForNextTick}, *this);
    }
    for (const Link& link : links)
        entries[link.from].isUsed = true;
    for (const std::vector<rules::Stratum>& wave : program.waves)
        for (const rules::Stratum& stratum : wave)
            for (const PredicateId member : stratum.members)
                entries[entryOf[member]].isRecursive |= stratum.isRecursive;
}

} // namespace workaday
