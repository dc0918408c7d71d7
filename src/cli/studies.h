// The commands sweep, merge and fit. They throw InputError for bad input.
#pragma once

#include "analysis/run_pool.h"
#include "cli/commands.h"

namespace workaday {

struct SweepOptions {
    ScenarioOptions scenario;
    std::vector<std::string> vary;
    std::vector<std::string> figures;
    std::string share = "1/1";
    int slurmShares = 0;
    Resources resources;
    std::string folder;
};

struct MergeOptions {
    std::vector<std::string> folders;
    std::string outFolder;
};

struct FitOptions {
    ScenarioOptions scenario;
    std::optional<std::string> targetPath;
    std::vector<std::string> free;
    Resources resources;
    std::string outPath;
    bool asJson = false;
};

void sweepScenario(const SweepOptions& options, const Console& console);
void mergeFolders(const MergeOptions& options, const Console& console);
void fitScenario(const FitOptions& options, const Console& console);

} // namespace workaday
