#include "scenario/reader.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/text.h"
#include "base/text_file.h"
#include "base/utf8_path.h"
#include "scenario/edit.h"
#include "scenario/examples.h"
#include "scenario/map_tags.h"
#include "scenario/statements.h"
#include "scenario/structure.h"
#include "scenario/table_files.h"
#include "scenario/validation.h"

#include <algorithm>

namespace workaday {
namespace {

constexpr std::size_t kMostFileBytes = std::size_t{1} << 20;

InputError errorAt(const std::string& origin, const Key& key, std::string_view message) {
    return InputError(fmt::format("{}: {}: {}", origin, formatKey(key), message));
}

bool isDirective(const Statement& statement, std::string_view word) {
    return collectionOf(statement.key) && statement.key.size() == 3 && statement.key[2] == word;
}

bool opensEntry(const Statement& statement) {
    return statement.isTable && collectionOf(statement.key) && statement.key.size() == 2;
}

void checkFormat(const Statement& statement) {
    if (statement.value == Value(double{kScenarioFormat}))
        return;
    const auto* format = statement.value ? std::get_if<double>(&*statement.value) : nullptr;
    if (format && *format > kScenarioFormat)
        throw InputError(say("{} is from a newer Workaday; this one reads format {}", formatValue(*format),
                             kScenarioFormat));
    throw InputError(say("use format = {}", kScenarioFormat));
}

void applyBase(Scenario& scenario, const Statement& statement) {
    if (statement.value == Value(std::string(kBaseExample)))
        return;
    if (statement.value != Value(std::string("empty")))
        throw InputError(say("use \"{}\" or \"empty\"", kBaseExample));
    for (const Collection& collection : collections())
        while (!collection.names(scenario).empty())
            collection.remove(scenario, 0);
}

void applyRemoval(Scenario& scenario, const Statement& statement) {
    if (statement.value == Value(true))
        removeEntry(scenario, tableOf(statement.key));
    else if (statement.value != Value(false))
        throw InputError(say("use true or false"));
}

void applyRenaming(Scenario& scenario, const Statement& statement) {
    const auto* former = statement.value ? std::get_if<std::string>(&*statement.value) : nullptr;
    if (!former)
        throw InputError(say("use the name that it has had so far, in quotes"));
    renameEntry(scenario, {statement.key[0], *former}, statement.key[1]);
}

void addEntryIfNew(Scenario& scenario, const Statement& statement) {
    if (!collectionOf(statement.key)->has(scenario, statement.key[1]))
        addBlankEntry(scenario, statement.key);
}

void applyStatement(Scenario& scenario, const Statement& statement) {
    if (statement.isTable && isTable(statement.key))
        return;
    const Parameter& parameter = parameterOf(statement.key);
    if (!statement.value)
        throw InputError(say("use {}", parameter.expectation()));
    applyEdit(scenario, {statement.key, *statement.value});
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

    const auto isRemoval = [](const Statement& statement) { return isDirective(statement, "removed"); };
    std::vector<Key> removed;
    for (const Statement& statement : statements)
        if (isRemoval(statement) && statement.value == Value(true))
            removed.push_back(tableOf(statement.key));
    take(isRemoval, applyRemoval);
    for (const Key& entry : removed)
        std::erase_if(statements, [&](const Statement& statement) { return isWithin(statement.key, entry); });

    take([](const Statement& statement) { return isDirective(statement, "renames"); }, applyRenaming);
    take(opensEntry, addEntryIfNew);
    take([](const Statement&) { return true; }, applyStatement);
}

std::optional<Problem> findUnstated(const Scenario& scenario, const std::vector<Statement>& stated) {
    for (const Key& key : keysOf(scenario)) {
        if (!parameterOf(key).isRequired || valueAt(scenario, key) != Value(std::string()) ||
            std::ranges::count(stated, key, &Statement::key) > 0)
            continue;
        const std::string noun = translated(collectionOf(key)->noun);
        std::vector<std::string> others = collectionOf(key)->names(scenario);
        std::erase(others, key[1]);
        std::vector<std::string> choices = findCollection(parameterOf(key).refersTo)->names(scenario);
        choices.emplace_back("\"\"");
        const std::string nearest = nearestWord(key[1], others);
        return Problem{{key, tableOf(key)},
                       nearest.empty() ? say("the new {} \"{}\" must name its {}: {}", noun, key[1], key[2],
                                             listAlternatives(choices))
                                       : say("the new {} \"{}\" must name its {}; or did you mean {}.{}?",
                                             noun, key[1], key[2], key[0], nearest)};
    }
    return {};
}

/// Where the user last stated one of the problem's keys.
std::string originOf(const Problem& problem, const std::vector<Statement>& stated,
                     const std::string& fallback) {
    const auto last = std::find_if(stated.rbegin(), stated.rend(), [&](const Statement& statement) {
        return std::ranges::find(problem.keys, statement.key) != problem.keys.end();
    });
    return last == stated.rend() ? fallback : last->origin;
}

void readTableFiles(Scenario& scenario, const std::vector<Statement>& stated, const std::string& path) {
    for (RuleTable& table : scenario.tables) {
        const Key file{"tables", table.name, "file"};
        if (table.file.empty() ||
            std::ranges::count(stated, Key{"tables", table.name, "rows"}, &Statement::key) > 0)
            continue;
        try {
            table.rows = readTableFile(table, path);
        } catch (const InputError& error) {
            throw errorAt(originOf({{file}, {}}, stated, path), file, error.what());
        }
    }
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
    const Collection* collection = collectionOf(key);
    const Slot slot{0, key.back()};
    if (!collection || collection->has(baseScenario(), key.at(1)))
        return parameterOf(key).field.get(baseScenario(), {entryOf(baseScenario(), key), slot.column});
    Scenario blank;
    collection->add(blank, key[1]);
    return parameterOf(key).field.get(blank, slot);
}

std::string readScenarioText(const std::string& path) {
    return readTextFile(path, kMostFileBytes);
}

Scenario readScenario(std::string_view toml, const std::string& sourceName,
                      const std::vector<Setting>& settings) {
    Scenario scenario = baseScenario();
    std::vector<Statement> stated = statementsOfToml(toml, sourceName);
    applyLayer(scenario, stated);
    scenario.city.map = mapPathFrom(scenario.city.map, sourceName);
    for (const Setting& setting : settings) {
        const std::vector<Statement> layer = statementsOfSetting(setting.text, setting.option);
        applyLayer(scenario, layer);
        stated.insert(stated.end(), layer.begin(), layer.end());
    }
    scenario.city.map = mapPathFrom(scenario.city.map, {}); // as it was typed
    readTableFiles(scenario, stated, sourceName);
    for (const std::optional<Problem>& problem : {findUnstated(scenario, stated), findProblem(scenario)})
        if (problem)
            throw errorAt(originOf(*problem, stated, sourceName), problem->keys.front(), problem->message);
    return scenario;
}

Scenario readUnchecked(const std::vector<Statement>& statements) {
    Scenario scenario = baseScenario();
    applyLayer(scenario, statements);
    return scenario;
}

Scenario loadScenario(const std::string& nameOrPath, const std::vector<Setting>& settings) {
    if (const Example* example = findExample(nameOrPath))
        return readScenario(example->toml, nameOrPath, settings);
    if (!pathExists(nameOrPath)) {
        std::vector<std::string> names;
        for (const Example& example : examples())
            names.emplace_back(example.name);
        throw InputError(say("{}: no such file or example; name a TOML file, or the example {}", nameOrPath,
                             listAlternatives(names)));
    }
    return readScenario(readScenarioText(nameOrPath), nameOrPath, settings);
}

} // namespace workaday
