// What the head of a rule fills: a derived predicate, or an action on a table, an event, a timer or a tally.
#include "base/phrase.h"
#include "base/text.h"
#include "rules/compile/lowering.h"
#include "rules/limits.h"

#include <algorithm>
#include <array>

namespace workaday::rules {
namespace {

constexpr std::array<std::string_view, 7> kVerbs{"add", "set", "remove", "raise", "start", "stop", "tally"};
/// In seconds, for a timer that runs until it is stopped.
constexpr Cell kForever = 1e15;

Role targetOf(Verb verb) {
    return verb <= Verb::Remove ? Role::Table : verb == Verb::Raise ? Role::Event : Role::Timer;
}

[[noreturn]] void refuseGiven(const Clause& clause, const Vocabulary& vocabulary) {
    std::vector<std::string> taken;
    for (const Vocabulary::Table& table : vocabulary.tables)
        if (table.use == Vocabulary::Table::Use::Taken)
            taken.push_back(table.name);
    fail(clause.head.where, say("{} is given to the rules, and they cannot change it", clause.head.word),
         clause.word.empty() && clause.body.parts.empty()
             ? say("if it is a condition of the rule before, put a comma in place of that full stop")
             : say("call this something else, or act through {}", listAlternatives(taken)));
}

[[noreturn]] void refuseHead(const Clause& clause, const Predicate& target, const Vocabulary& vocabulary) {
    if (target.isGiven())
        refuseGiven(clause, vocabulary);
    fail(clause.head.where, say("{} cannot be changed in this way", target.name),
         target.role == Role::Table   ? say("it is a table: begin the rule with add, set or remove")
         : target.role == Role::Event ? say("it is an event: begin the rule with raise")
         : target.role == Role::Timer
             ? say("it is a timer: begin the rule with start or stop")
             : say("it is derived: leave \"{}\" out, or declare it as a table, an event or a timer",
                   clause.word));
}

[[noreturn]] void refuseUndeclared(const Clause& clause, Verb verb, const Program& program) {
    std::vector<std::string> names;
    for (const Predicate& predicate : program.predicates)
        if (predicate.role == targetOf(verb))
            names.push_back(predicate.name);
    const std::string nearest = nearestWord(clause.head.word, names);
    const std::string_view kind = verb <= Verb::Remove ? "table" : verb == Verb::Raise ? "event" : "timer";
    fail(clause.head.where, say("{} is not declared", clause.head.word),
         nearest.empty()
             ? say("declare it with its columns, as in: {} {}(who: person).", kind, clause.head.word)
             : say("did you mean {}?", nearest));
}

class Head {
public:
    Head(Compilation& compilation, const Clause& clause)
        : compilation_(compilation), predicates_(compilation.program.predicates), clause_(clause),
          draft_{.rule = {.where = clause.head.where, .text = clause.text}} {
        for (const Node* node : {&clause.body, &clause.head, clause.value ? &*clause.value : nullptr,
                                 clause.afterFor ? &*clause.afterFor : nullptr})
            if (node)
                lowering_.declare(*node, scope_);
        lowering_.addGoal(clause.body, scope_);
    }

    PredicateId finish() {
        const auto verb = static_cast<Verb>(std::ranges::find(kVerbs, clause_.word) - kVerbs.begin());
        if ((clause_.value && verb != Verb::Tally) ||
            (clause_.afterFor && verb != Verb::Tally && verb != Verb::Start))
            fail(
                clause_.head.where, say("\"for\" or \"by\" has no meaning here"),
                say("start takes \"for\" and seconds; tally takes \"for\" and a person, then \"by\" and an amount"));
        if (!clause_.word.empty() && verb != Verb::Tally && !compilation_.program.find(clause_.head.word))
            refuseUndeclared(clause_, verb, compilation_.program);
        const PredicateId named =
            verb == Verb::Tally ? PredicateId() : compilation_.predicateOf(clause_.head);
        draft_.predicate = verb == Verb::Tally    ? tally()
                           : clause_.word.empty() ? plain(named)
                                                  : action(named, verb);
        compilation_.drafts.push_back(std::move(draft_));
        return named;
    }

private:
    PredicateId plain(PredicateId named) {
        const Role role = predicates_[named].role;
        if (role != Role::Derived && role != Role::Queue &&
            (role != Role::Table || !clause_.body.parts.empty()))
            refuseHead(clause_, predicates_[named], compilation_.program.vocabulary);
        predicates_[named].isUsed = true;
        draft_.rule.head = lowering_.rowOf(clause_.head, named, scope_, true);
        return role == Role::Queue ? predicates_[named].other : named;
    }

    PredicateId action(PredicateId target, Verb verb) {
        if (predicates_[target].role != targetOf(verb))
            refuseHead(clause_, predicates_[target], compilation_.program.vocabulary);
        if (verb == Verb::Set && predicates_[target].keyMask() == 0)
            fail(clause_.head.where,
                 say("{} has no key, so nothing says which row to replace", clause_.head.word),
                 say("declare a column with \"key\", or use add"));
        // What is taken out must be there, which lets a wildcard stand for the rest of the row.
        const bool takesOut = verb == Verb::Remove || verb == Verb::Stop;
        draft_.rule.head = lowering_.rowOf(clause_.head, target, scope_, !takesOut);
        if (takesOut)
            lowering_.addPresent(target, draft_.rule.head, clause_.head, scope_);

        Predicate action = actionOf(verb);
        action.other = target;
        for (const Column& column : predicates_[target].columns)
            action.columns.push_back({column.name, column.type});
        std::vector<Slot> slots = compilation_.columnSlots[target];
        if (verb == Verb::Start) {
            draft_.rule.head.push_back(clause_.afterFor ? lowering_.numberOf(*clause_.afterFor, scope_)
                                                        : Expression::of(kForever));
            action.columns.push_back({"seconds", kNumber});
            slots.push_back(compilation_.typing.slot(kNumber));
        }
        const PredicateId id = compilation_.add(std::move(action), std::move(slots));
        predicates_[target].actions.push_back(id);
        return id;
    }

    PredicateId tally() {
        if (clause_.head.parts.size() > kMostColumns)
            fail(clause_.head.where, say("{} has more than {} columns", clause_.head.word, kMostColumns),
                 say("name only what tells one count from another"));
        std::vector<std::string>& tallies = compilation_.program.tallies;
        Predicate action = actionOf(Verb::Tally);
        action.tally =
            static_cast<std::size_t>(std::ranges::find(tallies, clause_.head.word) - tallies.begin());
        if (action.tally == tallies.size())
            tallies.push_back(clause_.head.word);

        Typing& typing = compilation_.typing;
        std::vector<Slot> slots{typing.slot(compilation_.program.vocabulary.credited), typing.slot(kNumber)};
        action.columns = {{"for", {}}, {"by", {}}};
        draft_.rule.head = {Expression::of(kNothing),
                            clause_.value ? lowering_.numberOf(*clause_.value, scope_) : Expression::of(1.0)};
        if (clause_.afterFor) {
            Lowering::Typed credited = lowering_.valueOf(*clause_.afterFor, scope_);
            typing.require(credited.slot, slots.front(), clause_.afterFor->where);
            draft_.rule.head.front() = std::move(credited.expression);
        }
        for (const Node& part : clause_.head.parts) {
            Lowering::Typed value = lowering_.valueOf(part, scope_);
            action.columns.push_back({part.word, {}});
            slots.push_back(value.slot);
            draft_.rule.head.push_back(std::move(value.expression));
        }
        return compilation_.add(std::move(action), std::move(slots));
    }

    Predicate actionOf(Verb verb) const {
        return {.name = clause_.word + ' ' + clause_.head.word,
                .role = Role::Action,
                .where = clause_.head.where,
                .verb = verb};
    }

    Compilation& compilation_;
    IdVector<PredicateId, Predicate>& predicates_;
    const Clause& clause_;
    Draft draft_;
    Lowering lowering_{compilation_, draft_};
    Lowering::Scope scope_{nullptr, {}, draft_.rule.body};
};

} // namespace

PredicateId draft(Compilation& compilation, const Clause& clause) {
    return Head(compilation, clause).finish();
}

} // namespace workaday::rules
