#include "analysis/sweep/experiment.h"

#include "analysis/headless_run.h"
#include "analysis/sweep/stored_map.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/phrase.h"
#include "scenario/differences.h"
#include "scenario/map_tags.h"
#include "scenario/reader.h"
#include "scenario/table_files.h"
#include "scenario/validation.h"
#include "scenario/writer.h"

#include <charconv>

namespace workaday {
namespace {

/// Without what only says how to show it.
Scenario essenceOf(const Scenario& scenario) {
    Scenario essence = withTablesAsSavedAt(scenario, {});
    for (const Key& key : keysOf(essence))
        if (parameterOf(key).applies == Applies::Drawing && key.front() != "experiment")
            applyEdit(essence, {key, defaultAt(key)});
    essence.experiment.figures.clear();
    essence.experiment.chart.clear();
    if (const std::string name = storedNameOfMap(scenario.city.map); !name.empty())
        essence.city.map = name;
    if (essence.experiment.sampling == Sampling::Grid)
        essence.experiment.samples = baseScenario().experiment.samples;
    return essence;
}

} // namespace

Experiment::Experiment(Scenario scenario) : scenario_(std::move(scenario)) {
    checkWarmUp(settings().warmUp, settings().days, "experiment.warm_up");
    if (const double mostSeed = parameterOf({"seed"}).range.most;
        static_cast<double>(seedOf(repeats() - 1)) > mostSeed)
        throw InputError(
            say("experiment.repeats: their seeds would pass {}; begin from a lower seed", mostSeed));
    readVariations();
    placePoints();
}

void Experiment::readVariations() {
    if (settings().vary.size() > kMostVariations)
        throw InputError(say("experiment.vary: at most {} parameters can be varied", kMostVariations));
    if (settings().vary.empty() && settings().sampling != Sampling::Grid)
        throw InputError(
            say("experiment.vary: there is nothing to sample; vary a parameter, as in people.count=100:500"));
    for (const std::string& text : settings().vary) {
        Variation variation = readVariation(text, scenario_);
        if (std::ranges::count(variations_, variation.key, &Variation::key) > 0)
            throw InputError(
                say("{}: it is varied twice; give all its values in one list", formatKey(variation.key)));
        if (variation.values.empty() && settings().sampling == Sampling::Grid)
            throw InputError(say("{}: a grid needs to know how many values; write FROM:TO:COUNT",
                                 formatKey(variation.key)));
        variations_.push_back(std::move(variation));
    }
}

void Experiment::placePoints() {
    const std::size_t axes = variations_.size();
    const auto samples = static_cast<std::size_t>(settings().samples);
    const auto refuseIfTooMany = [&](double combinations) {
        if (const double runs = combinations * settings().repeats; runs > kMostRuns)
            throw InputError(
                say("this would be {} runs, and the most is {}; use fewer values, samples or repeats",
                    fmt::format("{:.12g}", runs), kMostRuns));
        combinationCount_ = static_cast<std::size_t>(combinations);
    };
    const auto sample = [&](std::size_t pointsEach, auto place) {
        refuseIfTooMany(static_cast<double>(samples * pointsEach));
        points_ = place(axes, samples, scenario_.seed);
        for (UnitPoint& point : points_)
            for (std::size_t axis = 0; axis < axes; ++axis)
                point[axis] = variations_[axis].positionOfValueAt(point[axis]);
    };
    switch (settings().sampling) {
    case Sampling::Latin: return sample(1, latinHypercube);
    case Sampling::Morris: return sample(axes + 1, morrisPaths);
    case Sampling::Sobol: return sample(axes + 2, saltelliBlocks);
    case Sampling::Grid: break;
    }
    double combinations = 1;
    for (const Variation& variation : variations_)
        combinations *= static_cast<double>(variation.values.size());
    refuseIfTooMany(combinations);
}

std::vector<Value> Experiment::valuesOf(std::size_t combination) const {
    std::vector<Value> values(variations_.size());
    std::size_t rest = combination;
    for (std::size_t axis = variations_.size(); axis-- > 0;) {
        const Variation& variation = variations_[axis];
        if (!points_.empty()) {
            values[axis] = variation.valueAt(points_[combination][axis]);
            continue;
        }
        values[axis] = variation.values[rest % variation.values.size()];
        rest /= variation.values.size();
    }
    return values;
}

std::int64_t Experiment::seedOf(std::size_t run) const {
    return scenario_.seed + static_cast<std::int64_t>(repeatOf(run));
}

std::vector<Edit> Experiment::editsOf(std::size_t run) const {
    const std::vector<Value> values = valuesOf(combinationOf(run));
    std::vector<Edit> edits(values.size() + 1, {{"seed"}, static_cast<double>(seedOf(run))});
    for (std::size_t axis = 0; axis < values.size(); ++axis)
        edits[axis] = {variations_[axis].key, values[axis]};
    return edits;
}

Scenario Experiment::scenarioOf(std::size_t run) const {
    Scenario scenario = scenario_;
    applyEdits(scenario, editsOf(run));
    scenario.city.map = mapPathFrom(scenario.city.map, {});
    if (const std::optional<Problem> problem = findProblem(scenario))
        throw InputError(fmt::format("{}: {}", formatKey(problem->keys.front()), problem->message));
    return scenario;
}

std::vector<std::string> Experiment::warnings() const {
    constexpr int kFewSobolSamples = 128;
    std::vector<std::string> found;
    if (settings().sampling == Sampling::Sobol && settings().samples < kFewSobolSamples)
        found.push_back(say("experiment.samples: Sobol indices from so few are rough; use 256 or more"));
    for (const Variation& variation : variations_) {
        const Parameter& parameter = parameterOf(variation.key);
        Key choice = variation.key;
        choice.back() = parameter.condition.sibling;
        if (parameter.applies == Applies::Drawing)
            found.push_back(say("{}: it changes only the picture, so no figure", formatKey(variation.key)));
        else if (!matters(scenario_, variation.key) &&
                 std::ranges::count(variations_, choice, &Variation::key) == 0)
            found.push_back(say("{}: it has no effect while {} is {}", formatKey(variation.key),
                                formatKey(choice), formatValue(valueAt(scenario_, choice))));
    }
    return found;
}

std::string Experiment::text() const {
    Scenario scenario = scenario_;
    scenario.fit = baseScenario().fit;
    if (const std::string name = mapName(); !name.empty())
        scenario.city.map = name;
    return writeScenario(scenario);
}

std::string Experiment::mapName() const {
    return storedNameOfMap(scenario_.city.map);
}

std::vector<std::string> Experiment::differencesFrom(const Experiment& other) const {
    const Scenario mine = essenceOf(scenario_);
    const Scenario theirs = essenceOf(other.scenario_);
    std::vector<std::string> keys;
    for (const Difference& difference : differencesBetween(mine, theirs))
        keys.push_back(formatKey(difference.key));
    if (keys.empty() && mine != theirs)
        keys.push_back(say("the order of its entries"));
    return keys;
}

std::uint64_t Experiment::fingerprint() const {
    std::string text = writeWholeScenario(essenceOf(scenario_));
    // It names the folders of kept results, some of which are older than this key.
    constexpr std::string_view kChart = "\nexperiment.chart = []";
    text.erase(text.rfind(kChart), kChart.size());
    return chainHash(0, text);
}

std::string Share::text() const {
    return fmt::format("{}/{}", number, count);
}

Share readShare(std::string_view text) {
    const auto wholeIn = [](std::string_view digits) {
        std::size_t number = 0;
        const char* const end = digits.data() + digits.size();
        return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
    };
    const std::size_t slash = text.find('/');
    const Share share{wholeIn(text.substr(0, slash)),
                      slash == std::string_view::npos ? 0 : wholeIn(text.substr(slash + 1))};
    if (share.number < 1 || share.number > share.count || share.count > kMostRuns)
        throw InputError(
            say("\"{}\" is no share; write K/N with K from 1 to N, and N at most {}, such as 1/4", text,
                kMostRuns));
    return share;
}

} // namespace workaday
