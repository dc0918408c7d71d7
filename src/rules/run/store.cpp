#include "rules/run/store.h"

#include "rules/run/deriver.h"

#include <algorithm>
#include <cmath>

namespace workaday::rules {
namespace {

/// A timer is seen to run for at least one tick.
constexpr double kShortestTimer = 2;

OwnRow own(Row row) {
    return {row.begin(), row.end()};
}

} // namespace

Store::Store(const Program& program, PredicateId id, const Relation& table, const SavedTable* saved)
    : program_(program), id_(id), predicate_(program.predicates[id]), going_(table.width()),
      coming_{Rows(table.width()), {}}, wanted_(table.width()) {
    wanted_.addIndex(predicate_.keyMask() == 0 ? maskOfAll(table.width()) : predicate_.keyMask());
    if (predicate_.role == Role::Table && (!saved || predicate_.actions.empty())) {
        going_.insertAll(table);
        for (const Row fact : predicate_.facts)
            coming_.add(fact, {});
    } else if (saved) {
        for (const Row row : saved->going)
            going_.insert(row);
        coming_ = saved->coming;
    }
    RowBuffer buffer;
    for (RowNumber row = 0; row < table.size() && predicate_.role == Role::Timer; ++row)
        due_.emplace(table.noteAt(row).until, own(table.rowAt(row, buffer)));
}

void Store::apply(Relation& table, Tick tick) {
    const bool isTimer = predicate_.role == Role::Timer;
    if (!isTimer && predicate_.role != Role::Table) {
        for (const Row row : coming_.rows)
            wanted_.insert(row);
        table.become(wanted_);
        wanted_.clear();
        return dropPlans();
    }
    RowBuffer buffer;
    for (RowNumber index = 0; index < going_.size(); ++index) {
        const Row row = going_.rowAt(index, buffer);
        if (const Note* note = isTimer ? table.noteOf(row) : nullptr)
            due_.erase({note->until, own(row)});
        table.erase(row);
    }
    for (std::size_t index = 0; index < coming_.rows.size(); ++index)
        if (table.insert(coming_.rows[index], coming_.notes[index]) && isTimer)
            due_.emplace(coming_.notes[index].until, own(coming_.rows[index]));
    dropPlans();
    for (; !due_.empty() && due_.begin()->first <= static_cast<double>(tick); due_.erase(due_.begin()))
        table.erase(due_.begin()->second);
}

void Store::plan(const Tables& tables, Tick tick, bool isFirst, const Limits& limits) {
    const auto isEmpty = [&](PredicateId action) { return tables[action].empty(); };
    const auto isUnchanged = [&](PredicateId table) { return tables[table].changes().empty(); };
    // The same actions on the same rows changed nothing a tick ago.
    if (std::ranges::all_of(predicate_.actions, isEmpty) ||
        (!isFirst && predicate_.role != Role::Event && isUnchanged(id_) &&
         std::ranges::all_of(predicate_.actions, isUnchanged)))
        return;
    for (const PredicateId action : predicate_.actions)
        if (const Verb verb = program_.predicates[action].verb; verb == Verb::Remove || verb == Verb::Stop)
            going_.insertAll(tables[action]);
    if (predicate_.role == Role::Timer)
        planTimers(tables, tick);
    else
        planTable(tables, tick);
    wanted_.clear();
    if (predicate_.role != Role::Event &&
        tables[id_].size() + coming_.rows.size() > limits.rows + going_.size())
        refuseGrowth(predicate_, predicate_.where, limits);
}

void Store::planTable(const Tables& tables, Tick tick) {
    const Relation& table = tables[id_];
    const Mask key = predicate_.keyMask();
    RowBuffer buffer;
    for (const PredicateId id : predicate_.actions) {
        const Predicate& action = program_.predicates[id];
        if (action.verb == Verb::Remove || tables[id].empty())
            continue;
        // In order, so that a clash is always told in the same words.
        for (const Row row : tables[id].rows()) {
            if (!wanted_.insert(row))
                continue;
            for (const RowNumber rival : key == 0 ? std::span<const RowNumber>() : wanted_.alike(row, key))
                if (rival + 1 != wanted_.size())
                    throw RuleError(program_.clash(id_, wanted_.rowAt(rival, buffer), row, action.where));
            if (predicate_.role == Role::Table && table.contains(row) && !going_.contains(row))
                continue;
            coming_.add(row, {tick});
            for (const RowNumber held : key == 0 ? std::span<const RowNumber>() : table.alike(row, key))
                if (going_.insert(table.rowAt(held, buffer)) && !isSet(tables, row))
                    throw RuleError(program_.clash(id_, table.rowAt(held, buffer), row, action.where));
        }
    }
}

bool Store::isSet(const Tables& tables, Row row) const {
    return std::ranges::any_of(predicate_.actions, [&](PredicateId action) {
        return program_.predicates[action].verb == Verb::Set && tables[action].contains(row);
    });
}

void Store::planTimers(const Tables& tables, Tick tick) {
    const std::size_t width = going_.width();
    Rows starts(width + 1);
    RowBuffer buffer;
    for (const PredicateId action : predicate_.actions)
        for (RowNumber row = 0;
             row < tables[action].size() && program_.predicates[action].verb == Verb::Start; ++row)
            starts.add(tables[action].rowAt(row, buffer));
    // In order, so that the shortest of several times counts.
    for (const Row start : starts.sorted())
        if (const Row row = start.first(width);
            (!tables[id_].contains(row) || going_.contains(row)) && wanted_.insert(row))
            coming_.add(
                row, {tick, static_cast<double>(tick) + std::max(kShortestTimer, std::ceil(start.back()))});
}

void Store::save(SavedTable& saved) const {
    saved.going = going_.rows();
    saved.coming = coming_.sorted();
}

void Store::dropPlans() {
    going_.clear();
    coming_.rows.clear();
    coming_.notes.clear();
}

} // namespace workaday::rules
