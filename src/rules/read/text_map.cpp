#include "rules/read/text_map.h"

#include "base/phrase.h"
#include "rules/limits.h"

#include <algorithm>
#include <cctype>

namespace workaday::rules {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// How many bytes must follow this one, or −1 if it begins no character.
int bytesAfter(unsigned char byte) {
    return byte < 0x80 ? 0 : byte < 0xc2 ? -1 : byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : byte < 0xf5 ? 3 : -1;
}

} // namespace

TextMap::TextMap(std::string_view text, Source source) : text_(text) {
    Position next{1, 1, 1, source};
    if (text.size() > kMostRuleBytes)
        fail(next, say("the rules are longer than {} bytes", kMostRuleBytes),
             say("move their facts to a CSV table"));
    int owed = 0;
    for (const char byte : text) {
        if (owed > 0 && continuesCharacter(byte)) {
            --owed;
            positions_.push_back(positions_.back());
            continue;
        }
        owed = owed > 0 ? -1 : bytesAfter(static_cast<unsigned char>(byte));
        if (owed < 0)
            break;
        positions_.push_back(next);
        next.line += byte == '\n' ? 1 : 0;
        next.column = byte == '\n' ? 1 : next.column + 1;
    }
    if (owed != 0)
        fail(next, say("this is not UTF-8"), say("type it again"));
    positions_.push_back(next);
    checkNesting();
}

Position TextMap::positionOf(std::size_t byte, std::size_t endByte) const {
    Position position = positions_[byte];
    if (const Position& end = positions_[endByte]; end.line == position.line)
        position.length = std::max(1, end.column - position.column);
    return position;
}

Position TextMap::positionOf(std::string_view part) const {
    const auto byte = static_cast<std::size_t>(part.data() - text_.data());
    return positionOf(byte, byte + part.size());
}

Position TextMap::tokenAt(std::size_t byte) const {
    std::size_t end = byte;
    while (end < text_.size() &&
           (std::isalnum(static_cast<unsigned char>(text_[end])) != 0 || text_[end] == '_'))
        ++end;
    return positionOf(byte, end);
}

std::pair<std::size_t, std::size_t> TextMap::clauseBefore(std::size_t byte) const {
    std::size_t first = byte;
    std::size_t lastEnd = 0;
    for (std::size_t at = 0; at < byte; at = endOf(at)) {
        if (text_[at] == '#' || std::isspace(static_cast<unsigned char>(text_[at])) != 0)
            continue;
        lastEnd = std::min(endOf(at), byte);
        const bool isFullStop =
            text_[at] == '.' &&
            (lastEnd == byte || std::isdigit(static_cast<unsigned char>(text_[lastEnd])) == 0);
        first = isFullStop ? byte : std::min(first, at);
    }
    return {first, lastEnd};
}

std::size_t TextMap::endOf(std::size_t byte) const {
    if (text_[byte] == '#')
        return std::min(text_.find('\n', byte), text_.size());
    if (text_[byte] != '"')
        return byte + 1;
    std::size_t end = byte + 1;
    while (end < text_.size() && text_[end] != '"' && text_[end] != '\n')
        end += text_[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text_.size());
}

void TextMap::checkNesting() const {
    std::size_t depth = 0;
    for (std::size_t byte = 0; byte < text_.size(); byte = endOf(byte)) {
        const char sign = text_[byte];
        if (sign == ')' || sign == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else if ((sign == '(' || sign == '{') && ++depth > kDeepestNesting) {
            fail(positions_[byte], say("brackets are nested more than {} deep", kDeepestNesting),
                 say("give a part of it a variable or a rule of its own"));
        }
    }
}

} // namespace workaday::rules
