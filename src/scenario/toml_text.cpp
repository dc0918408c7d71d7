#include "scenario/toml_text.h"

#include <algorithm>
#include <ranges>

namespace workaday {
namespace {

constexpr std::string_view kBareLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

bool isBlank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

} // namespace

std::string spellKey(Key key, std::size_t skipped) {
    key.erase(key.begin(), key.begin() + static_cast<std::ptrdiff_t>(skipped));
    for (std::string& part : key)
        if (part.find_first_not_of(kBareLetters) != std::string::npos)
            part = formatValue(part);
    return formatKey(key);
}

TomlText::TomlText(std::string text)
    : text_(std::move(text)), newline_(text_.find("\r\n") == std::string::npos ? "\n" : "\r\n") {
    splice({text_.size(), text_.size()}, text_.empty() || text_.ends_with('\n') ? "" : newline_);
}

std::optional<Value> TomlText::valueAt(const Key& key) const {
    const auto found = std::ranges::find(statements_, key, &Statement::key);
    return found == statements_.end() ? std::nullopt : found->value;
}

void TomlText::set(const Key& key, const Value& value) {
    if (const Clause* stated = find(key))
        return replaceWithin(*stated, {stated->valueFrom, stated->whole.to},
                             formatValueInLines(value, newline_));
    if (addInBraces(key, formatValueInLines(value, newline_)))
        return;

    const Key table = tableOf(key);
    const std::string assignment = spellKey(key, table.size()) + " = " + formatValueInLines(value, newline_);
    if (const Clause* sibling = lastAssignmentIn(table))
        return addAfter(*sibling, table.size(), assignment);
    if (table.empty()) {
        // Before the first table, and so after any comment that opens the file.
        const std::size_t at = clauses_.empty() ? text_.size() : clauses_.front().line;
        return splice({at, at}, assignment + newline_);
    }
    if (!find(table))
        addTable(table);
    const std::size_t at = startOfNextLine(find(table)->whole.to);
    splice({at, at}, assignment + newline_);
}

void TomlText::addTable(const Key& key) {
    if (!addInBraces(key, "{}"))
        splice({text_.size(), text_.size()}, newline_ + '[' + spellKey(key) + ']' + newline_);
}

void TomlText::rename(const Key& key, const std::string& name) {
    // From the end, so that the extents still to come hold. Only the finished text need be valid.
    for (const Clause& clause : std::views::reverse(clauses_)) {
        if (!isWithin(clause.key, key) || clause.depth() >= key.size())
            continue;
        const TextExtent part = clause.parts[key.size() - 1 - clause.depth()];
        text_.replace(part.from, part.to - part.from, spellKey({name}));
    }
    splice({}, {});
}

void TomlText::remove(const Key& key, const Key& spared) {
    // From the end, so that a table is empty by the time that it goes.
    for (std::size_t index = clauses_.size(); index-- > 0;)
        if (isWithin(clauses_[index].key, key) && !isWithin(spared, clauses_[index].key))
            erase(clauses_[index]);
}

bool TomlText::isBare(const Key& key) const {
    const Clause* stated = find(key);
    return stated && !stated->isInBraces &&
           isBlank(slice({stated->whole.to, startOfNextLine(stated->whole.to)}));
}

/// Null for a table that is only implied, as `a` is by `[a.b]` or `a.b = 1`.
const Clause* TomlText::find(const Key& key) const {
    const auto found = std::ranges::find(clauses_, key, &Clause::key);
    return found == clauses_.end() ? nullptr : &*found;
}

/// The last one beside which another key of the table can be written, or null.
const Clause* TomlText::lastAssignmentIn(const Key& table) const {
    const auto found = std::find_if(clauses_.rbegin(), clauses_.rend(), [&](const Clause& clause) {
        return !clause.isHeader && isWithin(clause.key, table) && clause.key.size() > table.size() &&
               clause.depth() <= table.size();
    });
    return found == clauses_.rend() ? nullptr : &*found;
}

/// False if no table that holds the key is written in braces. If one is, the key can stand nowhere else.
bool TomlText::addInBraces(const Key& key, const std::string& value) {
    for (Key table = tableOf(key); !table.empty(); table = tableOf(table)) {
        const std::string assignment = spellKey(key, table.size()) + " = " + value;
        if (const Clause* sibling = lastAssignmentIn(table); sibling && sibling->isInBraces) {
            addAfter(*sibling, table.size(), assignment);
            return true;
        }
        if (const Clause* empty = find(table); empty && !empty->isHeader) {
            splice({empty->valueFrom, empty->whole.to}, "{ " + assignment + " }");
            return true;
        }
    }
    return false;
}

/// The sibling's indent, and what it writes of the key's first `sharedParts`, are repeated.
void TomlText::addAfter(const Clause& sibling, std::size_t sharedParts, const std::string& assignment) {
    const std::size_t from = sibling.isInBraces ? sibling.whole.from : sibling.line;
    const std::string stated = slice({from, sibling.parts[sharedParts - sibling.depth()].from}) + assignment;
    const std::size_t at = sibling.isInBraces ? sibling.whole.to : startOfNextLine(sibling.whole.to);
    splice({at, at}, sibling.isInBraces ? ", " + stated : stated + newline_);
}

void TomlText::erase(const Clause& clause) {
    if (clause.isInBraces) {
        const std::size_t before = text_.find_last_not_of(" \t", clause.whole.from - 1);
        const std::size_t after = text_.find_first_not_of(" \t", clause.whole.to);
        if (text_[after] == ',')
            return replaceWithin(clause, {clause.whole.from, text_.find_first_not_of(" \t", after + 1)}, {});
        return replaceWithin(
            clause,
            text_[before] == ',' ? TextExtent{before, clause.whole.to} : TextExtent{before + 1, after}, {});
    }
    TextExtent lines{clause.line, startOfNextLine(clause.whole.to)};
    const std::string comments = commentsOf(slice(lines), newline_);
    const bool leavesGap = clause.isHeader && comments.empty() &&
                           slice({0, lines.from}).ends_with(newline_ + newline_) &&
                           (lines.to == text_.size() || isBlank(text_.substr(lines.to, 1)));
    lines.from -= leavesGap ? newline_.size() : 0;
    splice(lines, comments);
}

/// Comments among the items of a list that is replaced move above its line.
void TomlText::replaceWithin(const Clause& clause, TextExtent extent, const std::string& replacement) {
    splice({clause.line, extent.to},
           commentsOf(slice(extent), newline_) + slice({clause.line, extent.from}) + replacement);
}

void TomlText::splice(TextExtent extent, const std::string& replacement) {
    text_.replace(extent.from, extent.to - extent.from, replacement);
    statements_ = statementsOfToml(text_, {});
    clauses_ = clausesOf(text_);
}

} // namespace workaday
