#include "analysis/sweep/journal.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"
#include "scenario/map_tags.h"
#include "scenario/reader.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace workaday {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;
constexpr std::string_view kBeginning = R"({"workaday_sweep":)";

std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Journal readOpening(const std::string& line, const std::string& path) {
    try {
        const Json json = Json::parse(line);
        if (const int format = json.at("workaday_sweep"); format > kFormat)
            throw InputError(say("{}: format {} is from a newer Workaday; this one reads format {}", path,
                                 format, kFormat));
        Scenario scenario = readUnchecked(statementsOfToml(json.at("experiment").get<std::string>(), path));
        scenario.city.map = mapPathFrom(scenario.city.map, path);
        Experiment experiment(std::move(scenario));
        const std::size_t runs = experiment.runCount();
        return {std::move(experiment), readShare(json.at("share").get<std::string>()), Results(runs)};
    } catch (const Json::exception&) {
        throw InputError(say("{}: this is not a sweep's record, or its first line is damaged", path));
    }
}

/// False if the line makes no sense.
bool readResult(const Json& json, const std::shared_ptr<const FigureNames>& names, Journal& journal) {
    RunResult result{json.at("run"), json.value("error", ""), json.value("hash", "")};
    if (!result.hasFailed()) {
        result.names = names;
        // JSON has no NaN or infinity, which a tally could be, and writes them as null.
        for (const Json& value : json.at("values"))
            result.values.push_back(value.is_null() ? std::numeric_limits<double>::quiet_NaN()
                                                    : value.get<double>());
    }
    if (result.run >= journal.results.runCount() || !journal.share.holds(result.run) ||
        (!result.hasFailed() && (!names || names->size() != result.values.size())))
        return false;
    journal.results.add(std::move(result));
    return true;
}

} // namespace

std::optional<Journal> readJournal(const std::string& path) {
    if (!pathExists(path))
        return std::nullopt;
    std::ifstream file(pathOf(path), std::ios::binary);
    if (!file)
        throw InputError(say("{}: cannot be read", path));
    std::string line;
    std::getline(file, line);
    if (file.eof() && (line.starts_with(kBeginning) || kBeginning.starts_with(line)))
        return std::nullopt;

    Journal journal = readOpening(line, path);
    std::shared_ptr<const FigureNames> names;
    while (std::getline(file, line)) {
        try {
            if (const Json json = Json::parse(line); json.contains("figures"))
                names = std::make_shared<const FigureNames>(json["figures"].get<FigureNames>());
            else if (!readResult(json, names, journal))
                names = nullptr;
        } catch (const Json::exception&) {
            // It may have named the figures of the lines after it.
            if (!line.starts_with(R"({"run":)"))
                names = nullptr;
        }
    }
    return journal;
}

std::string JournalLines::opening(const Experiment& experiment, Share share) {
    return lineOf({{"workaday_sweep", kFormat}, {"share", share.text()}, {"experiment", experiment.text()}});
}

std::string JournalLines::of(const RunResult& result) {
    if (result.hasFailed())
        return lineOf({{"run", result.run}, {"error", result.error}});
    const bool isNew = std::exchange(names_, result.names.get()) != result.names.get();
    return (isNew ? lineOf({{"figures", *names_}}) : "") +
           lineOf({{"run", result.run}, {"hash", result.hash}, {"values", result.values}});
}

} // namespace workaday
