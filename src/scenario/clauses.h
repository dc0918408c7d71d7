// Where each header and assignment of a TOML text is written. The TOML library tells only where a table is
// first named, and not in what form.
#pragma once

#include "scenario/key.h"

namespace workaday {

/// In bytes from the start of the text.
struct TextExtent {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// A `[header]`, or a `key = value` on a line of its own or within braces.
struct Clause {
    /// In full, from the top of the text.
    Key key;
    /// The last parts of the key: those that are written here.
    std::vector<TextExtent> parts;
    bool isHeader = false;
    bool isInBraces = false;
    /// The start of its line, or of the line on which the outermost braces open.
    std::size_t line = 0;
    TextExtent whole;
    std::size_t valueFrom = 0;

    /// How many parts of the key come from the header or the braces around it.
    std::size_t depth() const { return key.size() - parts.size(); }
};

/// In the order of the text, which must be valid TOML.
std::vector<Clause> clausesOf(std::string_view toml);

/// The comments of a text, each on a line of its own.
std::string commentsOf(std::string_view toml, std::string_view newline = "\n");

} // namespace workaday
