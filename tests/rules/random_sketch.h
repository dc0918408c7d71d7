// Makes up valid rules for the toy vocabulary. Their rows hold only small whole numbers and halves, so every
// recursion ends and every sum is exact.
#pragma once

#include "rules/sketch.h"

#include <algorithm>
#include <array>

namespace workaday::sketch {

/// Most values are below this.
inline constexpr std::size_t kFew = 5;

class Inventor {
public:
    explicit Inventor(std::int64_t seed) : dice_(seed, Purpose("sketch")) {
        sketch_.tables = {{"thing", Table::Kind::Given, {true}},
                          {"link", Table::Kind::Given, {true, true}},
                          {"size", Table::Kind::Given, {true, false}, true},
                          {"mark", Table::Kind::Given, {true, false, false}},
                          {"poked", Table::Kind::Given, {true}}};
    }

    Sketch invent() && {
        const std::size_t firstStored = sketch_.tables.size();
        for (std::size_t count = dice_.below(4); count > 0; --count)
            addTable(dice_.oneOf(
                std::array{Table::Kind::Table, Table::Kind::Table, Table::Kind::Event, Table::Kind::Timer}));
        const std::size_t endStored = complete_ = sketch_.tables.size();
        for (std::size_t count = 2 + dice_.below(4); count > 0; --count) {
            if (dice_.chance(0.3))
                addDefinition();
            addStratum();
        }
        for (std::size_t table = firstStored; table < endStored; ++table)
            addActions(table);
        return std::move(sketch_);
    }

private:
    using enum Part::Kind;

    struct Scope {
        std::size_t depth = 0;
        /// The bound variables, and whether each holds a thing.
        std::vector<std::pair<std::size_t, bool>> bound;
        /// Braces side by side use the same names.
        std::size_t named = 0;

        Part fresh(bool isThing) {
            return {Variable, "", bound.emplace_back(depth * kVariablesPerDepth + named++, isThing).first};
        }
        Scope inner() const { return {depth + 1, bound}; }
    };

    std::size_t addTable(Table::Kind kind) {
        Table table{fmt::format("t{}", sketch_.tables.size()), kind};
        for (std::size_t width = dice_.oneOf(std::array{0U, 1U, 1U, 2U, 2U, 2U, 3U}); width > 0; --width)
            table.holdsThings.push_back(dice_.chance(table.holdsThings.empty() ? 0.8 : 0.4));
        table.isKeyed = table.holdsThings.size() > 1 && table.holdsThings.front() &&
                        dice_.chance(kind == Table::Kind::Table     ? 0.6
                                     : kind == Table::Kind::Derived ? 0.2
                                                                    : 0);
        table.pace = kind == Table::Kind::Queue ? 1 + dice_.below(3) : 0;
        sketch_.tables.push_back(std::move(table));
        return sketch_.tables.size() - 1;
    }

    void addStratum() {
        const bool isRecursive = dice_.chance(0.3);
        std::vector<std::size_t> members;
        for (std::size_t count = isRecursive ? 1 + dice_.below(2) : 1; count > 0; --count)
            members.push_back(
                addTable(!isRecursive && dice_.chance(0.2) ? Table::Kind::Queue : Table::Kind::Derived));
        for (const std::size_t member : members) {
            Table& table = sketch_.tables[member];
            table.isKeyed = table.isKeyed && !isRecursive;
            for (std::size_t count = table.isKeyed ? 1 : 1 + dice_.below(2); count > 0; --count)
                table.clauses.push_back(clauseFor(table, ""));
            for (std::size_t count = isRecursive ? 1 + dice_.below(2) : 0; count > 0; --count)
                table.clauses.push_back(clauseFor(table, "", members));
        }
        complete_ = sketch_.tables.size();
        sketch_.strata.push_back(std::move(members));
    }

    void addActions(std::size_t index) {
        Table& table = sketch_.tables[index];
        const std::vector<std::string> verbs =
            table.kind == Table::Kind::Event   ? std::vector<std::string>{"raise"}
            : table.kind == Table::Kind::Timer ? std::vector<std::string>{"start", "stop", "start"}
            : table.isKeyed                    ? std::vector<std::string>{"set", "remove", "add"}
                                               : std::vector<std::string>{"add", "remove", "add"};
        for (const std::string& verb : verbs)
            if (dice_.chance(verb == "add" && table.isKeyed ? 0.2 : 0.8))
                table.clauses.push_back(clauseFor(table, verb));
        if (table.kind == Table::Kind::Table && dice_.chance(0.5))
            for (Clause& fact = table.clauses.emplace_back(); fact.head.size() < table.holdsThings.size();)
                fact.head.push_back(number());
    }

    void addDefinition() {
        // What is written out within braces adds to their depth.
        Scope scope{1};
        Clause clause;
        if (dice_.chance(0.5)) {
            clause.head = {scope.fresh(false)};
            clause.head.push_back(value(scope, 2));
            return sketch_.formulas.push_back(std::move(clause));
        }
        clause.body = {{Row, "", 3, {scope.fresh(true), scope.fresh(false), scope.fresh(false)}}};
        clause.head = {clause.body[0].terms[0], clause.body[0].terms[1]};
        clause.body.push_back(condition(scope, false));
        sketch_.patterns.push_back(std::move(clause));
    }

    Clause clauseFor(const Table& table, const std::string& verb,
                     const std::vector<std::size_t>& recursion = {}) {
        Scope scope;
        Clause clause{verb};
        for (std::size_t count = recursion.empty() ? 0 : 1 + dice_.below(3) / 2; count > 0; --count)
            clause.body.push_back(row(dice_.oneOf(recursion), scope));
        for (Part& part : body(scope, 3))
            clause.body.push_back(std::move(part));
        const bool takesOut = verb == "remove" || verb == "stop";
        for (const bool isThing : table.holdsThings) {
            clause.head.push_back(takesOut && dice_.chance(0.4) ? Part{Wildcard} : cell(scope, isThing));
            // Mostly the rest follows from the key, so that a clash is the exception.
            if (table.isKeyed && clause.head.size() == 1 && dice_.chance(0.6))
                std::erase_if(scope.bound, [&](const std::pair<std::size_t, bool>& variable) {
                    return clause.head[0].kind != Variable || variable.first != clause.head[0].index;
                });
        }
        if (verb == "start")
            clause.head.push_back(cell(scope, false));
        return clause;
    }

    std::vector<Part> body(Scope& scope, std::size_t most) {
        std::vector<Part> parts{anyRow(scope)};
        for (std::size_t count = dice_.below(most); count > 0; --count)
            parts.push_back(condition(scope, true));
        return parts;
    }

    Part condition(Scope& scope, bool mayPickAgain) {
        const std::size_t choice = dice_.below(scope.depth < 2 ? 12 : 8);
        if (choice < 3)
            return anyRow(scope);
        if (choice < 5)
            return comparison(scope);
        if (choice < 7)
            return {Not, "", 0, {}, {dice_.chance(0.8) ? anyRow(scope, false) : comparison(scope)}};
        if (choice < 9) {
            const Part assigned = bounded(value(scope, 2));
            return {Assign, "", 0, {scope.fresh(false), assigned}};
        }
        if (Scope inside = scope.inner(); choice < 10)
            return {Not, "{}", 0, {}, body(inside, 3)};
        return best(scope, mayPickAgain);
    }

    Part best(Scope& scope, bool mayPickAgain) {
        // It may pick a variable that is bound already, which must not narrow its choice.
        Part thing = mayPickAgain && dice_.chance(0.3) ? plain(scope, true) : number();
        thing = thing.kind == Variable ? thing : scope.fresh(true);
        Part found{Best, "", 0, {number(), thing}};
        const bool picksTwo = dice_.chance(0.4);
        if (picksTwo)
            found.terms.push_back(scope.fresh(false));
        Scope inside = scope.inner();
        found.body = {
            {Row, "", 3, {thing, picksTwo ? found.terms[2] : inside.fresh(false), inside.fresh(false)}}};
        if (dice_.chance(0.7))
            found.body.push_back(condition(inside, false));
        found.terms[0] = value(inside, 1);
        return found;
    }

    Part comparison(const Scope& scope) {
        const std::string sign = dice_.oneOf(std::array{"=", "!=", "!=", "<", "<=", ">", ">="});
        if (dice_.chance(0.3))
            return {Compare, sign, 0, {plain(scope, true), plain(scope, true)}};
        return {Compare, sign, 0, {value(scope, 2), value(scope, 1)}};
    }

    Part anyRow(Scope& scope, bool mayBind = true) {
        if (!sketch_.patterns.empty() && dice_.chance(0.15))
            return {Pattern, "", dice_.below(sketch_.patterns.size()),
                    arguments({true, false}, scope, mayBind)};
        Part part = row(dice_.below(dice_.chance(0.3) ? 4 : complete_), scope, mayBind);
        part.word = dice_.chance(0.85) ? "" : dice_.oneOf(std::array{"began", "ended"});
        return part;
    }
    Part row(std::size_t table, Scope& scope, bool mayBind = true) {
        return {Row, "", table, arguments(sketch_.tables[table].holdsThings, scope, mayBind)};
    }
    std::vector<Part> arguments(const std::vector<bool>& columns, Scope& scope, bool mayBind) {
        const Scope before = scope;
        std::vector<Part> terms;
        for (const bool isThing : columns) {
            const Part known = plain(dice_.chance(0.2) ? scope : before, isThing);
            const double draw = dice_.unit();
            terms.push_back(draw < (known.kind == Variable ? 0.5 : 0.08) ? known
                            : draw > 0.95 && !isThing ? Part{Sign, "+", 0, {plain(before, false), number()}}
                            : mayBind && draw < 0.85  ? scope.fresh(isThing)
                                                      : Part{Wildcard});
        }
        return terms;
    }

    Part number() { return {Number, "", dice_.below(kFew)}; }
    Part plain(const Scope& scope, bool isThing) {
        std::vector<std::size_t> fitting;
        for (const auto& [variable, holdsThing] : scope.bound)
            if (holdsThing == isThing)
                fitting.push_back(variable);
        return fitting.empty() || dice_.chance(0.07) ? number() : Part{Variable, "", dice_.oneOf(fitting)};
    }
    Part cell(const Scope& scope, bool isThing) {
        return isThing || dice_.chance(0.5) ? plain(scope, isThing) : bounded(value(scope, 2));
    }
    Part bounded(const Part& part) {
        const Part whole{
            Function, "mod", 0, {{Function, "floor", 0, {part}}, {Number, "", kFew + dice_.below(3)}}};
        return dice_.chance(0.85) ? whole : Part{Sign, "/", 0, {whole, {Number, "", 2}}};
    }

    Part value(const Scope& scope, int height) {
        const auto operand = [&] { return value(scope, height - 1); };
        switch (dice_.below(height == 0 ? 3 : scope.depth < 2 ? 13 : 10)) {
        case 0:
        case 1: return plain(scope, false);
        case 2: return {Function, "number", 0, {plain(scope, true)}};
        case 3:
        case 4: return {Sign, dice_.oneOf(std::array{"+", "-", "*"}), 0, {operand(), operand()}};
        case 5: return {Function, "floor", 0, {{Sign, "/", 0, {operand(), operand()}}}};
        case 6: return {Function, dice_.oneOf(std::array{"min", "max"}), 0, {operand(), operand()}};
        case 7: return {Function, dice_.oneOf(std::array{"abs", "ceil", "round", "triple"}), 0, {operand()}};
        case 8: return dice_.chance(0.5) ? Part{Function, "now"} : Part{Sign, "-", 0, {operand()}};
        case 9:
            return sketch_.formulas.empty()
                       ? number()
                       : Part{Formula, "", dice_.below(sketch_.formulas.size()), {operand()}};
        default: break;
        }
        Scope inside = scope.inner();
        Part fold{
            Fold, dice_.oneOf(std::array{"count", "count", "sum", "min", "max"}), 0, {}, body(inside, 2)};
        if (fold.word != "count")
            fold.terms = {value(inside, 1)};
        return fold;
    }

    Dice dice_;
    Sketch sketch_;
    /// The tables before this one can be read in any way.
    std::size_t complete_ = 0;
};

} // namespace workaday::sketch
