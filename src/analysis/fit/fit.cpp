#include "analysis/fit/fit.h"

#include "analysis/fit/search.h"
#include "analysis/fit/trials.h"
#include "base/error.h"
#include "base/phrase.h"
#include "scenario/reader.h"
#include "scenario/structure.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace workaday {
namespace {

/// Those that measure where the search stands in each round.
constexpr std::size_t kRunsAtCentre = 24;

struct Finished {};

class Fitter {
public:
    Fitter(const Scenario& scenario, const DayTable& target, const Resources& resources,
           const FitWatcher& watcher)
        : given_(scenario), target_(target), watcher_(watcher), freedoms_(freedomsOf(scenario, target)),
          prepared_(withStockGroups(scenario, freedoms_)), space_(prepared_, freedoms_),
          trials_(prepared_, target, resources),
          search_(space_.start(), space_.leastReaches(), space_.neighbours(),
                  trials_.sampler().cellsOfTarget()),
          best_(scenario) {
        progress_.rounds = scenario.fit.rounds;
        if (!space_.scenarioAt(space_.start()))
            throw InputError(say(
                "fit.free: within these bounds the parameters do not fit each other; widen them to take in "
                "the scenario's own values"));
        if (!space_.holdsScenario())
            best_ = *space_.scenarioAt(space_.start());
    }

    FitOutcome run() {
        FitOutcome outcome{.testSeeds = trials_.testSeeds()};
        outcome.before = trials_.sampler().tableOf(trials_.test(given_, [&](double) { report(0); }));
        show(outcome.before);
        try {
            trials_.shareCitiesAmong(freedoms_, [&](double) { report(0); });
            bestError_ = measure(best_).second;
            countdown_ = {};
            for (; progress_.round < progress_.rounds; ++progress_.round)
                playRound();
            bestError_ = measure(best_).second; // the best of many was partly lucky
            consider(search_.settled());
        } catch (const Finished&) {
            progress_.secondsLeft.reset();
        }
        outcome.after = trials_.sampler().tableOf(trials_.test(best_, [&](double) { report(0); }));
        outcome.errorBefore = errorOf(outcome.before, target_);
        outcome.errorAfter = errorOf(outcome.after, target_);
        outcome.fitted = best_;
        outcome.runs = trials_.runCount();
        return outcome;
    }

private:
    FitOrder report(double ofRound) {
        progress_.share = std::min(1.0, (progress_.round + ofRound) / progress_.rounds);
        progress_.secondsLeft = countdown_.secondsLeftAt(progress_.share);
        return watcher_ ? watcher_(progress_) : FitOrder::GoOn;
    }

    Progress heeding(double from, double to) {
        return [this, from, to](double share) {
            if (report(std::lerp(from, to, share)) == FitOrder::FinishNow)
                throw Finished();
        };
    }

    void show(DayTable day) {
        progress_.error = errorOf(day, target_);
        progress_.day = std::move(day);
    }

    /// With fresh luck.
    std::pair<Cells, double> measure(const Scenario& scenario) {
        const std::size_t first = std::exchange(luck_, luck_ + kRunsAtCentre);
        Cells cells = meanOf(trials_.search(
            kRunsAtCentre, [&](std::size_t index) { return Trials::Trial{scenario, first + index}; },
            heeding(0, 0)));
        const double error = cells.empty() ? std::numeric_limits<double>::infinity()
                                           : errorOf(trials_.sampler().tableOf(cells), target_);
        return {std::move(cells), error};
    }

    /// Gives no cells if it cannot be run.
    Cells consider(const Position& position) {
        const std::optional<Scenario> scenario = space_.scenarioAt(position);
        if (!scenario)
            return {};
        auto [cells, error] = measure(*scenario);
        if (cells.empty())
            return {};
        show(trials_.sampler().tableOf(cells));
        if (error < bestError_) {
            bestError_ = error;
            best_ = *scenario;
        }
        lastValid_ = position;
        return cells;
    }

    void playRound() {
        Cells atCentre = consider(search_.centre());
        for (int halvings = 0; atCentre.empty(); ++halvings) {
            constexpr int kMostHalvings = 8;
            if (halvings > kMostHalvings)
                throw Finished();
            Position nearer = lastValid_;
            for (std::size_t axis = 0; axis < nearer.size() && halvings < kMostHalvings; ++axis)
                nearer[axis] = std::midpoint(nearer[axis], search_.centre()[axis]);
            search_.moveTo(nearer);
            atCentre = consider(nearer);
        }
        heeding(0, 0)(0);

        const double stage = static_cast<double>(progress_.round) / progress_.rounds;
        const std::vector<Position> probes = search_.probes(progress_.round, stage);
        const std::size_t first = std::exchange(luck_, luck_ + probes.size() / 2);
        const auto trialAt = [&](std::size_t index) {
            return Trials::Trial{space_.scenarioAt(probes[index]), first + index / 2};
        };
        search_.learn(atCentre, trials_.search(probes.size(), trialAt, heeding(0, 1)), stage);
    }

    const Scenario& given_;
    const DayTable& target_;
    const FitWatcher& watcher_;
    const std::vector<Freedom> freedoms_;
    const Scenario prepared_;
    const SearchSpace space_;
    Trials trials_;
    Search search_;
    Scenario best_;
    double bestError_ = 0;
    Position lastValid_ = space_.start();
    std::size_t luck_ = 0;
    FitProgress progress_;
    Countdown countdown_;
};

std::vector<Difference> changesBetween(const Scenario& given, const Scenario& fitted) {
    std::vector<Difference> changes;
    for (const Key& key : keysOf(fitted)) {
        const bool isNew = key.front() == "groups" && !findNamed(given.groups, key[1]);
        const Value value = valueAt(fitted, key);
        if (isNew ? value != defaultAt(key) || key.back() == "share" : value != valueAt(given, key))
            changes.push_back({key, isNew ? std::nullopt : std::optional(formatValue(valueAt(given, key))),
                               formatValue(value)});
    }
    return changes;
}

} // namespace

FitOutcome fitDay(const Scenario& scenario, const DayTable& target, const Resources& resources,
                  const FitWatcher& watcher) {
    FitOutcome outcome = Fitter(scenario, target, resources, watcher).run();
    outcome.changes = changesBetween(scenario, outcome.fitted);
    return outcome;
}

void applyFit(Scenario& scenario, const FitOutcome& outcome) {
    for (const Difference& change : outcome.changes) {
        if (!change.first && !findNamed(scenario.groups, change.key[1]))
            addBlankEntry(scenario, {change.key[0], change.key[1]});
        applyEdit(scenario, {change.key, valueAt(outcome.fitted, change.key)});
    }
}

DayTable measureDay(const Scenario& scenario, const DayTable& target, const Resources& resources,
                    const Progress& progress) {
    Trials trials(scenario, target, resources);
    return trials.sampler().tableOf(trials.test(scenario, progress));
}

} // namespace workaday
