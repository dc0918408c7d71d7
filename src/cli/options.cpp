#include "cli/options.h"

#include "analysis/sweep/shares.h"
#include "cli/studies.h"

#include <fmt/core.h>

namespace workaday {
namespace {

/// CLI11's own conversion would read 010 as octal, and its message would not say what is right.
std::string checkCount(std::string& text, int least, int most) {
    text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    const bool isShortNumber =
        !text.empty() && text.size() < 9 && text.find_first_not_of("0123456789") == text.npos;
    if (isShortNumber && std::stoi(text) >= least && std::stoi(text) <= most)
        return {};
    return fmt::format("cannot be {}; use a whole number from {} to {}", text, least, most);
}

/// An option that is short for --set KEY=VALUE.
CLI::Option* addShorthand(CLI::App& command, ScenarioOptions& options, const std::string& name,
                          const std::string& key, const std::string& purpose) {
    const auto take = [&options, name, key](const std::string& value) {
        options.shorthands.emplace_back(key + '=' + value, name);
    };
    return command.add_option_function<std::string>(name, take, purpose)->type_name("N");
}

void addResourceOptions(CLI::App& command, Resources& resources) {
    constexpr int kMostMebibytes = 99'999'999;
    addThreadsOption(command, resources.threads);
    const auto take = [&resources](int mebibytes) {
        resources.memoryBytes = static_cast<std::uint64_t>(mebibytes) << 20;
    };
    command
        .add_option_function<int>(
            "--memory", take,
            "What the runs under way may take together. Three quarters of the machine's if not given")
        ->type_name("MIB")
        ->transform(countUpTo(kMostMebibytes));
}

void addSweepCommand(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<SweepOptions>();
    CLI::App& command = *app.add_subcommand("sweep", "Run a scenario over many values and seeds");
    ScenarioOptions& scenario = options->scenario;
    addScenarioOptions(command, scenario);
    command
        .add_option("--vary", options->vary,
                    "KEY=A,B,C or KEY=FROM:TO:COUNT, in place of the scenario's experiment.vary")
        ->type_name("KEY=VALUES");
    addShorthand(command, scenario, "--repeats", "experiment.repeats",
                 "Run each combination with this many seeds");
    addShorthand(command, scenario, "--days", "experiment.days",
                 "Stop each run at the midnight that ends day N");
    addShorthand(command, scenario, "--warm-up", "experiment.warm_up",
                 "Measure all days after the first N, not just the last");
    addShorthand(command, scenario, "--sampling", "experiment.sampling", "grid, latin, morris or sobol")
        ->type_name("KIND");
    addShorthand(command, scenario, "--samples", "experiment.samples",
                 "How many points, paths or base points to sample");
    command
        .add_option("--figure", options->figures,
                    "Print this figure, such as shares.travel. The files hold all")
        ->type_name("NAME")
        ->allow_extra_args(false);
    CLI::Option* share =
        command.add_option("--shard", options->share, "Run only share K of N, counted from 1")
            ->type_name("K/N");
    command
        .add_option("--slurm", options->slurmShares,
                    "Run nothing, but write a Slurm job array of N shares and its merge job")
        ->type_name("N")
        ->transform(countUpTo(kMostSlurmShares))
        ->excludes(share);
    addResourceOptions(command, options->resources);
    command
        .add_option("--out", options->folder,
                    "Write the results in this folder, or go on from those that are there")
        ->type_name("DIR")
        ->required();
    command.callback([options, &console] { sweepScenario(*options, console); });
}

void addMergeCommand(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<MergeOptions>();
    CLI::App& command =
        *app.add_subcommand("merge", "Join the shares of a sweep into the files of the whole");
    command.add_option("DIR", options->folders, "The folder of each share")->required();
    command.add_option("--out", options->outFolder, "Write the whole sweep in this folder")
        ->type_name("DIR")
        ->required();
    command.callback([options, &console] { mergeFolders(*options, console); });
}

void addFitCommand(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<FitOptions>();
    CLI::App& command = *app.add_subcommand("fit", "Tune a scenario until its day matches a time-use table");
    addScenarioOptions(command, options->scenario);
    command
        .add_option("--target", options->targetPath, "A column of times, and one of shares for each activity")
        ->type_name("CSV");
    command.add_option("--free", options->free, "Change only these, within those bounds")
        ->type_name("KEY[=LEAST:MOST]")
        ->allow_extra_args(false);
    addShorthand(command, options->scenario, "--rounds", "fit.rounds", "How long to search");
    addResourceOptions(command, options->resources);
    command.add_option("--out", options->outPath, "Write the fitted scenario in this file")
        ->type_name("SCENARIO")
        ->required();
    addJsonFlag(command, options->asJson);
    command.callback([options, &console] { fitScenario(*options, console); });
}

} // namespace

void addScenarioOptions(CLI::App& command, ScenarioOptions& options) {
    command.add_option("SCENARIO", options.nameOrPath, "A TOML file, or the name of an example")->required();
    command.add_option("--set", options.settings, "Change a parameter; the value is TOML or a bare word")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addShorthand(command, options, "--seed", "seed", "Short for --set seed=N");
}

void addJsonFlag(CLI::App& command, bool& asJson) {
    command.add_flag("--json", asJson, "Print JSON instead of a summary");
}

void addThreadsOption(CLI::App& command, int& threads) {
    command
        .add_option("--threads", threads,
                    "One for each core if not given. The result is the same on any number")
        ->type_name("N")
        ->transform(countUpTo(kMostThreads));
}

CLI::Validator countUpTo(int most, int least) {
    return {[least, most](std::string& text) { return checkCount(text, least, most); }, ""};
}

void addStudyCommands(CLI::App& app, const Console& console) {
    app.add_subcommand("experiments", "List the bundled experiments")->callback([&] {
        listExperiments(console);
    });
    addSweepCommand(app, console);
    addMergeCommand(app, console);
    addFitCommand(app, console);
}

} // namespace workaday
