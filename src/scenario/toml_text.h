// Changes keys and values in TOML text and leaves everything else in it as it was written.
#pragma once

#include "scenario/clauses.h"
#include "scenario/statements.h"

namespace workaday {

/// Dotted and without its first parts, with quotes where TOML needs them.
std::string spellKey(Key key, std::size_t skipped = 0);

/// Its functions throw InputError if the text is not valid TOML, or would no longer be. None loses a comment.
class TomlText {
public:
    explicit TomlText(std::string text);

    const std::string& text() const { return text_; }
    const std::vector<Statement>& statements() const { return statements_; }
    std::optional<Value> valueAt(const Key& key) const;

    /// Replaces the value; or states it after the last one of its table, in the same style; or adds its
    /// table.
    void set(const Key& key, const Value& value);
    void addTable(const Key& key);
    /// Gives the key's last part another name, wherever it is written.
    void rename(const Key& key, const std::string& name);
    /// Removes the key and all within it, except `spared` and the tables that hold that.
    void remove(const Key& key, const Key& spared = {});
    /// Whether the key is stated with nothing else on its line.
    bool isBare(const Key& key) const;

private:
    const Clause* find(const Key& key) const;
    const Clause* lastAssignmentIn(const Key& table) const;
    bool addInBraces(const Key& key, const std::string& value);
    void addAfter(const Clause& sibling, std::size_t sharedParts, const std::string& assignment);
    void erase(const Clause& clause);
    void replaceWithin(const Clause& clause, TextExtent extent, const std::string& replacement);
    void splice(TextExtent extent, const std::string& replacement);
    std::string slice(TextExtent extent) const { return text_.substr(extent.from, extent.to - extent.from); }
    std::size_t startOfNextLine(std::size_t offset) const { return text_.find('\n', offset) + 1; }

    std::string text_;
    std::string newline_;
    std::vector<Statement> statements_;
    std::vector<Clause> clauses_;
};

} // namespace workaday
