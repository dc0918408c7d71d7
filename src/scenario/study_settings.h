// The experiment and the fit that a scenario carries with it. Neither changes a run.
#pragma once

#include <string>
#include <vector>

namespace workaday {

enum class Sampling { Grid, Latin, Morris, Sobol };

struct ExperimentSettings {
    /// Each is "KEY=A,B,C", "KEY=FROM:TO" or "KEY=FROM:TO:COUNT".
    std::vector<std::string> vary;
    Sampling sampling{};
    int samples{};
    int repeats{};
    int days{};
    int warmUp{};
    /// Those that are shown first.
    std::vector<std::string> figures;
    /// Its kind, and the keys on its axes.
    std::vector<std::string> chart;

    bool operator==(const ExperimentSettings&) const = default;
};

struct FitSettings {
    /// As CSV.
    std::string target;
    /// Each is "KEY" or "KEY=LEAST:MOST". With none, the fit chooses.
    std::vector<std::string> free;
    int rounds{};

    bool operator==(const FitSettings&) const = default;
};

} // namespace workaday
