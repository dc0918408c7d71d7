#include "rules/derivation.h"

#include "rules/compile/planner.h"

#include <algorithm>
#include <limits>

namespace workaday::rules {
namespace {

constexpr Cell kUnknown = std::numeric_limits<Cell>::quiet_NaN();
constexpr std::size_t kCandidatesKept = 8;

/// Those that have a value in each way in which the body holds.
std::vector<Expression> variablesOf(const std::vector<Goal>& body) {
    std::vector<Expression> found;
    const auto add = [&](VariableId variable) {
        if (variable && std::ranges::count(found, variable, &Expression::variable) == 0)
            found.push_back(Expression::of(variable));
    };
    for (const Goal& goal : body) {
        for (const Expression& term : goal.terms)
            if (goal.kind == Goal::Kind::Present || goal.kind == Goal::Kind::Compare)
                add(term.variable());
        std::ranges::for_each(goal.results, add);
    }
    return found;
}

class Search {
public:
    Search(Machine& machine, const Host& host, const Rule& rule)
        : machine_(machine), host_(host), rule_(rule),
          found_{&rule, IdVector<VariableId, Cell>(rule.variables.size(), kUnknown)} {}

    std::optional<Derivation> derive(PredicateId predicate, Row row) && {
        const Note* own = machine_.table(predicate).noteOf(row);
        const auto isWellFounded = [&] {
            return std::ranges::all_of(rule_.onNews, [&](const auto& recursion) {
                return std::ranges::all_of(rule_.body, [&](const Goal& goal) {
                    return goal.table != recursion.first ||
                           machine_.table(goal.table).noteOf(rowOf(goal))->since < own->since;
                });
            });
        };
        if (!own || !bindLeast(rule_.body, rule_.head, row, isWellFounded))
            return std::nullopt;
        account(rule_.body);
        return std::move(found_);
    }

private:
    OwnRow rowOf(const Goal& goal) const {
        OwnRow row;
        for (const Expression& term : goal.terms)
            row.push_back(term.variable() ? found_.values[term.variable()] : term.constant);
        return row;
    }

    /// Gives the body's variables their values in the least way that is fit. Returns whether there is one.
    bool bindLeast(const std::vector<Goal>& body, const std::vector<Expression>& given, Row values,
                   const std::function<bool()>& isFit) {
        const Request request{body, given, variablesOf(body), true};
        const auto bind = [&](Row way) {
            for (std::size_t index = 0; index < way.size(); ++index)
                found_.values[request.wanted[index].variable()] = way[index];
        };
        std::optional<OwnRow> least;
        machine_.search(planFor(machine_.program(), rule_, request), values, host_, [&](Row way) {
            if (least && !std::ranges::lexicographical_compare(way, *least))
                return;
            bind(way);
            if (isFit())
                least.emplace(way.begin(), way.end());
        });
        if (least)
            bind(*least);
        return least.has_value();
    }

    void account(const std::vector<Goal>& body) {
        for (const Goal& goal : body) {
            if (goal.table)
                found_.premises.push_back({goal.table, rowOf(goal), goal.kind == Goal::Kind::Absent});
            else if (goal.kind == Goal::Kind::Fold)
                reckon(goal);
        }
    }

    void reckon(const Goal& goal) {
        Request request{goal.body, {}, goal.terms, true};
        OwnRow values;
        for (const VariableId shared : goal.shared) {
            request.given.push_back(Expression::of(shared));
            values.push_back(found_.values[shared]);
        }
        Reckoning reckoning{&goal};
        machine_.search(planFor(machine_.program(), rule_, request), values, host_, [&](Row way) {
            ++reckoning.ways;
            if (goal.fold == Fold::Best)
                consider({{way.begin() + 1, way.end()}, way.front()}, reckoning.candidates);
        });
        found_.reckonings.push_back(reckoning);
        if (reckoning.candidates.empty())
            return;
        const Reckoning::Candidate& winner = reckoning.candidates.front();
        request.given.insert(request.given.end(), goal.terms.begin(), goal.terms.end());
        values.push_back(winner.value);
        values.insert(values.end(), winner.picks.begin(), winner.picks.end());
        if (bindLeast(goal.body, request.given, values, [] { return true; }))
            account(goal.body);
    }

    static void consider(Reckoning::Candidate candidate, std::vector<Reckoning::Candidate>& best) {
        const auto same = std::ranges::find(best, candidate.picks, &Reckoning::Candidate::picks);
        if (same == best.end())
            best.push_back(std::move(candidate));
        else
            same->value = std::max(same->value, candidate.value);
        std::ranges::sort(best, [](const auto& one, const auto& other) {
            return std::tie(other.value, one.picks) < std::tie(one.value, other.picks);
        });
        best.resize(std::min(best.size(), kCandidatesKept));
    }

    Machine& machine_;
    const Host& host_;
    const Rule& rule_;
    Derivation found_;
};

} // namespace

std::optional<Derivation> derive(Machine& machine, const Host& host, PredicateId predicate, Row row) {
    try {
        for (const Rule& rule : machine.program().predicates[predicate].rules)
            if (std::optional<Derivation> found = Search(machine, host, rule).derive(predicate, row))
                return found;
    } catch (const TooMuchWork&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace workaday::rules
