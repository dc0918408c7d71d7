#include "cli/command_line.h"

#include "base/csv_syntax.h"
#include "base/error.h"
#include "base/text.h"
#include "base/time.h"
#include "cli/options.h"

namespace workaday {
namespace {

/// Returns --days.
CLI::Option* addRunOptions(CLI::App& command, RunOptions& options) {
    CLI::Option* days = command.add_option("--days", options.days, "Stop at the midnight that ends day N")
                            ->type_name("N")
                            ->transform(countUpTo(kMostDays));
    addThreadsOption(command, options.threads);
    addJsonFlag(command, options.asJson);
    command.add_option("--record", options.recordPath, "Save the whole run in this file")->type_name("RUN");
    return days;
}

/// Returns --out.
CLI::Option* addCsvOptions(CLI::App& command, CsvOptions& options) {
    CLI::Option* out =
        command.add_option("--out", options.folder, "Write the whole run as six CSV files in this folder")
            ->type_name("DIR");
    command.add_flag("--excel", options.isForExcel, "Begin each file with a byte-order mark")->needs(out);
    command.add_flag("--semicolons", options.hasSemicolons, "As --excel, with semicolons and decimal commas")
        ->needs(out);
    return out;
}

/// A command that reads a saved run.
CLI::App* addRunCommand(CLI::App& app, const char* name, const char* purpose, std::string& path) {
    CLI::App* command = app.add_subcommand(name, purpose);
    command->add_option("RUN", path, "A .workaday file")->required();
    return command;
}

CLI::App* addQueryCommand(CLI::App& app, std::string& path, QueryOptions& options) {
    CLI::App* command =
        addRunCommand(app, "query", "Ask a moment of a saved run a question, in the rule language", path);
    command
        ->add_option("RULE", options.question,
                     "Conditions, such as 'need(P, hunger, Level), Level > 0.8'; or rules")
        ->required();
    command->add_option("--at", options.time, "The moment")->type_name("\"DAY HH:MM\"")->required();
    command->add_flag("--why", options.saysWhy,
                      "Give the rules and facts behind each of the first ten answers");
    addJsonFlag(*command, options.asJson);
    return command;
}

CLI::App* addCompareCommand(CLI::App& app, CompareOptions& options) {
    CLI::App* command =
        addRunCommand(app, "compare", "Set the figures of two saved runs side by side", options.firstPath);
    command->add_option("OTHER", options.secondPath, "Another .workaday file")->required();
    command->add_option("--from", options.from, "24 hours before the end if not given")
        ->type_name("\"DAY HH:MM\"");
    command->add_option("--to", options.to, "The earlier of their ends if not given")
        ->type_name("\"DAY HH:MM\"");
    addJsonFlag(*command, options.asJson);
    return command;
}

CLI::App* addExportCommand(CLI::App& app, std::string& path, ExportOptions& options) {
    CLI::App* command = addRunCommand(app, "export", "Write a saved run in another format", path);
    command->add_option("--format", options.format, "csv, geojson, kepler, matsim or sumo")
        ->type_name("FORMAT")
        ->capture_default_str();
    addCsvOptions(*command, options.csv)->description("Write the files in this folder")->required();
    command->add_option("--from", options.from, "The run's start if not given")->type_name("\"DAY HH:MM\"");
    command->add_option("--to", options.to, "The run's end if not given")->type_name("\"DAY HH:MM\"");
    command->add_option("--sample", options.sample, "Only this share of the people; the same in every format")
        ->type_name("SHARE")
        ->capture_default_str();
    command
        ->add_option("--latitude", options.latitude,
                     "Of a generated city's centre, in place of anchor.latitude")
        ->type_name("DEGREES");
    command->add_option("--longitude", options.longitude, "Likewise for anchor.longitude")
        ->type_name("DEGREES");
    return command;
}

std::string checkDecay(std::string& text) {
    if (const double decay = parseCsvNumber(text).value_or(0); decay <= 0 || decay > 0.999999)
        return "cannot be " + text + "; use a number above 0 and below 1, up to 0.999999";
    std::ranges::replace(text, ',', '.');
    return {};
}

CLI::App* addAssignCommand(CLI::App& app, AssignOptions& options) {
    constexpr int kMostCycles = 100'000;
    CLI::App* command =
        app.add_subcommand("assign", "Find the flows that trips settle into on your own links");
    const auto addFile = [&](const char* name, std::string& path, const char* purpose) {
        command->add_option(name, path, purpose)->type_name("CSV")->required();
    };
    addFile("--links", options.linksPath, "One-way links: from,to,free_time,capacity[,alpha,beta]");
    addFile("--demand", options.demandPath, "Trips: origin,destination,trips");
    addFile("--out", options.outPath, "Write from,to,flow,time in this file");
    command->add_option("--cycles", options.settings.rounds, "How many times to go round all the trips")
        ->type_name("N")
        ->transform(countUpTo(kMostCycles))
        ->capture_default_str();
    command->add_option("--decay", options.settings.decay, "The share of each count that outlasts a cycle")
        ->type_name("R")
        ->transform(CLI::Validator(checkDecay, ""))
        ->capture_default_str();
    addJsonFlag(*command, options.asJson);
    return command;
}

CLI::App* addImportCommand(CLI::App& app, ImportOptions& options) {
    CLI::App* command = app.add_subcommand("import", "Make a scenario of an OpenStreetMap extract");
    command->add_option("MAP", options.mapPath, "A .osm, .osm.gz, .osm.bz2 or .osm.pbf file")->required();
    command->add_option("--out", options.outPath, "Write the scenario in this file. It refers to the map")
        ->type_name("SCENARIO")
        ->required();
    command
        ->add_option("--set", options.settings, "Change a parameter, such as city.longitudes=[W,E] to crop")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addJsonFlag(*command, options.asJson);
    return command;
}

void refuseUnknownCommand(const CLI::App& app, const std::vector<std::string>& arguments) {
    if (!arguments.empty() && arguments.front().starts_with('-'))
        return;
    std::vector<std::string> commands;
    for (const CLI::App* command : app.get_subcommands({}))
        commands.push_back(command->get_name());
    if (arguments.empty())
        throw InputError("name a command: " + listAlternatives(commands) + "; --help says more");
    if (std::ranges::find(commands, arguments.front()) == commands.end())
        throw InputError("unknown command \"" + arguments.front() + "\"; " +
                         suggestInstead(arguments.front(), commands));
}

void parseAndRun(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Runs cities of people who decide for themselves, with no display.", "workaday-cli");
    app.set_version_flag("--version", "workaday-cli " WORKADAY_VERSION);
    app.require_subcommand(1);

    app.add_subcommand("examples", "List the bundled scenarios")->callback([&] { listExamples(console); });

    app.add_subcommand("parameters", "List every parameter, as Markdown")->callback([&] {
        listParameters(console);
    });

    ScenarioOptions scenario;
    CLI::App* check = app.add_subcommand("check", "Read a scenario and say whether it can run");
    addScenarioOptions(*check, scenario);
    check->callback([&] { checkScenario(scenario, console); });

    RunOptions options;
    CLI::App* run = app.add_subcommand("run", "Run a scenario and sum up its last day");
    addScenarioOptions(*run, scenario);
    addRunOptions(*run, options)->capture_default_str();
    addCsvOptions(*run, options.csv);
    run->add_option("--warm-up", options.warmUp,
                    "Also give the figures with the first N days left out, as a sweep does")
        ->type_name("N")
        ->transform(countUpTo(kMostDays, 0))
        ->excludes("--record");
    run->callback([&] { withThreads(options.threads, [&] { runScenario(scenario, options, console); }); });

    std::string path;
    CLI::App* resume =
        addRunCommand(app, "resume", "Go on from the end of a saved run, which stays as it is", path);
    addRunOptions(*resume, options)->required();
    resume->callback([&] { withThreads(options.threads, [&] { resumeRun(path, options, console); }); });

    InspectOptions question;
    CLI::App* inspect =
        addRunCommand(app, "inspect", "Say what someone was doing in a saved run, and why", path);
    inspect->add_option("--at", question.time, "The moment")->type_name("\"DAY HH:MM\"")->required();
    inspect->add_option("--person", question.person, "People are numbered from 0")
        ->type_name("ID")
        ->required();
    addJsonFlag(*inspect, question.asJson);
    inspect->callback([&] { inspectRun(path, question, console); });

    QueryOptions query;
    addQueryCommand(app, path, query)->callback([&] { queryRun(path, query, console); });

    CompareOptions pair;
    addCompareCommand(app, pair)->callback([&] { compareRunFiles(pair, console); });

    ExportOptions files;
    addExportCommand(app, path, files)->callback([&] { exportRunFile(path, files, console); });

    ImportOptions map;
    addImportCommand(app, map)->callback(
        [&] { withThreads(coreCount(), [&] { importMapFile(map, console); }); });

    AssignOptions tables;
    addAssignCommand(app, tables)->callback([&] { assignFlows(tables, console); });

    addStudyCommands(app, console);

    refuseUnknownCommand(app, arguments);
    try {
        std::ranges::reverse(arguments); // as CLI11 takes them
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, console.results, console.errors);
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> chosen = app.get_subcommands();
        throw InputError(std::string(error.what()) + "\nSee workaday-cli " +
                         (chosen.empty() ? "" : chosen.front()->get_name() + " ") + "--help");
    }
}

} // namespace

int runCommandLine(std::vector<std::string> arguments, const Console& console) {
    try {
        parseAndRun(std::move(arguments), console);
        if (!console.results.flush())
            throw std::runtime_error("the results could not be written to standard output");
        return 0;
    } catch (const std::bad_alloc&) {
        console.errors << "workaday-cli: there is not enough memory\n";
        return kExitFailure;
    } catch (const std::exception& error) {
        console.errors << "workaday-cli: " << error.what() << '\n';
        return dynamic_cast<const InputError*>(&error) ? kExitBadInput : kExitFailure;
    }
}

} // namespace workaday
