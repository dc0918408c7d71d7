#include "scenario/statements.h"

#include "base/error.h"
#include "base/phrase.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

namespace workaday {
namespace {

/// No key is deeper than "groups.students.growth.hunger"; one more level is read, so that it can be refused.
constexpr std::size_t kDeepestKey = 5;

std::optional<double> numberOf(const toml::node& node) {
    if (const auto* whole = node.as_integer())
        return static_cast<double>(whole->get());
    return node.value_exact<double>();
}

std::optional<Span> pairOf(const toml::array* array) {
    if (!array || array->size() != 2 || !(*array)[0].is_number() || !(*array)[1].is_number())
        return std::nullopt;
    return Span{*numberOf((*array)[0]), *numberOf((*array)[1])};
}

std::optional<Value> knotsOf(const toml::array& array) {
    Knots knots;
    for (const toml::node& item : array) {
        const std::optional<Span> pair = pairOf(item.as_array());
        if (!pair)
            return std::nullopt;
        knots.push_back({pair->from, pair->to});
    }
    return knots;
}

std::optional<Value> valueOf(const toml::array& array) {
    if (const std::optional<Span> pair = pairOf(&array))
        return *pair;
    if (!array.empty() && array[0].is_array())
        return knotsOf(array);
    std::vector<std::string> texts;
    for (const toml::node& item : array) {
        if (!item.is_string())
            return std::nullopt;
        texts.push_back(item.as_string()->get());
    }
    return texts;
}

std::optional<Value> valueOf(const toml::node& node) {
    if (const auto* array = node.as_array())
        return valueOf(*array);
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* on = node.as_boolean())
        return on->get();
    if (const std::optional<double> number = numberOf(node))
        return *number;
    return std::nullopt;
}

struct Located {
    toml::source_position position;
    Statement statement;
};

void flatten(const toml::table& table, const Key& path, std::vector<Located>& found) {
    for (const auto& [name, node] : table) {
        Key key = path;
        key.emplace_back(name.str());
        found.push_back(
            {name.source().begin, {.key = key, .isTable = node.is_table(), .value = valueOf(node)}});
        if (node.is_table() && key.size() < kDeepestKey)
            flatten(*node.as_table(), key, found);
    }
}

std::vector<Located> inOrderOfText(const toml::table& table) {
    std::vector<Located> found;
    flatten(table, {}, found);
    std::ranges::stable_sort(found,
                             [](const Located& a, const Located& b) { return a.position < b.position; });
    return found;
}

void refuseDeepKeys(std::string_view toml, const std::string& sourceName) {
    for (int line = 1; !toml.empty(); ++line) {
        const std::string_view text = toml.substr(0, toml.find('\n'));
        if (std::ranges::count(text, '.') > kMostDotsInLine)
            throw InputError(say("{}:{}: more than {} dots in a line; a key has at most four parts",
                                 sourceName, line, kMostDotsInLine));
        toml.remove_prefix(std::min(toml.size(), text.size() + 1));
    }
}

std::optional<toml::table> tryParse(const std::string& toml) {
    try {
        return toml::parse(toml);
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<Statement> statementsOfToml(std::string_view toml, const std::string& sourceName) {
    refuseDeepKeys(toml, sourceName);
    try {
        std::vector<Statement> statements;
        for (Located& located : inOrderOfText(toml::parse(toml))) {
            located.statement.origin = fmt::format("{}:{}", sourceName, located.position.line);
            statements.push_back(std::move(located.statement));
        }
        return statements;
    } catch (const toml::parse_error& error) {
        throw InputError(say("{}:{}: not valid TOML: {}. A scenario is UTF-8 text with lines such as "
                             "[people], count = 500 and head = \"random\"",
                             sourceName, error.source().begin.line, std::string(error.description())));
    }
}

std::vector<Statement> statementsOfSetting(const std::string& setting, const std::string& origin) {
    refuseDeepKeys(setting, origin);
    const std::size_t equals = setting.find('=');
    std::optional<toml::table> table = tryParse(setting);
    const bool isBareWord = !table;
    if (isBareWord)
        table = tryParse(setting.substr(0, equals) + "= ''");
    if (equals == std::string::npos || !table || table->empty())
        throw InputError(say("{} {}: write KEY=VALUE, such as people.count=500", origin, setting));

    std::vector<Statement> statements;
    for (Located& located : inOrderOfText(*table)) {
        located.statement.origin = origin;
        statements.push_back(std::move(located.statement));
    }
    if (isBareWord) {
        const std::size_t start = std::min(setting.find_first_not_of(' ', equals + 1), setting.size());
        statements.back().value = setting.substr(start);
    }
    return statements;
}

} // namespace workaday
