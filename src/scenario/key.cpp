#include "scenario/key.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace workaday {
namespace {

Key partsOf(std::string_view declaredKey) {
    Key parts(1);
    for (const char letter : declaredKey) {
        if (letter == '.')
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

/// How many leading parts of the key fit the declared one.
std::size_t fittingParts(const Key& key, const Key& declared) {
    const auto fits = [](const std::string& part, const std::string& pattern) {
        return pattern == "*" || part == pattern;
    };
    return static_cast<std::size_t>(std::ranges::mismatch(key, declared, fits).in1 - key.begin());
}

/// The parts that can follow the first `depth` parts of the key.
std::vector<std::string> continuations(const Key& key, std::size_t depth) {
    std::vector<std::string> next;
    if (depth == 0)
        next = {"format", "base"};
    for (const Parameter& parameter : parameters()) {
        const Key declared = partsOf(parameter.key);
        if (declared.size() > depth && fittingParts(key, declared) >= depth &&
            std::ranges::find(next, declared[depth]) == next.end())
            next.push_back(declared[depth]);
    }
    if (depth == 2 && collectionOf(key))
        next.emplace_back("removed");
    return next;
}

std::string whyUnknown(const Key& key) {
    std::size_t depth = 0;
    for (const Parameter& parameter : parameters())
        depth = std::max(depth, fittingParts(key, partsOf(parameter.key)));
    const std::string known = formatKey({key.begin(), key.begin() + static_cast<std::ptrdiff_t>(depth)});
    const std::vector<std::string> next = continuations(key, depth);

    if (next.empty())
        return fmt::format("unknown key; {} takes a value and has no keys of its own", known);
    if (depth == key.size() && next.front() == "*")
        return fmt::format("this is a list of named tables; write [{}.NAME]", known);
    if (depth == key.size())
        return fmt::format("this is a table, not a value; set one of its keys: {}", listAlternatives(next));
    const std::string prefix = depth == 0 ? "" : known + ".";
    if (const std::string nearest = nearestWord(key[depth], next); !nearest.empty())
        return fmt::format("unknown key; did you mean {}{}?", prefix, nearest);
    return fmt::format("unknown key; {} takes {}", depth == 0 ? "a scenario" : known, listAlternatives(next));
}

} // namespace

std::string formatKey(const Key& key) {
    return fmt::format("{}", fmt::join(key, "."));
}

std::vector<Key> keysOf(const Scenario& scenario) {
    std::vector<Key> declared;
    for (const Parameter& parameter : parameters())
        declared.push_back(partsOf(parameter.key));
    std::vector<Key> keys;
    std::ranges::copy_if(declared, std::back_inserter(keys),
                         [](const Key& key) { return !collectionOf(key); });
    for (const Collection& collection : collections())
        for (const std::string& name : collection.names(scenario))
            for (const Key& key : declared)
                if (key.front() == collection.key)
                    keys.push_back({key[0], name, key[2]});
    return keys;
}

Key groupOf(const Key& key) {
    return {key.begin(), key.end() - 1};
}

const Collection* collectionOf(const Key& key) {
    return key.empty() ? nullptr : findCollection(key.front());
}

const Parameter& parameterOf(const Key& key) {
    for (const Parameter& parameter : parameters()) {
        const Key declared = partsOf(parameter.key);
        if (declared.size() == key.size() && fittingParts(key, declared) == key.size())
            return parameter;
    }
    throw InputError(whyUnknown(key));
}

bool isGroup(const Key& key) {
    return !continuations(key, key.size()).empty();
}

std::size_t entryOf(const Scenario& scenario, const Key& key) {
    const Collection* collection = collectionOf(key);
    if (!collection)
        return 0;
    const std::vector<std::string> names = collection->names(scenario);
    const auto found = std::ranges::find(names, key.at(1));
    if (found == names.end())
        throw InputError(fmt::format("there is no {} \"{}\"; {}", collection->noun, key[1],
                                     suggestInstead(key[1], names)));
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace workaday
