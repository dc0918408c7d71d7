// What docs/rules.md says that rules mean, by nested loops over sets, from scratch at each tick.
#pragma once

#include "rules/sketch.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace workaday::sketch {

using Tuple = std::vector<double>;
using Tuples = std::set<Tuple>;

class NaiveEvaluator {
public:
    struct OutOfPatience {};
    /// Who passes a queue, given since when each has waited. The language leaves ties to chance.
    using Usher = std::function<Tuples(const Table& queue, const std::map<Tuple, double>& line)>;

    /// `patience` is how many rows it will look at in all.
    NaiveEvaluator(const Sketch& sketch, std::size_t patience)
        : sketch_(sketch), patience_(patience), rows_(sketch.tables.size()), next_(rows_.size()),
          times_(rows_.size()) {
        for (std::size_t table = 0; table < rows_.size(); ++table)
            if (sketch.tables[table].kind == Table::Kind::Table)
                next_[table] = headsOf(table, "");
    }

    const Tuples& rowsOf(std::size_t table) const { return rows_[table]; }
    const Tuples& formerRowsOf(std::size_t table) const { return before_[table]; }

    /// Returns false if a key is given two values.
    bool tick(const std::map<std::string, Tuples>& given, const Usher& usher) {
        ++now_;
        before_ = std::exchange(rows_, next_);
        for (std::size_t table = 0; table < rows_.size(); ++table)
            if (sketch_.tables[table].kind == Table::Kind::Given)
                rows_[table] = given.at(sketch_.tables[table].name);
        for (const std::vector<std::size_t>& stratum : sketch_.strata) {
            for (bool hasGrown = true; std::exchange(hasGrown, false);)
                for (const std::size_t table : stratum)
                    for (const Tuple& row : headsOf(table, ""))
                        hasGrown = rows_[table].insert(row).second || hasGrown;
            if (sketch_.tables[stratum.front()].kind == Table::Kind::Queue)
                letThrough(stratum.front(), usher);
        }
        bool isSound = true;
        for (std::size_t table = 0; table < rows_.size(); ++table) {
            if (sketch_.tables[table].kind >= Table::Kind::Table)
                next_[table] =
                    sketch_.tables[table].kind == Table::Kind::Timer ? nextTimers(table) : nextRows(table);
            isSound = isSound &&
                      !(sketch_.tables[table].isKeyed && (clashes(rows_[table]) || clashes(next_[table])));
        }
        return isSound;
    }

private:
    using enum Part::Kind;
    using Values = std::array<std::optional<double>, kVariables>;
    using Then = std::function<void()>;

    static bool clashes(const Tuples& rows) {
        return std::ranges::adjacent_find(rows, {}, [](const Tuple& row) { return row[0]; }) != rows.end();
    }

    void letThrough(std::size_t queue, const Usher& usher) {
        std::map<Tuple, double>& line = times_[queue];
        std::erase_if(line, [&](const auto& entry) { return !rows_[queue].contains(entry.first); });
        for (const Tuple& row : rows_[queue])
            line.try_emplace(row, now_);
        rows_[queue] = usher(sketch_.tables[queue], line);
        for (const Tuple& row : rows_[queue])
            line.erase(row);
    }

    Tuples nextRows(std::size_t table) {
        if (sketch_.tables[table].kind == Table::Kind::Event)
            return headsOf(table, "raise");
        Tuples rows = rows_[table];
        for (const Tuple& row : headsOf(table, "remove"))
            rows.erase(row);
        Tuples set = headsOf(table, "set");
        for (const Tuple& row : set)
            std::erase_if(rows, [&](const Tuple& old) { return old[0] == row[0]; });
        rows.merge(set);
        rows.merge(headsOf(table, "add"));
        return rows;
    }

    Tuples nextTimers(std::size_t table) {
        std::map<Tuple, double>& ends = times_[table];
        for (const Tuple& row : headsOf(table, "stop"))
            ends.erase(row);
        for (const Tuple& row : headsOf(table, "start"))
            ends.try_emplace({row.begin(), row.end() - 1}, now_ + std::max(2.0, std::ceil(row.back())));
        std::erase_if(ends, [&](const auto& entry) { return entry.second <= now_ + 1; });
        Tuples rows;
        for (const auto& [row, end] : ends)
            rows.insert(row);
        return rows;
    }

    Tuples headsOf(std::size_t table, std::string_view verb) {
        Tuples heads;
        Values values;
        for (const Clause& clause : sketch_.tables[table].clauses) {
            if (clause.verb != verb)
                continue;
            solve(clause.body, values, [&] {
                if (verb == "remove" || verb == "stop")
                    match(clause.head, rows_[table], values, [&](const Tuple& row) { heads.insert(row); });
                else if (const std::optional<Tuple> row = valuesOf(clause.head, values);
                         row && std::ranges::all_of(*row, [](double cell) { return std::isfinite(cell); }))
                    heads.insert(*row);
            });
        }
        return heads;
    }

    /// Calls `then` for each way in which the conditions hold.
    void solve(std::span<const Part> body, Values& values, const Then& then) {
        if (body.empty())
            return then();
        const Part& part = body.front();
        const auto goOn = [&](const Tuple&) { solve(body.subspan(1), values, then); };
        if (part.kind == Row && part.word.empty())
            return match(part.terms, rows_[part.index], values, goOn);
        if (part.kind == Compare) {
            if (const std::optional<Tuple> sides = valuesOf(part.terms, values);
                sides && holds(part.word, *sides))
                goOn({});
            return;
        }
        const std::span terms = part.kind == Assign
                                    ? std::span(part.terms).first(1)
                                    : std::span(part.terms).subspan(part.kind == Best ? 1 : 0);
        match(terms, waysOf(part, values), values, goOn);
    }

    std::vector<Tuple> waysOf(const Part& part, const Values& outer) {
        std::vector<Tuple> ways;
        Values values = part.kind == Pattern ? Values() : outer;
        if (part.kind == Row) {
            const bool began = part.word == "began";
            std::ranges::set_difference((began ? rows_ : before_)[part.index],
                                        (began ? before_ : rows_)[part.index], std::back_inserter(ways));
        } else if (part.kind == Pattern) {
            const Clause& pattern = sketch_.patterns[part.index];
            solve(pattern.body, values, [&] { ways.push_back(valuesOf(pattern.head, values).value()); });
        } else if (part.kind == Assign) {
            if (const std::optional<double> value = valueOf(part.terms[1], values))
                ways = {{*value}};
        } else if (part.kind == Not) {
            ways = {{}};
            solve(part.body, values, [&] { ways.clear(); });
        } else {
            for (const Part& pick : std::span(part.terms).subspan(1))
                values[pick.index].reset();
            Tuples ranked;
            solve(part.body, values, [&] {
                if (std::optional<Tuple> way = valuesOf(part.terms, values);
                    way && std::isfinite(way->front())) {
                    way->front() *= -1;
                    ranked.insert(*way);
                }
            });
            if (!ranked.empty())
                ways = {{ranked.begin()->begin() + 1, ranked.begin()->end()}};
        }
        return ways;
    }

    void match(std::span<const Part> terms, const auto& rows, Values& values, const auto& take) {
        std::vector<std::optional<double>> own(terms.size());
        std::vector<std::optional<double>*> cells;
        for (const Part& term : terms) {
            std::optional<double>& cell =
                term.kind == Part::Kind::Variable ? values[term.index] : own[cells.size()];
            if (term.kind != Part::Kind::Variable && term.kind != Part::Kind::Wildcard &&
                !(cell = valueOf(term, values)))
                return;
            cells.push_back(&cell);
        }
        std::vector<std::optional<double>*> open;
        std::ranges::copy_if(cells, std::back_inserter(open), [](const auto* cell) { return !*cell; });
        for (const Tuple& row : rows) {
            if (patience_-- == 0)
                throw OutOfPatience();
            std::size_t column = 0;
            for (; column < row.size() && (!*cells[column] || **cells[column] == row[column]); ++column)
                *cells[column] = row[column];
            if (column == row.size())
                take(row);
            for (std::optional<double>* cell : open)
                cell->reset();
        }
    }

    static bool holds(std::string_view sign, const Tuple& sides) {
        return (sides[0] < sides[1] && (sign.starts_with('<') || sign == "!=")) ||
               (sides[0] > sides[1] && (sign.starts_with('>') || sign == "!=")) ||
               (sides[0] == sides[1] && sign.ends_with('=') && sign != "!=");
    }

    std::optional<Tuple> valuesOf(const std::vector<Part>& terms, Values& values) {
        Tuple row;
        for (const Part& term : terms)
            if (const std::optional<double> value = valueOf(term, values))
                row.push_back(*value);
        return row.size() == terms.size() ? std::optional(row) : std::nullopt;
    }

    /// Nothing for the least or the greatest of none.
    std::optional<double> valueOf(const Part& part, Values& values) {
        if (part.kind == Number || part.kind == Variable)
            return part.kind == Number ? static_cast<double>(part.index) : values[part.index].value();
        if (part.kind == Fold)
            return folded(part, values);
        const std::optional<Tuple> operands = valuesOf(part.terms, values);
        if (!operands)
            return std::nullopt;
        if (part.kind != Formula)
            return operands->empty() ? now_ : applied(part.word, *operands) + 0.0;
        const Clause& formula = sketch_.formulas[part.index];
        Values inside;
        inside[formula.head[0].index] = operands->front();
        return valueOf(formula.head[1], inside);
    }

    std::optional<double> folded(const Part& fold, Values& values) {
        std::optional<double> result =
            fold.word == "count" || fold.word == "sum" ? std::optional(0.0) : std::nullopt;
        solve(fold.body, values, [&] {
            if (const std::optional<double> value = fold.terms.empty() ? 1 : valueOf(fold.terms[0], values);
                value && std::isfinite(*value))
                result = !result ? *value
                                 : applied(fold.word.starts_with('m') ? fold.word : "+", {*result, *value});
        });
        return result;
    }

    static double applied(std::string_view word, const Tuple& operands) {
        const double a = operands.front();
        const double b = operands.back();
        if (std::isnan(a) || std::isnan(b))
            return NAN;
        if (operands.size() == 1)
            return word == "-"        ? -a
                   : word == "abs"    ? std::abs(a)
                   : word == "floor"  ? std::floor(a)
                   : word == "ceil"   ? std::ceil(a)
                   : word == "round"  ? std::floor(a + 0.5)
                   : word == "triple" ? 3 * a
                                      : a;
        return word == "+"     ? a + b
               : word == "-"   ? a - b
               : word == "*"   ? a * b
               : word == "/"   ? a / b
               : word == "min" ? std::min(a, b)
               : word == "max" ? std::max(a, b)
                               : std::fmod(std::fmod(a, b) + b, b);
    }

    const Sketch& sketch_;
    std::size_t patience_;
    double now_ = 0;
    std::vector<Tuples> rows_;
    std::vector<Tuples> before_;
    std::vector<Tuples> next_;
    /// Of a timer, when each row ends. Of a queue, since when each has waited.
    std::vector<std::map<Tuple, double>> times_;
};

} // namespace workaday::sketch
