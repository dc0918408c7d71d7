// Orders the predicates so that each comes after all that it reads.
#include "base/phrase.h"
#include "rules/compile/compilation.h"

#include <algorithm>

namespace workaday::rules {
namespace {

struct Dependency {
    PredicateId on;
    Position where;
    /// Whether that must be complete first, so that no recursion can go through it.
    bool isStrict = false;
};

void listDependencies(const std::vector<Goal>& body, bool isInFold, std::vector<Dependency>& found) {
    for (const Goal& goal : body) {
        if (goal.table)
            found.push_back({goal.table, goal.where, isInFold || goal.kind == Goal::Kind::Absent});
        listDependencies(goal.body, true, found);
    }
}

/// Tarjan's strongly connected components (1972), which come out with whatever they read before them.
class Stratifier {
public:
    explicit Stratifier(Program& program) : program_(program), visits_(program.predicates.size()) {
        for (const PredicateId id : visits_.ids()) {
            Predicate& predicate = program.predicates[id];
            if (predicate.role >= Role::Queue)
                visits_[id].dependencies.push_back({predicate.other, predicate.where, true});
            for (const Rule& rule : predicate.rules)
                listDependencies(rule.body, false, visits_[id].dependencies);
            for (const Dependency& dependency : visits_[id].dependencies)
                if (std::ranges::count(predicate.reads, dependency.on) == 0)
                    predicate.reads.push_back(dependency.on);
        }
        for (const PredicateId id : visits_.ids())
            if (visits_[id].number == 0)
                visit(id);
    }

private:
    struct Visit {
        std::vector<Dependency> dependencies;
        std::size_t number = 0;
        std::size_t lowest = 0;
        bool isOpen = false;
        /// How many waves must have run for it to be complete.
        std::size_t waves = 0;
    };

    void visit(PredicateId id) {
        Visit& own = visits_[id];
        own.number = own.lowest = ++visited_;
        own.isOpen = true;
        open_.push_back(id);
        for (const Dependency& dependency : own.dependencies) {
            if (visits_[dependency.on].number == 0)
                visit(dependency.on);
            if (visits_[dependency.on].isOpen)
                own.lowest = std::min(own.lowest, visits_[dependency.on].lowest);
        }
        if (own.lowest != own.number)
            return;
        const auto first = std::ranges::find(open_, id);
        Stratum stratum{{first, open_.end()}};
        open_.erase(first, open_.end());
        std::ranges::sort(stratum.members);
        close(std::move(stratum));
    }

    void close(Stratum stratum) {
        std::size_t wave = 0;
        for (const PredicateId member : stratum.members) {
            for (const Dependency& dependency : visits_[member].dependencies) {
                const bool isWithin = std::ranges::binary_search(stratum.members, dependency.on);
                if (isWithin && dependency.isStrict)
                    refuse(member, dependency);
                stratum.isRecursive = stratum.isRecursive || isWithin;
                wave = std::max(wave, visits_[dependency.on].waves);
            }
        }
        const Predicate& first = program_.predicates[stratum.members.front()];
        const bool isWorkedOut = first.role >= Role::Derived && first.isUsed;
        for (const PredicateId member : stratum.members) {
            visits_[member].isOpen = false;
            visits_[member].waves = isWorkedOut ? wave + 1 : 0;
        }
        if (!isWorkedOut)
            return;
        program_.waves.resize(std::max(program_.waves.size(), wave + 1));
        program_.waves[wave].push_back(std::move(stratum));
    }

    [[noreturn]] void refuse(PredicateId member, const Dependency& dependency) const {
        const Predicate& reader = program_.predicates[member];
        const std::string& read = program_.predicates[dependency.on].name;
        fail(dependency.where,
             reader.role >= Role::Queue
                 ? say("{} needs all of {}, which depends on it in turn", reader.name, read)
             : member == dependency.on
                 ? say("{} depends on its own negation, or on a count or choice of its own rows", read)
                 : say("{} depends on a negation, count or choice of {}, which depends on it in turn",
                       reader.name, read),
             say("recursion cannot pass through these; keep a part of it in a table, for the next tick"));
    }

    Program& program_;
    IdVector<PredicateId, Visit> visits_;
    std::vector<PredicateId> open_;
    std::size_t visited_ = 0;
};

} // namespace

void stratify(Program& program) {
    const Stratifier stratifier(program);
}

} // namespace workaday::rules
