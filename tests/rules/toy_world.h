// A small vocabulary with no city behind it, and a machine that is driven by the names of its tables.
#pragma once

#include "rules/machine.h"

#include <set>

namespace workaday::rules {

using RowSet = std::set<OwnRow>;

inline constexpr TypeId kThing{2};
inline constexpr TypeId kColour{3};

inline Vocabulary toyVocabulary() {
    using Use = Vocabulary::Table::Use;
    const Column thing{"thing", kThing};
    const Column number{"number", kNumber};
    Vocabulary vocabulary{.tables = {{"thing", {thing}},
                                     {"link", {thing, thing}},
                                     {"size", {{"thing", kThing, true}, number}},
                                     {"mark", {thing, number, number}},
                                     {"poked", {thing}, Use::GivenEvent}},
                          .functions = {{"now", {}, true}, {"triple", {number}}},
                          .constants = {{"few", "", 2}, {"mood", "calm"}},
                          .credited = kThing};
    for (const Type& type :
         {Type{"number"}, {"text", {"calm", "wild"}}, {"thing", {}, true}, {"colour", {"red", "sky blue"}}})
        vocabulary.types.add(type);
    return vocabulary;
}

inline Rows rowsFrom(const RowSet& set, std::size_t width) {
    Rows rows(width);
    for (const OwnRow& row : set)
        rows.add(row);
    return rows;
}

class Toy : public Host {
public:
    static constexpr std::int64_t kSeed = 7;

    explicit Toy(std::string_view text, const Limits& limits = {}, const Vocabulary& words = toyVocabulary())
        : program_(std::make_shared<const Program>(compile(words, text))), limits_(limits),
          machine_(std::make_unique<Machine>(program_, kSeed, State(), limits)) {}

    /// What the given tables are to hold from the next tick.
    std::map<std::string, RowSet> given;

    void tick(int count = 1) {
        for (; count > 0; --count) {
            machine_->beginTick(++now_);
            for (const auto& [name, rows] : given)
                give(name, rows);
            machine_->evaluate(*this);
        }
    }
    /// Goes on with a new machine that has only the saved state, and perhaps other rules.
    void resume(std::optional<std::string_view> text = {}) {
        if (text)
            program_ = std::make_shared<const Program>(compile(program_->vocabulary, *text));
        machine_ = std::make_unique<Machine>(program_, kSeed, machine_->save(), limits_);
        handed_.clear();
    }

    RowSet operator[](std::string_view name) const {
        RowSet rows;
        for (const Row row : machine_->table(idOf(name)).rows())
            rows.emplace(row.begin(), row.end());
        return rows;
    }
    PredicateId idOf(std::string_view name) const {
        if (const PredicateId id = program_->find(name))
            return id;
        throw std::invalid_argument("no predicate is called " + std::string(name));
    }
    Machine& machine() const { return *machine_; }
    Fault fault() const { return machine_->fault().value_or(Fault()); }
    Tick now() const { return now_; }

    void call(std::size_t function, std::span<const Cell* const> arguments,
              std::span<Cell> results) const override {
        for (std::size_t row = 0; row < results.size(); ++row)
            results[row] = function == 0 ? static_cast<Cell>(now_) : 3 * arguments[0][row];
    }

private:
    /// By turns as a whole and a subject at a time, as a host may.
    void give(const std::string& name, const RowSet& rows) {
        const PredicateId id = idOf(name);
        const std::size_t width = machine_->table(id).width();
        const auto [before, isFirst] = handed_.try_emplace(name);
        if (!isFirst && before->second == rows)
            return;
        if (isFirst || now_ % 2 == 0) {
            machine_->give(id, rowsFrom(rows, width));
        } else {
            std::map<Cell, RowSet> bySubject;
            for (const OwnRow& row : before->second)
                bySubject[row.front()];
            for (const OwnRow& row : rows)
                bySubject[row.front()].insert(row);
            for (const auto& [subject, own] : bySubject)
                machine_->give(id, subject, rowsFrom(own, width));
        }
        before->second = rows;
    }

    std::shared_ptr<const Program> program_;
    Limits limits_;
    std::unique_ptr<Machine> machine_;
    std::map<std::string, RowSet> handed_;
    Tick now_ = 0;
};

inline RowSet thingsUpTo(int count) {
    RowSet rows;
    for (int thing = 0; thing < count; ++thing)
        rows.insert({static_cast<Cell>(thing)});
    return rows;
}

/// An empty one if the rules compile.
inline Fault faultOf(std::string_view text, const Vocabulary& vocabulary = toyVocabulary()) {
    try {
        compile(vocabulary, text);
    } catch (const RuleError& error) {
        return error.fault();
    }
    return {};
}

} // namespace workaday::rules
