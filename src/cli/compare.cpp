#include "analysis/comparison.h"
#include "base/error.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/saved_run.h"
#include "mind/person_names.h"
#include "record/file/run_reader.h"

#include <fmt/core.h>

namespace workaday {
namespace {

constexpr std::size_t kPeopleListed = 5;

Period periodToCompare(const Record& first, const Record& second, const CompareOptions& options) {
    const Period both = periodOf(first).within(periodOf(second));
    if (both.isEmpty())
        throw InputError(fmt::format(
            R"(the runs have no ten minutes in common: {} holds "{}" to "{}", and {} holds "{}" to "{}")",
            options.firstPath, formatTime(first.start()), formatTime(first.end()), options.secondPath,
            formatTime(second.start()), formatTime(second.end())));
    const Time to = options.to
                        ? ceilTo(readTimeIn("--to", *options.to, both.from + kMinute, both.to), kBinLength)
                        : both.to;
    const Time from = options.from ? readTimeIn("--from", *options.from, both.from, to - kMinute)
                                   : std::max(both.from, to - kDay);
    return both.within({floorTo(from, kBinLength), to});
}

Json comparisonJson(const Comparison& comparison) {
    const auto orNull = [](const auto& value) { return value ? Json(*value) : Json(); };
    Json json{{"from", formatTime(comparison.period.from)},
              {"to", formatTime(comparison.period.to)},
              {"same_people", comparison.hasSamePeople},
              {"scenario_differences", Json::array()}};
    for (const Difference& difference : comparison.differences)
        json["scenario_differences"].push_back({{"key", formatKey(difference.key)},
                                                {"a", orNull(difference.first)},
                                                {"b", orNull(difference.second)}});
    for (const Comparison::Figure& figure : comparison.figures) {
        const std::pair<const char*, std::optional<double>> columns[] = {
            {"a", figure.values[0]}, {"b", figure.values[1]}, {"difference", figure.difference()}};
        for (const auto& [column, value] : columns) {
            Json* cell = &json[column];
            for (const std::string& part : figure.key)
                cell = &(*cell)[part];
            *cell = value ? Json(rounded(*value)) : Json();
        }
    }
    const Comparison::Measure& needs = comparison.measures.front();
    for (const bool hasGained : {true, false}) {
        Json& list = json[hasGained ? "gained" : "lost"] = Json::array();
        for (const PersonId person : needs.mostChanged(!hasGained, kPeopleListed))
            list.push_back({{"person", person.index()},
                            {"a", rounded(needs.values[0][person])},
                            {"b", rounded(needs.values[1][person])}});
    }
    return json;
}

std::string describeComparison(const Comparison& comparison, const CompareOptions& options) {
    std::string text = fmt::format("A: {}\nB: {}\n\n", options.firstPath, options.secondPath);
    for (const Difference& difference : comparison.differences)
        text += fmt::format("  {}: {} in A, {} in B\n", formatKey(difference.key),
                            difference.first.value_or("missing"), difference.second.value_or("missing"));
    if (comparison.differences.empty())
        text += "  The scenarios are the same at the end.\n";
    text += fmt::format("\nFrom day {} to day {}\n  {:<28}{:>11}{:>11}{:>15}\n",
                        formatTime(comparison.period.from), formatTime(comparison.period.to), "", "A", "B",
                        "B − A");
    for (const Comparison::Figure& figure : comparison.figures)
        text += fmt::format("  {:<28}{:>11}{:>11}{:>15}\n", figure.label, figure.format(figure.values[0]),
                            figure.format(figure.values[1]), figure.formatDifference());

    const Comparison::Measure& needs = comparison.measures.front();
    for (const bool hasGained : {true, false}) {
        const std::vector<PersonId> people = needs.mostChanged(!hasGained, kPeopleListed);
        if (!people.empty())
            text += fmt::format("\n{} the most in B, by the mean of their needs\n",
                                hasGained ? "Gained" : "Lost");
        for (const PersonId person : people)
            text +=
                fmt::format("  {:<28}{:>11.3f}{:>11.3f}\n",
                            fmt::format("{} ({})", personName(comparison.worlds[0]->scenario().seed, person),
                                        person.index()),
                            needs.values[0][person], needs.values[1][person]);
    }
    if (!comparison.hasSamePeople)
        text += "\nThe seed or the city differs, so people with the same number are not the same people.\n";
    return text;
}

} // namespace

void compareRunFiles(const CompareOptions& options, const Console& console) {
    const Record first = openForCommand(options.firstPath, console).record;
    const Record second = openForCommand(options.secondPath, console).record;
    const Comparison comparison = compareRuns(first, second, periodToCompare(first, second, options));
    console.results << (options.asJson ? printed(comparisonJson(comparison))
                                       : describeComparison(comparison, options));
}

} // namespace workaday
