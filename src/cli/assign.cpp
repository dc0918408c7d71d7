#include "base/csv_file.h"
#include "base/error.h"
#include "base/utf8_path.h"
#include "cli/commands.h"
#include "cli/interruption.h"
#include "cli/json.h"
#include "cli/progress_line.h"
#include "exchange/link_tables.h"

namespace workaday {
namespace {

/// Rounds × searches in each × links: some ten minutes of work.
constexpr double kMostWork = 2e10;
constexpr double kGapToWarnOf = 0.01;

void refuseToOverwriteInput(const AssignOptions& options) {
    if (options.outPath.empty())
        throw InputError("--out: the name is empty; name a file");
    for (const std::string& input : {options.linksPath, options.demandPath})
        if (std::error_code absent;
            std::filesystem::equivalent(pathOf(input), pathOf(options.outPath), absent))
            throw InputError(
                fmt::format("--out: {} is one of the inputs; name another file", options.outPath));
}

void refuseTooMuchWork(int rounds, std::size_t searches, std::size_t links) {
    const double mostRounds =
        std::floor(kMostWork / static_cast<double>(std::max<std::size_t>(searches, 1) * links));
    if (rounds > mostRounds)
        throw InputError(fmt::format(
            "{} cycles of {} searches of {} links are past the limit of work; use --cycles {} or fewer",
            rounds, searches, links, mostRounds));
}

/// It stops at Ctrl+C, and tells someone at a terminal once if there is long to go.
Progress watcherFor(const Console& console) {
    return [&console, start = WallClock::now(), mayTell = console.isTerminal](double share) mutable {
        Interruption::check();
        if (!mayTell || share == 0 || secondsSince(start) < 2)
            return;
        mayTell = false;
        if (const double seconds = secondsSince(start) * (1 / share - 1); seconds > 5)
            console.errors << fmt::format("About {:.0f} seconds to go\n", seconds);
    };
}

Json assignmentJson(const LinkTables& tables, const AssignmentSettings& settings,
                    const Assignment& assignment) {
    return {{"links", tables.network().links.size()},
            {"nodes", tables.network().nodeCount},
            {"trips", rounded(tables.trips())},
            {"cycles", settings.rounds},
            {"decay", settings.decay},
            {"total_time", rounded(assignment.totalTime)},
            {"relative_gap", assignment.relativeGap}};
}

std::string describeAssignment(const LinkTables& tables, const AssignmentSettings& settings,
                               const Assignment& assignment) {
    return fmt::format("  links         {}\n  nodes         {}\n  trips         {:.10g}\n  cycles        {}\n"
                       "  decay         {}\n  total time    {:.8g}\n  relative gap  {:.8f}\n",
                       tables.network().links.size(), tables.network().nodeCount, tables.trips(),
                       settings.rounds, settings.decay, assignment.totalTime, assignment.relativeGap);
}

} // namespace

void assignFlows(const AssignOptions& options, const Console& console) {
    refuseToOverwriteInput(options);
    const LinkTables tables(options.linksPath, options.demandPath);
    for (const std::string& warning : tables.warnings())
        warn(console, warning);
    Assigner assigner(tables.network(), tables.demand());
    refuseTooMuchWork(options.settings.rounds, assigner.searchesPerRound(), tables.network().links.size());
    tables.refuseWithoutRoute(assigner.pairsWithoutRoute());

    const Interruption interruption; // it outlives the file, which is then tidied before the program ends
    CsvFile file(options.outPath, kStandardCsv);
    const Assignment assignment = assigner.run(options.settings, watcherFor(console));
    tables.writeFlows(assignment, file);
    file.commit();

    console.results << (options.asJson ? printed(assignmentJson(tables, options.settings, assignment))
                                       : describeAssignment(tables, options.settings, assignment) +
                                             "\nThe flows are in " + options.outPath + '\n');
    if (assignment.relativeGap > kGapToWarnOf)
        warn(console, "the flows have not settled; raise --cycles, or bring --decay nearer to 1");
}

} // namespace workaday
