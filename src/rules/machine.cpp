#include "rules/machine.h"

#include "base/threads.h"
#include "rules/compile/planner.h"
#include "rules/run/deriver.h"
#include "rules/run/store.h"
#include "rules/run/throttle.h"

#include <algorithm>
#include <chrono>

namespace workaday::rules {
namespace {

std::string shapeOf(const Predicate& predicate, const Vocabulary& vocabulary) {
    // Run files hold these words. A queue's rows serve a derived predicate that it was, or will be.
    std::string shape = predicate.role == Role::Table                                         ? "table"
                        : predicate.role == Role::Timer                                       ? "timer"
                        : predicate.role == Role::Event || predicate.role == Role::GivenEvent ? "event"
                                                                                              : "rows";
    for (const Column& column : predicate.columns)
        shape += ' ' + vocabulary.types[column.type].name + (column.isKey ? "*" : "");
    return shape;
}

bool isSaved(const Predicate& predicate) {
    return predicate.isUsed &&
           (predicate.isWatched || predicate.role == Role::GivenEvent || predicate.role == Role::Queue ||
            (predicate.isStored() && (predicate.role != Role::Table || !predicate.actions.empty())));
}

/// Without the rows whose texts the program lacks.
std::optional<SavedTable> savedTableOf(const Predicate& predicate, const Program& program,
                                       const State& state) {
    const auto found = std::ranges::find(state.tables, predicate.name, &SavedTable::name);
    if (!isSaved(predicate) || found == state.tables.end() ||
        found->shape != shapeOf(predicate, program.vocabulary) ||
        found->going.width() != predicate.columns.size())
        return std::nullopt;
    SavedTable saved = *found;
    const auto isKnown = [&](Row row) {
        for (std::size_t column = 0; column < row.size(); ++column)
            if (predicate.columns[column].type == kText && !program.textIndexes.contains(row[column]))
                return false;
        return true;
    };
    for (NotedRows* noted : {&saved.held, &saved.coming}) {
        const NotedRows all = std::exchange(*noted, {Rows(saved.going.width()), {}});
        for (std::size_t index = 0; index < all.rows.size(); ++index)
            if (isKnown(all.rows[index]))
                noted->add(all.rows[index], all.notes[index]);
    }
    return saved;
}

} // namespace

struct Machine::Parts {
    struct Stage {
        const Stratum& stratum;
        // A `began` or an `ended` has neither.
        std::optional<Deriver> deriver;
        Throttle* throttle = nullptr;
        std::optional<Fault> fault;
    };

    std::map<PredicateId, Store> stores;
    std::map<PredicateId, Throttle> throttles;
    std::vector<Stage> stages;
    /// Where each wave's stages end.
    std::vector<std::size_t> waveEnds;
    // Scratch space.
    std::vector<std::size_t> due;
    Tables spare;
};

Machine::Machine(std::shared_ptr<const Program> program, std::int64_t seed, const State& state,
                 const Limits& limits)
    : program_(std::move(program)), seed_(seed), limits_(limits), parts_(std::make_unique<Parts>()),
      costs_(program_->predicates.size()), fault_(state.fault) {
    for (const Predicate& predicate : program_->predicates) {
        Mask numbered = 0;
        for (std::size_t column = 0; column < predicate.columns.size(); ++column)
            numbered |=
                program_->vocabulary.types[predicate.columns[column].type].isNumbered ? maskOf(column) : 0;
        // A derived predicate's key is checked only once its rows are in.
        Relation& table = tables_[tables_.add(Relation(
            predicate.columns.size(), numbered,
            predicate.role == Role::Given || predicate.role == Role::Table ? predicate.keyMask() : 0))];
        parts_->spare.add(Relation(predicate.columns.size()));
        for (const Mask mask : predicate.indexes)
            table.addIndex(mask);
    }
    restore(state);
    for (const std::vector<Stratum>& wave : program_->waves) {
        for (const Stratum& stratum : wave) {
            Parts::Stage& stage = parts_->stages.emplace_back(stratum);
            if (const Role role = program_->predicates[stratum.members.front()].role; role == Role::Queue)
                stage.throttle = &parts_->throttles.at(stratum.members.front());
            else if (role <= Role::Action)
                stage.deriver.emplace(*program_, stratum, limits_);
        }
        parts_->waveEnds.push_back(parts_->stages.size());
    }
}

Machine::~Machine() = default;

void Machine::restore(const State& state) {
    for (const PredicateId id : tables_.ids()) {
        const Predicate& predicate = program_->predicates[id];
        const std::optional<SavedTable> saved = savedTableOf(predicate, *program_, state);
        for (std::size_t index = 0; saved && index < saved->held.rows.size(); ++index)
            tables_[id].insert(saved->held.rows[index], saved->held.notes[index]);
        tables_[id].startLogging();
        if (predicate.role == Role::Queue)
            parts_->throttles.try_emplace(id, predicate.columns.size(), predicate.pace, seed_,
                                          saved ? &*saved : nullptr);
        else if (predicate.isStored() || (predicate.role == Role::GivenEvent && predicate.isUsed))
            parts_->stores.try_emplace(id, *program_, id, tables_[id], saved ? &*saved : nullptr);
    }
}

State Machine::save() const {
    State state{{}, fault_};
    for (const PredicateId id : tables_.ids()) {
        const Predicate& predicate = program_->predicates[id];
        if (!isSaved(predicate) || (fault_ && predicate.role == Role::Queue))
            continue;
        const Rows none(predicate.columns.size());
        SavedTable& saved =
            state.tables.emplace_back(predicate.name, shapeOf(predicate, program_->vocabulary),
                                      tables_[id].notedRows(), none, NotedRows{none, {}});
        if (const auto store = parts_->stores.find(id); store != parts_->stores.end())
            store->second.save(saved);
        if (const auto throttle = parts_->throttles.find(id); throttle != parts_->throttles.end())
            throttle->second.save(saved);
    }
    return state;
}

void Machine::beginTick(Tick tick) {
    if (fault_)
        return;
    tick_ = tick;
    for (Relation& table : tables_)
        table.forgetChanges();
    for (auto& [id, store] : parts_->stores)
        store.apply(tables_[id], tick);
}

void Machine::give(PredicateId table, const Rows& rows) {
    Relation given(rows.width());
    for (const Row row : rows)
        given.insert(row);
    tables_[table].become(given);
}

void Machine::give(PredicateId table, Cell subject, const Rows& rows) {
    tables_[table].replace(subject, rows);
}

void Machine::raise(PredicateId event, Row row) {
    if (const auto store = parts_->stores.find(event); store != parts_->stores.end() && !fault_)
        store->second.add(row, {});
}

void Machine::evaluate(const Host& host) {
    if (fault_)
        return;
    try {
        const Context context{tables_, host, seed_, limits_.work};
        for (std::size_t wave = 0; wave < parts_->waveEnds.size(); ++wave)
            runWave(wave, context);
        for (auto& [id, store] : parts_->stores)
            store.plan(tables_, tick_, ticks_ == 0, limits_);
    } catch (const RuleError& error) {
        halt(error.fault());
    }
    if (ticks_++ == 0)
        std::ranges::fill(costs_, Cost());
}

void Machine::halt(Fault fault) {
    fault_ = std::move(fault);
    for (auto& [id, store] : parts_->stores)
        store.dropPlans();
    // What is watched goes back to the last whole tick, so that it does not begin again when the rules are
    // mended.
    for (const PredicateId id : tables_.ids()) {
        const Predicate& predicate = program_->predicates[id];
        if (!isSaved(predicate) || predicate.role < Role::Derived || predicate.role == Role::Queue)
            continue;
        const Rows changes = tables_[id].changes();
        for (const Row row : changes)
            if (!tables_[id].erase(row))
                tables_[id].insert(row);
    }
}

void Machine::runWave(std::size_t wave, const Context& context) {
    std::vector<std::size_t>& due = parts_->due;
    due.clear();
    std::size_t work = 0;
    std::size_t largest = 0;
    for (std::size_t index = wave == 0 ? 0 : parts_->waveEnds[wave - 1]; index < parts_->waveEnds[wave];
         ++index) {
        Parts::Stage& stage = parts_->stages[index];
        const PredicateId id = stage.stratum.members.front();
        if (stage.deriver ? !stage.deriver->notice(tables_, ticks_ == 0)
                          : ticks_ > 0 && tables_[id].empty() &&
                                tables_[program_->predicates[id].other].changes().empty())
            continue;
        due.push_back(index);
        const std::size_t own = stage.deriver ? stage.deriver->expectedWork() : 0;
        work += own;
        largest = std::max(largest, own);
    }
    if (work - largest >= limits_.leastShared)
        shareOut(due.size(), [&](std::size_t task) { refresh(due[task], context); });
    else
        for (const std::size_t stage : due)
            refresh(stage, context);
    for (const std::size_t stage : due)
        if (const std::optional<Fault>& fault = parts_->stages[stage].fault)
            throw RuleError(*fault);
}

void Machine::refresh(std::size_t stage, const Context& context) {
    auto& [stratum, deriver, throttle, fault] = parts_->stages[stage];
    const PredicateId id = stratum.members.front();
    const auto began = std::chrono::steady_clock::now();
    std::size_t work = 0;
    try {
        if (deriver)
            work = deriver->refresh(tables_, context);
        else if (throttle)
            throttle->pass(tables_[program_->predicates[id].other], tables_[id], tick_, ticks_ == 0);
        else
            followChanges(id);
    } catch (const RuleError& error) {
        fault = error.fault();
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    for (const PredicateId member : stratum.members)
        costs_[member] = {costs_[member].seconds + taken.count(), costs_[member].work + work};
}

/// A row that is in the log an even number of times is as it was.
void Machine::followChanges(PredicateId id) {
    const Predicate& predicate = program_->predicates[id];
    const Relation& source = tables_[predicate.other];
    Relation& changed = parts_->spare[id];
    for (const Row row : source.changes())
        if (source.contains(row) == (predicate.role == Role::Began) && !changed.insert(row))
            changed.erase(row);
    tables_[id].become(changed);
    changed.clear();
}

void Machine::search(const Plan& plan, Row input, const Host& host, const std::function<void(Row)>& take) {
    std::vector<std::pair<PredicateId, Mask>> indexes;
    listIndexes(plan, indexes);
    for (const auto& [table, mask] : indexes)
        tables_[table].addIndex(mask);
    execute(plan, {tables_, host, seed_, limits_.work}, input, take);
}

} // namespace workaday::rules
