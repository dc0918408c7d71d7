// What each command of workaday-cli does. They throw InputError for bad input.
#pragma once

#include "base/threads.h"
#include "cli/console.h"
#include "traffic/flow/assignment.h"

#include <optional>
#include <string>
#include <vector>

namespace workaday {

struct Scenario;

struct ScenarioOptions {
    std::string nameOrPath;
    std::vector<std::string> settings;
    /// More "KEY=VALUE"s, each with the option that stands for it.
    std::vector<std::pair<std::string, std::string>> shorthands;
};

struct CsvOptions {
    std::optional<std::string> folder;
    bool isForExcel = false;
    bool hasSemicolons = false;
};

struct RunOptions {
    /// By then the town has forgotten how it started.
    int days = 5;
    bool asJson = false;
    int threads = coreCount();
    CsvOptions csv;
    /// Where to save the run.
    std::optional<std::string> recordPath;
    int warmUp = 0;
};

struct InspectOptions {
    std::string time;
    std::string person;
    bool asJson = false;
};

struct QueryOptions {
    std::string time;
    std::string question;
    bool asJson = false;
    bool saysWhy = false;
};

struct CompareOptions {
    std::string firstPath;
    std::string secondPath;
    /// Without these it takes the last 24 hours that both runs hold.
    std::optional<std::string> from;
    std::optional<std::string> to;
    bool asJson = false;
};

struct ExportOptions {
    std::string format = "csv";
    CsvOptions csv;
    /// Without these it takes all that the run holds.
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::string sample = "1";
    /// In place of the scenario's anchor.
    std::optional<std::string> latitude;
    std::optional<std::string> longitude;
};

struct AssignOptions {
    std::string linksPath;
    std::string demandPath;
    std::string outPath;
    AssignmentSettings settings;
    bool asJson = false;
};

struct ImportOptions {
    std::string mapPath;
    std::string outPath;
    std::vector<std::string> settings;
    bool asJson = false;
};

/// The scenario with its settings. It is refused if it would not fit the machine.
Scenario loadForCommand(const ScenarioOptions& source, bool isRecorded = false);

/// Gives a list parameter the texts of an option, unless there are none.
void setList(Scenario& scenario, const std::vector<std::string>& key, const std::vector<std::string>& texts,
             std::string_view option, std::size_t most = 200);

void listExamples(const Console& console);
void listExperiments(const Console& console);
void listParameters(const Console& console);
void checkScenario(const ScenarioOptions& source, const Console& console);
void runScenario(const ScenarioOptions& source, const RunOptions& options, const Console& console);
void resumeRun(const std::string& path, const RunOptions& options, const Console& console);
void inspectRun(const std::string& path, const InspectOptions& options, const Console& console);
void queryRun(const std::string& path, const QueryOptions& options, const Console& console);
void compareRunFiles(const CompareOptions& options, const Console& console);
void exportRunFile(const std::string& path, const ExportOptions& options, const Console& console);
void importMapFile(const ImportOptions& options, const Console& console);
void assignFlows(const AssignOptions& options, const Console& console);

} // namespace workaday
