#include "scenario/toml_text.h"

#include "base/error.h"

#include <algorithm>

namespace workaday {
namespace {

constexpr std::string_view kBareLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

std::string spell(Key key) {
    for (std::string& part : key)
        if (part.find_first_not_of(kBareLetters) != std::string::npos)
            part = formatValue(part);
    return formatKey(key);
}

bool isBlank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

} // namespace

TomlText::TomlText(std::string text)
    : text_(std::move(text)), newline_(text_.find("\r\n") == std::string::npos ? "\n" : "\r\n") {
    splice(text_.size(), text_.size(), text_.empty() || text_.ends_with('\n') ? "" : newline_);
}

std::optional<Value> TomlText::valueAt(const Key& key) const {
    const Statement* statement = find(key);
    return statement ? statement->value : std::nullopt;
}

void TomlText::set(const Key& key, const Value& value) {
    if (const Statement* stated = find(key))
        return splice(stated->valueFrom, stated->valueTo, formatValue(value));

    const Key group = groupOf(key);
    const std::string assignment = spell({key.back()}) + " = " + formatValue(value);
    const auto sibling =
        std::find_if(statements_.rbegin(), statements_.rend(), [&](const Statement& statement) {
            return !statement.isTable && groupOf(statement.key) == group;
        });
    if (sibling != statements_.rend())
        return addAfter(*sibling, assignment);

    if (group.empty()) {
        // Before the first table, and so after any comment that opens the file.
        const std::size_t at = statements_.empty() ? text_.size() : startOfLine(statements_.front().nameAt);
        return splice(at, at, assignment + newline_);
    }
    if (!find(group))
        addTable(group);
    const Statement& table = *find(group);
    if (text_[table.valueFrom] == '{')
        return splice(table.valueFrom + 1, table.valueFrom + 1, ' ' + assignment + ' ');
    const std::size_t at = startOfNextLine(table.nameAt);
    splice(at, at, assignment + newline_);
}

void TomlText::addTable(const Key& key) {
    splice(text_.size(), text_.size(), newline_ + '[' + spell(key) + ']' + newline_);
}

bool TomlText::removeIfBare(const Key& key) {
    const Statement* stated = find(key);
    if (!stated)
        return false;
    const std::string_view text = text_;
    const std::size_t from = startOfLine(stated->nameAt);
    const std::size_t to = startOfNextLine(stated->valueTo);
    if (!isBlank(text.substr(from, stated->nameAt - from)) ||
        !isBlank(text.substr(stated->valueTo, to - stated->valueTo)))
        return false;
    splice(from, to, {});
    return true;
}

const Statement* TomlText::find(const Key& key) const {
    const auto found = std::ranges::find(statements_, key, &Statement::key);
    return found == statements_.end() ? nullptr : &*found;
}

/// What stands before the sibling's name, an indent or the start of a dotted key, is repeated.
void TomlText::addAfter(const Statement& sibling, const std::string& assignment) {
    const std::size_t start = text_.find_last_of("\n{,", sibling.nameAt) + 1;
    const std::string stated = text_.substr(start, sibling.nameAt - start) + assignment;
    const bool isInline = start > 0 && text_[start - 1] != '\n';
    const std::size_t at = isInline ? sibling.valueTo : startOfNextLine(sibling.valueTo);
    splice(at, at, isInline ? ',' + stated : stated + newline_);
}

void TomlText::splice(std::size_t from, std::size_t to, const std::string& replacement) {
    text_.replace(from, to - from, replacement);
    statements_ = statementsOfToml(text_, {});
}

std::size_t TomlText::startOfLine(std::size_t offset) const {
    return text_.rfind('\n', offset) + 1; // npos + 1 is 0
}

std::size_t TomlText::startOfNextLine(std::size_t offset) const {
    return text_.find('\n', offset) + 1;
}

std::string commentsOf(const std::string& toml) {
    std::string outsideTexts = toml;
    try {
        for (const Statement& statement : statementsOfToml(toml, {}))
            if (statement.value && std::holds_alternative<std::string>(*statement.value))
                outsideTexts.replace(statement.valueFrom, statement.valueTo - statement.valueFrom,
                                     statement.valueTo - statement.valueFrom, ' ');
    } catch (const InputError&) {
        return {};
    }
    std::string comments;
    for (std::size_t from = outsideTexts.find('#'); from != std::string::npos;) {
        const std::size_t to = outsideTexts.find_first_of("\r\n", from);
        comments += toml.substr(from, to - from) + '\n';
        from = outsideTexts.find('#', to);
    }
    return comments;
}

} // namespace workaday
