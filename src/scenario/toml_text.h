// Changes values in TOML text and leaves everything else in it as it was written.
#pragma once

#include "scenario/statements.h"

namespace workaday {

/// Its functions throw InputError if the text is not valid TOML, or would no longer be.
class TomlText {
public:
    explicit TomlText(std::string text);

    const std::string& text() const { return text_; }
    std::optional<Value> valueAt(const Key& key) const;

    /// Replaces the value; or states it after the last one of its table, in the same style; or adds its
    /// table.
    void set(const Key& key, const Value& value);
    void addTable(const Key& key);
    /// Removes the key's line, and returns true, if nothing else is on it and no table depends on it.
    bool removeIfBare(const Key& key);

private:
    const Statement* find(const Key& key) const;
    void addAfter(const Statement& sibling, const std::string& assignment);
    void splice(std::size_t from, std::size_t to, const std::string& replacement);
    std::size_t startOfLine(std::size_t offset) const;
    std::size_t startOfNextLine(std::size_t offset) const;

    std::string text_;
    std::string newline_;
    std::vector<Statement> statements_;
};

/// The comments of a text, each on a line of its own.
std::string commentsOf(std::string_view toml, std::string_view newline = "\n");

} // namespace workaday
