#include "scenario/clauses.h"

#include "scenario/statements.h"

#include <algorithm>

namespace workaday {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool isQuote(char letter) {
    return letter == '"' || letter == '\'';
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

class Scanner {
public:
    explicit Scanner(std::string_view toml)
        : toml_(toml), start_(toml.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0), at_(start_) {}

    std::vector<Clause> scan() {
        Key table;
        for (skipGaps(); at_ < toml_.size(); skipGaps()) {
            line_ = std::max(start_, toml_.rfind('\n', at_) + 1); // npos + 1 is 0
            if (next() == '[')
                table = readHeader();
            else
                readAssignment(table, false);
        }
        return std::move(found_);
    }

private:
    char next() const { return at_ < toml_.size() ? toml_[at_] : '\0'; }
    void moveTo(std::size_t offset) { at_ = std::min(offset, toml_.size()); }
    void skip(std::string_view letters) { moveTo(toml_.find_first_not_of(letters, at_)); }
    /// A string, or else at least one letter and all before the next of `ends`.
    void skipWord(std::string_view ends) {
        moveTo(isQuote(next()) ? endOfString(toml_, at_) : toml_.find_first_of(ends, at_ + 1));
    }
    void skipGaps() {
        for (skip(" \t\r\n,"); next() == '#'; skip(" \t\r\n,"))
            moveTo(toml_.find('\n', at_));
    }

    void readKey(Clause& clause) {
        do {
            skip(" \t.");
            const std::size_t from = at_;
            skipWord(" \t.=]");
            const std::string part(toml_.substr(from, at_ - from));
            clause.key.push_back(isQuote(part[0]) ? statementsOfToml(part + "=0", {}).at(0).key[0] : part);
            clause.parts.push_back({from, at_});
            skip(" \t");
        } while (next() == '.');
    }

    Key readHeader() {
        Clause clause{.isHeader = true, .line = line_, .whole = {at_, at_}};
        skip("[");
        readKey(clause);
        skip("]");
        clause.whole.to = clause.valueFrom = at_;
        found_.push_back(clause);
        return clause.key;
    }

    void readAssignment(const Key& table, bool isInBraces) {
        Clause clause{.key = table, .isInBraces = isInBraces, .line = line_, .whole = {at_, at_}};
        readKey(clause);
        skip(" \t=");
        clause.valueFrom = at_;
        const std::size_t index = found_.size();
        found_.push_back(clause);
        readValue(clause.key);
        found_[index].whole.to = toml_.find_last_not_of(" \t", at_ - 1) + 1;
    }

    void readValue(const Key& key) {
        if (next() != '[' && next() != '{')
            return skipWord(",]}#\r\n");
        const char closing = next() == '[' ? ']' : '}';
        ++at_;
        for (skipGaps(); at_ < toml_.size() && next() != closing; skipGaps()) {
            if (closing == '}')
                readAssignment(key, true);
            else
                readValue(key);
        }
        moveTo(at_ + 1);
    }

    std::string_view toml_;
    std::size_t start_;
    std::size_t at_;
    std::size_t line_ = 0;
    std::vector<Clause> found_;
};

} // namespace

std::vector<Clause> clausesOf(std::string_view toml) {
    return Scanner(toml).scan();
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
