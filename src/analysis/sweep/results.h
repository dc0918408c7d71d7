// What an experiment's runs have given so far.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace workaday {

using FigureNames = std::vector<std::string>;

struct RunResult {
    std::size_t run = 0;
    /// Why it failed. It then has nothing else.
    std::string error;
    /// As `run --json` gives it.
    std::string hash;
    std::shared_ptr<const FigureNames> names;
    /// One for each name.
    std::vector<double> values;

    bool hasFailed() const { return !error.empty(); }
};

/// A value whose copies share the results, so it is cheap to hand to another thread.
class Results {
public:
    explicit Results(std::size_t runCount = 0) : byRun_(runCount) {}

    /// In place of any that the run had.
    const RunResult& add(RunResult result);
    void addAll(const Results& others);
    /// Null if the run is not done.
    const RunResult* find(std::size_t run) const { return byRun_[run].get(); }

    std::size_t runCount() const { return byRun_.size(); }
    /// With those that failed.
    std::size_t doneCount() const { return doneCount_; }
    std::size_t failedCount() const { return failedCount_; }

    /// Those that any run has, in an order that does not depend on which finished first.
    FigureNames figureNames() const;
    /// For each run, and NaN for one that is not done, has failed or has no such figure.
    std::vector<double> column(const std::string& figure) const;

private:
    std::vector<std::shared_ptr<const RunResult>> byRun_;
    /// Each different list once.
    std::vector<std::shared_ptr<const FigureNames>> nameLists_;
    std::size_t doneCount_ = 0;
    std::size_t failedCount_ = 0;
};

/// Those of `wanted` that are among `all`; if none is, the day's shares, trips and departure peak.
FigureNames figuresToShow(const FigureNames& wanted, const FigureNames& all);

} // namespace workaday
