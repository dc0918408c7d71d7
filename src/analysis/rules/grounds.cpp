#include "analysis/rules/grounds.h"

#include "base/phrase.h"
#include "scenario/rule_vocabulary.h"

#include <fmt/ranges.h>

#include <cmath>

namespace workaday {
namespace {

using rules::Role;

/// Each step back to a stored row runs a stretch of the record again.
constexpr std::size_t kMostSteps = 5;

/// "2 08:05:30"
std::string formatTick(Time time) {
    return fmt::format("{}:{:02}", formatTime(time), timeOfDay(time) / kSecond % 60);
}

Grounds::Choice choiceOf(const rules::Reckoning& reckoning, const rules::Rule& rule, const RuleView& view) {
    const World& world = view.people().world();
    Grounds::Choice choice{reckoning.ways, {}};
    for (const auto& [picks, score] : reckoning.candidates) {
        Grounds::Candidate& candidate = choice.candidates.emplace_back("", score);
        std::vector<std::string> words;
        for (const rules::Cell pick : picks) {
            const rules::TypeId type = rule.variables[reckoning.goal->results[words.size()]].type;
            words.push_back(view.wordFor(type, pick));
            if (type == kPlaceType && !candidate.place)
                candidate.place = idIn<PlaceId>(pick, world.city().places.size());
            else if (type == kActivityType)
                candidate.activity = idIn<ActivityId>(pick, world.scenario().activities.size());
        }
        candidate.text = fmt::format("{}", fmt::join(words, ", "));
    }
    return choice;
}

/// "matches of {shop, site}: 12"
std::string matchesIn(const rules::Reckoning& reckoning, const rules::Program& program) {
    std::vector<std::string> tables;
    for (const rules::Goal& goal : reckoning.goal->body)
        if (goal.table)
            tables.push_back((goal.kind == rules::Goal::Kind::Absent ? "not " : "") +
                             program.predicates[goal.table].name);
    return tables.empty()
               ? say("matches of the conditions on line {}: {}", reckoning.goal->where.line, reckoning.ways)
               : say("matches of {{{}}}: {}", fmt::format("{}", fmt::join(tables, ", ")), reckoning.ways);
}

void account(const rules::Derivation& derivation, const std::shared_ptr<const RuleView>& view,
             Grounds& grounds) {
    const rules::Rule& rule = *derivation.rule;
    grounds.rule = rule.text;
    grounds.where = rule.where;
    for (const rules::VariableId id : rule.variables.ids()) {
        const rules::Variable& variable = rule.variables[id];
        const std::pair value(variable.name, view->wordFor(variable.type, derivation.values[id]));
        if (!variable.name.empty() && !variable.name.starts_with('_') && !std::isnan(derivation.values[id]) &&
            std::ranges::count(grounds.values, value) == 0)
            grounds.values.push_back(value);
    }
    for (const auto& [table, row, isAbsent] : derivation.premises)
        grounds.premises.push_back({(isAbsent ? "not " : "") + view->wordFor(table, row),
                                    isAbsent ? std::nullopt : std::optional(TableRow{view, table, row})});
    for (const rules::Reckoning& reckoning : derivation.reckonings) {
        if (reckoning.goal->fold == rules::Fold::Best)
            grounds.choices.push_back(choiceOf(reckoning, rule, *view));
        else
            grounds.premises.push_back({matchesIn(reckoning, view->program()), {}});
    }
}

/// Returns whether an action of that tick gave it.
bool accountForAction(const rules::Predicate& table, rules::Row row,
                      const std::shared_ptr<const RuleView>& view, Grounds& grounds) {
    const rules::Program& program = view->program();
    const rules::PredicateId target = program.find(table.name);
    for (const rules::PredicateId action :
         target ? program.predicates[target].actions : std::vector<rules::PredicateId>()) {
        if (const rules::Verb verb = program.predicates[action].verb;
            verb == rules::Verb::Remove || verb == rules::Verb::Stop)
            continue;
        for (const rules::Row given : view->rowsOf(action)) {
            if (given.size() < row.size() || !std::ranges::equal(given.first(row.size()), row))
                continue;
            if (const std::optional<rules::Derivation> derivation = view->derive(action, given)) {
                account(*derivation, view, grounds);
                return true;
            }
        }
    }
    return false;
}

std::string originOfStored(const TableRow& row, RuleReader& reader, const Record& record,
                           const Progress& progress, Grounds& grounds) {
    const rules::Predicate& table = row.table();
    const rules::Note note = row.view->noteOf(row.predicate, row.cells).value_or(rules::Note());
    const Time since = table.role == Role::Event ? row.view->time() - kTick : Time(note.since * kSecond);
    if (since < Time())
        return say("It is one of the table's facts.");
    if (since < record.start() ||
        !accountForAction(table, row.cells, reader.viewAt(record, since, progress), grounds))
        return say("A rule put it there on day {}, and the record no longer shows which.", formatTick(since));
    std::string origin =
        say("The rule on line {} put it there on day {}.", grounds.where.line, formatTick(since));
    if (table.role != Role::Timer || note.until > countOf(kMostDays * kDay, kSecond))
        return origin;
    return say("{} It runs out on day {}.", origin, formatTick(Time(durationOf(note.until, kSecond))));
}

/// The row whose end this is, at the tick before; none if the record or the rules of that tick lack it.
std::optional<TableRow> rowThatEnded(const TableRow& row, RuleReader& reader, const Record& record,
                                     const Progress& progress) {
    if (row.view->time() - kTick < record.start())
        return std::nullopt;
    const std::shared_ptr<const RuleView> view = reader.viewAt(record, row.view->time() - kTick, progress);
    const rules::Predicate& source = row.view->program().predicates[row.table().other];
    const rules::PredicateId same = view->program().find(source.name);
    if (!same || view->program().predicates[same].columns != source.columns || !view->noteOf(same, row.cells))
        return std::nullopt;
    return TableRow{view, same, row.cells};
}

bool followBack(const TableRow& row, RuleReader& reader, const Record& record, const Progress& progress,
                std::vector<Grounds>& steps) {
    const Grounds grounds = steps.emplace_back(groundsOf(row, reader, record, progress));
    if (!grounds.choices.empty())
        return true;
    return std::ranges::any_of(grounds.premises, [&](const Grounds::Premise& premise) {
        const rules::Predicate* table = premise.row ? &premise.row->table() : nullptr;
        return table && steps.size() < kMostSteps && (!table->rules.empty() || !table->actions.empty()) &&
               followBack(*premise.row, reader, record, progress, steps);
    });
}

} // namespace

std::string Grounds::valuesInWords() const {
    std::vector<std::string> words;
    for (const auto& [name, value] : values)
        words.push_back(fmt::format("{} = {}", name, value));
    return fmt::format("{}", fmt::join(words, ", "));
}

Grounds groundsOf(const TableRow& row, RuleReader& reader, const Record& record, const Progress& progress) {
    const RuleView& view = *row.view;
    const rules::Predicate& table = row.table();
    Grounds grounds{.fact = view.wordFor(row.predicate, row.cells)};
    if (table.isGiven()) {
        grounds.origin = say("The city gives it.");
    } else if (table.isStored()) {
        grounds.origin = originOfStored(row, reader, record, progress, grounds);
    } else if (table.role == Role::Ended) {
        grounds.origin = say("It held a tick ago, and no longer does.");
        if (std::optional<TableRow> before = rowThatEnded(row, reader, record, progress))
            grounds.premises.push_back({view.wordFor(table.other, row.cells), std::move(before)});
    } else if (table.role > Role::Action) {
        grounds.origin = table.role == Role::Began ? say("It holds now, and did not a tick ago.")
                                                   : say("Its turn in the queue has come.");
        grounds.premises.push_back(
            {view.wordFor(table.other, row.cells), TableRow{row.view, table.other, row.cells}});
    } else if (const std::optional<rules::Derivation> derivation = view.derive(row.predicate, row.cells)) {
        account(*derivation, row.view, grounds);
        grounds.origin = row.predicate == view.program().answer ? say("It answers the question.")
                         : grounds.where.source == rules::Source::Question
                             ? say("A rule of the question gives it.")
                             : say("The rule on line {} gives it.", grounds.where.line);
    } else {
        grounds.origin = say("No rule can be shown to give it.");
    }
    return grounds;
}

std::vector<Grounds> groundsOfDestination(const Record& record, PersonId person, Time time,
                                          const Progress& progress) {
    RuleReader reader;
    const std::shared_ptr<const RuleView> view = reader.viewAt(record, time, progress);
    const rules::PredicateId destination = predicateOf(CityTable::Destination);
    std::vector<Grounds> steps;
    for (const rules::Row row : view->fault() ? rules::Rows() : view->rowsOf(destination))
        if (row.front() == cellOf(person))
            followBack({view, destination, {row.begin(), row.end()}}, reader, record, progress, steps);
    return steps;
}

} // namespace workaday
