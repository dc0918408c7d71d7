#include "scenario/key.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace workaday {
namespace {

/// How many leading parts of the key fit the declared one.
std::size_t fittingParts(const Key& key, const Key& declared) {
    const auto fits = [](const std::string& part, const std::string& pattern) {
        return pattern == "*" || part == pattern;
    };
    return static_cast<std::size_t>(std::ranges::mismatch(key, declared, fits).in1 - key.begin());
}

/// Those whose keys begin with that part. Each live change looks up every key several times.
std::span<const Parameter* const> parametersUnder(const std::string& first) {
    static const auto kByFirstPart = [] {
        std::map<std::string, std::vector<const Parameter*>> all;
        for (const Parameter& parameter : parameters())
            all[parameter.parts.front()].push_back(&parameter);
        return all;
    }();
    const auto found = kByFirstPart.find(first);
    return found == kByFirstPart.end() ? std::span<const Parameter* const>() : found->second;
}

/// The parts that can follow the first `depth` parts of the key.
std::vector<std::string> continuations(const Key& key, std::size_t depth) {
    std::vector<std::string> next;
    if (depth == 0)
        next = {"format", "base"};
    for (const Parameter& parameter : parameters()) {
        const Key& declared = parameter.parts;
        if (declared.size() > depth && fittingParts(key, declared) >= depth &&
            std::ranges::find(next, declared[depth]) == next.end())
            next.push_back(declared[depth]);
    }
    if (depth == 2 && collectionOf(key))
        next.insert(next.end(), {"removed", "renames"});
    return next;
}

std::string whyUnknown(const Key& key) {
    std::size_t depth = 0;
    for (const Parameter& parameter : parameters())
        depth = std::max(depth, fittingParts(key, parameter.parts));
    const std::string known = formatKey({key.begin(), key.begin() + static_cast<std::ptrdiff_t>(depth)});
    const std::vector<std::string> next = continuations(key, depth);

    if (next.empty())
        return say("unknown key; {} takes a value and has no keys of its own", known);
    if (depth == key.size() && next.front() == "*")
        return depth == 1 ? say("this is a list of named tables; write [{}.NAME]", known)
                          : say("this has a value for each name; write {}.NAME = VALUE", known);
    if (depth == key.size())
        return say("this is a table, not a value; set one of its keys: {}", listAlternatives(next));
    if (const std::string nearest = nearestWord(key[depth], next); !nearest.empty())
        return say("unknown key; did you mean {}?", depth == 0 ? nearest : known + '.' + nearest);
    return depth == 0 ? say("unknown key; a scenario takes {}", listAlternatives(next))
                      : say("unknown key; {} takes {}", known, listAlternatives(next));
}

void addKeysOfEntry(const Scenario& scenario, const Key& entry, std::vector<Key>& keys) {
    for (const Parameter* parameter : parametersUnder(entry.front())) {
        if (!parameter->hasColumns())
            keys.push_back({entry[0], entry[1], parameter->parts[2]});
        else
            for (const std::string& column : findCollection(parameter->refersTo)->names(scenario))
                keys.push_back({entry[0], entry[1], parameter->parts[2], column});
    }
}

} // namespace

std::string formatKey(const Key& key) {
    return fmt::format("{}", fmt::join(key, "."));
}

std::vector<Key> keysOf(const Scenario& scenario) {
    std::vector<Key> keys;
    for (const Parameter& parameter : parameters())
        if (!collectionOf(parameter.parts))
            keys.push_back(parameter.parts);
    for (const Collection& collection : collections())
        for (const std::string& name : collection.names(scenario))
            addKeysOfEntry(scenario, {std::string(collection.key), name}, keys);
    return keys;
}

Key tableOf(const Key& key) {
    return {key.begin(), key.end() - 1};
}

bool isWithin(const Key& key, const Key& table) {
    return key.size() >= table.size() && std::equal(table.begin(), table.end(), key.begin());
}

const Collection* collectionOf(const Key& key) {
    return key.empty() ? nullptr : findCollection(key.front());
}

const Parameter& parameterOf(const Key& key) {
    if (!key.empty())
        for (const Parameter* parameter : parametersUnder(key.front()))
            if (parameter->parts.size() == key.size() && fittingParts(key, parameter->parts) == key.size())
                return *parameter;
    throw InputError(whyUnknown(key));
}

bool isTable(const Key& key) {
    return !continuations(key, key.size()).empty();
}

std::size_t entryOf(const Scenario& scenario, const Key& key) {
    const Collection* collection = collectionOf(key);
    if (!collection)
        return 0;
    const std::vector<std::string> names = collection->names(scenario);
    const auto found = std::ranges::find(names, key.at(1));
    if (found == names.end())
        throw InputError(say("there is no {} \"{}\"; {}", translated(collection->noun), key[1],
                             suggestInstead(key[1], names)));
    return static_cast<std::size_t>(found - names.begin());
}

Slot slotOf(const Scenario& scenario, const Key& key) {
    const Parameter& parameter = parameterOf(key);
    if (!parameter.hasColumns())
        return {entryOf(scenario, key), {}};
    entryOf(scenario, {std::string(parameter.refersTo), key.back()});
    return {entryOf(scenario, key), key.back()};
}

} // namespace workaday
