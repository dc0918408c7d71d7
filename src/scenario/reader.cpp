#include "scenario/reader.h"

#include "base/error.h"
#include "base/text.h"
#include "base/text_file.h"
#include "scenario/edit.h"
#include "scenario/examples.h"
#include "scenario/statements.h"
#include "scenario/validation.h"

#include <fmt/core.h>

#include <algorithm>

namespace workaday {
namespace {

constexpr std::size_t kMostFileBytes = std::size_t{1} << 20;
constexpr std::size_t kMostNameBytes = 60;

InputError errorAt(const std::string& origin, const Key& key, std::string_view message) {
    return InputError(fmt::format("{}: {}: {}", origin, formatKey(key), message));
}

bool isWithin(const Key& key, const Key& group) {
    return key.size() >= group.size() && std::equal(group.begin(), group.end(), key.begin());
}

bool isRemoval(const Statement& statement) {
    return collectionOf(statement.key) && statement.key.size() == 3 && statement.key[2] == "removed";
}

void checkFormat(const Statement& statement) {
    if (statement.value == Value(double{kScenarioFormat}))
        return;
    const auto* format = statement.value ? std::get_if<double>(&*statement.value) : nullptr;
    if (format && *format > kScenarioFormat)
        throw InputError(fmt::format("{} is from a newer Workaday; this one reads format {}",
                                     formatValue(*format), kScenarioFormat));
    throw InputError(fmt::format("use format = {}", kScenarioFormat));
}

void applyBase(Scenario& scenario, const Statement& statement) {
    if (statement.value == Value(std::string(kBaseExample)))
        return;
    if (statement.value != Value(std::string("empty")))
        throw InputError(fmt::format("use \"{}\" or \"empty\"", kBaseExample));
    for (const Collection& collection : collections())
        while (!collection.names(scenario).empty())
            collection.remove(scenario, 0);
}

void applyRemoval(Scenario& scenario, const Statement& statement) {
    if (statement.value == Value(true))
        collectionOf(statement.key)->remove(scenario, entryOf(scenario, statement.key));
    else if (statement.value != Value(false))
        throw InputError("use true or false");
}

void addEntryIfNew(Scenario& scenario, const Collection& collection, const std::string& name) {
    const std::vector<std::string> names = collection.names(scenario);
    if (std::ranges::find(names, name) != names.end())
        return;
    if (name.empty() || name.size() > kMostNameBytes)
        throw InputError(fmt::format("use a name of 1 to {} bytes", kMostNameBytes));
    if (names.size() == collection.most)
        throw InputError(fmt::format("one too many; the limit is {}", collection.most));
    collection.add(scenario, name);
}

void applyStatement(Scenario& scenario, const Statement& statement) {
    const Key& key = statement.key;
    if (statement.isTable && isGroup(key)) {
        if (const Collection* collection = collectionOf(key); collection && key.size() == 2)
            addEntryIfNew(scenario, *collection, key[1]);
        return;
    }
    const Parameter& parameter = parameterOf(key);
    if (!statement.value)
        throw InputError("use " + parameter.expectation());
    applyEdit(scenario, {key, *statement.value});
}

/// Applies one file or setting. What changes the meaning of the rest goes first, wherever it is written.
void applyLayer(Scenario& scenario, std::vector<Statement> statements) {
    const auto take = [&](auto isWanted, auto apply) {
        for (const Statement& statement : statements) {
            try {
                if (isWanted(statement))
                    apply(scenario, statement);
            } catch (const InputError& error) {
                throw errorAt(statement.origin, statement.key, error.what());
            }
        }
        std::erase_if(statements, isWanted);
    };
    take([](const Statement& statement) { return statement.key == Key{"format"}; },
         [](Scenario&, const Statement& statement) { checkFormat(statement); });
    take([](const Statement& statement) { return statement.key == Key{"base"}; }, applyBase);

    std::vector<Key> removed;
    for (const Statement& statement : statements)
        if (isRemoval(statement) && statement.value == Value(true))
            removed.push_back({statement.key[0], statement.key[1]});
    take(isRemoval, applyRemoval);
    for (const Key& entry : removed)
        std::erase_if(statements, [&](const Statement& statement) { return isWithin(statement.key, entry); });

    take([](const Statement&) { return true; }, applyStatement);
}

/// Where the user last stated one of the problem's keys.
std::string originOf(const Problem& problem, const std::vector<Statement>& stated,
                     const std::string& fallback) {
    const auto last = std::find_if(stated.rbegin(), stated.rend(), [&](const Statement& statement) {
        return std::ranges::find(problem.keys, statement.key) != problem.keys.end();
    });
    return last == stated.rend() ? fallback : last->origin;
}

} // namespace

const Scenario& baseScenario() {
    static const Scenario base = [] {
        Scenario scenario;
        applyLayer(scenario, statementsOfToml(findExample(kBaseExample)->toml, std::string(kBaseExample)));
        // Its sentence would be untrue of the scenarios that start from it.
        scenario.description.clear();
        return scenario;
    }();
    return base;
}

Value defaultAt(const Key& key) {
    Scenario scenario = baseScenario();
    if (const Collection* collection = collectionOf(key))
        addEntryIfNew(scenario, *collection, key.at(1));
    return valueAt(scenario, key);
}

std::string readScenarioText(const std::string& path) {
    return readTextFile(path, kMostFileBytes);
}

Scenario readScenario(std::string_view toml, const std::string& sourceName,
                      const std::vector<Setting>& settings) {
    Scenario scenario = baseScenario();
    std::vector<Statement> stated = statementsOfToml(toml, sourceName);
    applyLayer(scenario, stated);
    for (const Setting& setting : settings) {
        const std::vector<Statement> layer = statementsOfSetting(setting.text, setting.option);
        applyLayer(scenario, layer);
        stated.insert(stated.end(), layer.begin(), layer.end());
    }
    if (const std::optional<Problem> problem = findProblem(scenario))
        throw errorAt(originOf(*problem, stated, sourceName), problem->keys.front(), problem->message);
    return scenario;
}

Scenario loadScenario(const std::string& nameOrPath, const std::vector<Setting>& settings) {
    if (const Example* example = findExample(nameOrPath))
        return readScenario(example->toml, nameOrPath, settings);
    if (!pathExists(nameOrPath)) {
        std::vector<std::string> names;
        for (const Example& example : examples())
            names.emplace_back(example.name);
        throw InputError(fmt::format("{}: no such file or example; name a TOML file, or the example {}",
                                     nameOrPath, listAlternatives(names)));
    }
    return readScenario(readScenarioText(nameOrPath), nameOrPath, settings);
}

} // namespace workaday
