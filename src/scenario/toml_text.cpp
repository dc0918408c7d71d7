#include "scenario/toml_text.h"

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

/// Just past the string that opens at the offset.
std::size_t endOfString(std::string_view toml, std::size_t opening) {
    const char quote = toml[opening];
    const std::string triple(3, quote);
    const std::string_view closing = toml.substr(opening, toml.substr(opening).starts_with(triple) ? 3 : 1);
    std::size_t at = opening + closing.size();
    while (at < toml.size() && !toml.substr(at).starts_with(closing))
        at += quote == '"' && toml[at] == '\\' ? 2 : 1;
    return toml.find_first_not_of(quote, at);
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
    if (const Statement* stated = find(key)) {
        // Comments among the items of a list move above it.
        const std::size_t line = startOfLine(stated->nameAt);
        const std::string comments =
            commentsOf(text_.substr(stated->valueFrom, stated->valueTo - stated->valueFrom), newline_);
        return splice(line, stated->valueTo,
                      comments + text_.substr(line, stated->valueFrom - line) + formatValue(value));
    }

    const Key group = tableOf(key);
    const std::string assignment = spell({key.back()}) + " = " + formatValue(value);
    const auto sibling =
        std::find_if(statements_.rbegin(), statements_.rend(), [&](const Statement& statement) {
            return !statement.isTable && tableOf(statement.key) == group;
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
    splice(from, to, commentsOf(text.substr(from, to - from), newline_));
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

std::string commentsOf(std::string_view toml, std::string_view newline) {
    std::string comments;
    for (std::size_t at = toml.find_first_of("#\"'"); at < toml.size(); at = toml.find_first_of("#\"'", at)) {
        if (toml[at] != '#') {
            at = endOfString(toml, at);
            continue;
        }
        const std::size_t end = toml.find_first_of("\r\n", at);
        comments.append(toml.substr(at, end - at)).append(newline);
        at = end;
    }
    return comments;
}

} // namespace workaday
