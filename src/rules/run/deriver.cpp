#include "rules/run/deriver.h"

#include "base/phrase.h"
#include "base/threads.h"

#include <algorithm>
#include <numeric>

namespace workaday::rules {
namespace {

/// Several for each thread, so that none waits long for the last.
constexpr std::size_t kPartsPerThread = 2;

bool canHold(const Rule& rule, const Tables& tables) {
    return std::ranges::none_of(rule.body, [&](const Goal& goal) {
        return goal.kind == Goal::Kind::Present && tables[goal.table].empty();
    });
}

/// The two least rows with the least key that has several, among the rows that have changed.
Rows firstClash(const Relation& table, Mask key) {
    Rows rivals(table.width());
    for (const Row changed : table.changes())
        if (table.alike(changed, key).size() > 1)
            rivals.add(changed);
    if (rivals.empty())
        return rivals;
    rivals.clear();
    const Rows all = table.rows();
    std::size_t first = 0;
    while (table.alike(all[first], key).size() < 2)
        ++first;
    RowBuffer buffer;
    for (const RowNumber row : table.alike(all[first], key))
        rivals.add(table.rowAt(row, buffer));
    return rivals.sorted();
}

} // namespace

void refuseGrowth(const Predicate& predicate, Position where, const Limits& limits) {
    fail(where, say("{} has grown past {} rows", predicate.name, limits.rows),
         say("add a condition that bounds it, or remove old rows"));
}

Deriver::Deriver(const Program& program, const Stratum& stratum, const Limits& limits)
    : program_(program), stratum_(stratum), limits_(limits),
      stale_(program.predicates[stratum.members.front()].columns.size()), found_(stale_.size()) {}

bool Deriver::notice(const Tables& tables, bool isFirst) {
    isWhollyStale_ = isFirst;
    isSplit_ = isFirst;
    bool isTouched = false;
    for (const PredicateId member : stratum_.members) {
        const Predicate& predicate = program_.predicates[member];
        if (predicate.isVolatile &&
            (!tables[member].empty() ||
             std::ranges::any_of(predicate.rules, [&](const Rule& rule) { return canHold(rule, tables); })))
            isWhollyStale_ = true;
        for (const Watch& watch : predicate.watches) {
            if (!isWhollyStale_ && !tables[watch.table].changes().empty()) {
                notice(watch, tables[watch.table].changes());
                isTouched = true;
            }
        }
    }
    return isWhollyStale_ || (isTouched && !std::ranges::all_of(stale_, &ValueSet::empty));
}

void Deriver::notice(const Watch& watch, const Rows& changes) {
    for (const Row row : changes) {
        if (!std::ranges::all_of(watch.constants, [&](const auto& constant) {
                return row[constant.first] == constant.second;
            }))
            continue;
        if (!watch.isFocused) {
            isWhollyStale_ = true;
            return;
        }
        stale_[watch.to].insert(row[watch.from]);
    }
}

std::size_t Deriver::expectedWork() const {
    std::size_t work = isSplit_ ? limits_.leastShared : lastWork_;
    for (const ValueSet& stale : stale_)
        work += stale.values().size();
    return work;
}

std::size_t Deriver::refresh(Tables& tables, const Context& context) {
    const PredicateId id = stratum_.members.front();
    isSplit_ = threadCount() > 1 && expectedWork() >= limits_.leastShared;
    work_ = 0;
    if (stratum_.isRecursive) {
        refreshRecursion(tables, context);
    } else if (isWhollyStale_) {
        for (const Rule& rule : program_.predicates[id].rules)
            run(rule, rule.whole, context, {}, id, found_);
        tables[id].become(found_);
        found_.clear();
    }
    for (std::size_t column = 0; column < stale_.size(); ++column) {
        if (!isWhollyStale_ && !stale_[column].empty()) {
            for (const Rule& rule : program_.predicates[id].rules)
                run(rule, rule.focused.at(column), context, stale_[column].values(), id, found_);
            tables[id].become(found_, column, stale_[column].values());
            found_.clear();
        }
        stale_[column].clear();
    }
    for (const PredicateId member : stratum_.members) {
        checkSize(tables[member].size(), member);
        checkKey(member, context);
    }
    return lastWork_ = work_;
}

/// It starts afresh, on empty tables.
void Deriver::refreshRecursion(Tables& tables, const Context& context) {
    std::map<PredicateId, Relation> former;
    for (const PredicateId member : stratum_.members) {
        Relation empty(tables[member].width());
        for (const Mask mask : program_.predicates[member].indexes)
            empty.addIndex(mask);
        former[member] = std::exchange(tables[member], std::move(empty));
    }
    try {
        growUntilSettled(tables, context);
    } catch (const RuleError&) {
        for (auto& [member, table] : former)
            tables[member] = std::move(table);
        throw;
    }
    for (auto& [member, table] : former) {
        table.become(tables[member]);
        tables[member].takeLogOf(table);
    }
}

/// Semi-naive: each round joins only what the last one found.
void Deriver::growUntilSettled(Tables& tables, const Context& context) {
    std::map<PredicateId, Relation> news;
    for (std::size_t round = 0; round == 0 || !news.empty(); ++round) {
        if (const Predicate& growing =
                program_.predicates[news.empty() ? PredicateId(0) : news.begin()->first];
            round > limits_.rounds)
            fail(growing.rules.back().where,
                 say("{} has not settled after {} rounds", growing.name, limits_.rounds),
                 say("add a condition that bounds it"));
        std::map<PredicateId, Relation> found;
        for (const PredicateId member : stratum_.members) {
            Relation& own = found[member] = Relation(tables[member].width());
            for (const Rule& rule : program_.predicates[member].rules) {
                if (round == 0)
                    run(rule, rule.whole, context, {}, member, own);
                for (const auto& [read, plan] : rule.onNews)
                    if (const auto latest = news.find(read); latest != news.end())
                        run(rule, plan,
                            {tables, context.host, context.seed, context.mostWork, &latest->second}, {},
                            member, own);
            }
        }
        news.clear();
        RowBuffer buffer;
        for (const auto& [member, rows] : found) {
            for (RowNumber index = 0; index < rows.size(); ++index)
                if (const Row row = rows.rowAt(index, buffer);
                    tables[member].insert(row, {static_cast<Tick>(round)}))
                    news.try_emplace(member, row.size()).first->second.insert(row);
            checkSize(tables[member].size(), member);
        }
        isSplit_ = threadCount() > 1 && std::ranges::any_of(news, [&](const auto& entry) {
                       return entry.second.size() >= limits_.leastShared;
                   });
    }
}

void Deriver::run(const Rule& rule, const Plan& plan, const Context& context, std::span<const Cell> inputs,
                  PredicateId owner, Relation& found) {
    if (!canHold(rule, context.tables))
        return;
    const auto runShare = [&](Share share, Relation& into) {
        try {
            return execute(plan, context, inputs, share, [&](Row row) {
                into.insert(row);
                checkSize(into.size(), owner);
            });
        } catch (const TooMuchWork&) {
            return limits_.work + 1;
        }
    };
    if (isSplit_) {
        const std::size_t count = kPartsPerThread * static_cast<std::size_t>(threadCount());
        std::vector<Relation> parts(count, Relation(found.width()));
        std::vector<std::size_t> works(count);
        shareOut(count, [&](std::size_t part) { works[part] = runShare({part, count}, parts[part]); });
        for (const Relation& part : parts)
            found.insertAll(part);
        work_ += std::reduce(works.begin(), works.end());
    } else {
        work_ += runShare({}, found);
    }
    if (work_ > limits_.work)
        fail(
            rule.where,
            say("{} tries more than {} combinations in one tick", program_.predicates[owner].name,
                limits_.work),
            say("link its conditions by their variables, or let a queue spread the work over several ticks"));
}

void Deriver::checkSize(std::size_t rows, PredicateId owner) const {
    if (const Predicate& predicate = program_.predicates[owner]; rows > limits_.rows)
        refuseGrowth(predicate, predicate.rules.back().where, limits_);
}

void Deriver::checkKey(PredicateId id, const Context& context) const {
    const Predicate& predicate = program_.predicates[id];
    const Mask key = predicate.keyMask();
    const Rows rivals = key == 0 ? Rows() : firstClash(context.tables[id], key);
    if (rivals.empty())
        return;
    Position where = predicate.where;
    for (const Rule& rule : predicate.rules)
        execute(rule.whole, {context.tables, context.host, context.seed, SIZE_MAX}, {}, {}, [&](Row row) {
            if (std::ranges::equal(row, rivals[0]) || std::ranges::equal(row, rivals[1]))
                where = rule.where;
        });
    throw RuleError(program_.clash(id, rivals[0], rivals[1], where));
}

} // namespace workaday::rules
