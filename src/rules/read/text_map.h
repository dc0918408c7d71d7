// Finds lines and columns in the text of some rules, and refuses one that is too large to read safely.
#pragma once

#include "rules/fault.h"

#include <string_view>
#include <vector>

namespace workaday::rules {

class TextMap {
public:
    /// It refers to the text. Throws RuleError if that is too long, is nested too deeply, or is not UTF-8.
    TextMap(std::string_view text, Source source);

    Position positionOf(std::size_t byte, std::size_t endByte) const;
    Position positionOf(std::string_view part) const;
    /// The word or the sign that begins there.
    Position tokenAt(std::size_t byte) const;
    /// Where the clause that has come up to a byte begins, and where its last word or sign ends.
    std::pair<std::size_t, std::size_t> clauseBefore(std::size_t byte) const;

private:
    /// Of the text in quotes or the comment that begins there, or else of that byte.
    std::size_t endOf(std::size_t byte) const;
    void checkNesting() const;

    std::string_view text_;
    /// Of each byte, and of the end.
    std::vector<Position> positions_;
};

} // namespace workaday::rules
