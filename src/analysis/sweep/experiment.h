// The runs that a scenario's experiment asks for.
#pragma once

#include "analysis/sweep/sampling.h"
#include "analysis/sweep/variation.h"

namespace workaday {

inline constexpr std::size_t kMostRuns = 100'000;
inline constexpr std::size_t kMostVariations = 32;

/// Runs are numbered from 0, with each combination's repeats together. On a grid, the last parameter changes
/// fastest. With nothing varied there is one combination.
class Experiment {
public:
    /// Throws InputError, naming the key, if the scenario's [experiment] cannot be run.
    explicit Experiment(Scenario scenario);

    const Scenario& scenario() const { return scenario_; }
    const ExperimentSettings& settings() const { return scenario_.experiment; }
    const std::vector<Variation>& variations() const { return variations_; }
    bool ranksParameters() const {
        return settings().sampling == Sampling::Morris || settings().sampling == Sampling::Sobol;
    }
    /// One for each combination, and none for a grid.
    const std::vector<UnitPoint>& points() const { return points_; }

    std::size_t combinationCount() const { return combinationCount_; }
    std::size_t repeats() const { return static_cast<std::size_t>(settings().repeats); }
    std::size_t runCount() const { return combinationCount_ * repeats(); }
    std::size_t combinationOf(std::size_t run) const { return run / repeats(); }
    std::size_t repeatOf(std::size_t run) const { return run % repeats(); }
    std::size_t runOf(std::size_t combination, std::size_t repeat) const {
        return combination * repeats() + repeat;
    }

    /// One for each variation.
    std::vector<Value> valuesOf(std::size_t combination) const;
    std::int64_t seedOf(std::size_t run) const;
    /// What makes the scenario that of the run: its values and its seed.
    std::vector<Edit> editsOf(std::size_t run) const;
    /// Throws InputError if those values do not fit each other.
    Scenario scenarioOf(std::size_t run) const;

    /// Of parameters that are varied to no effect, and of too few samples.
    std::vector<std::string> warnings() const;

    /// A scenario file that holds all of it, with its tables. It looks for any map beside itself, as
    /// `mapName`.
    std::string text() const;
    /// Empty if it has none. This, and all that compares experiments, reads the map.
    std::string mapName() const;
    /// The keys in which the two differ, of those that can change a result. With none they are the same.
    std::vector<std::string> differencesFrom(const Experiment& other) const;
    /// Equal for the same experiment, in one version of the program.
    std::uint64_t fingerprint() const;

private:
    void readVariations();
    void placePoints();

    Scenario scenario_;
    std::vector<Variation> variations_;
    std::vector<UnitPoint> points_;
    std::size_t combinationCount_ = 1;
};

/// One of `count` parts of an experiment's runs, for a machine of its own.
struct Share {
    /// From 1.
    std::size_t number = 1;
    std::size_t count = 1;

    bool holds(std::size_t run) const { return run % count == number - 1; }
    /// "2/8"
    std::string text() const;
    bool operator==(const Share&) const = default;
};

/// Reads "K/N". Throws InputError.
Share readShare(std::string_view text);

} // namespace workaday
