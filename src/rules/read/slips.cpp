#include "rules/read/slips.h"

#include "base/ascii.h"
#include "base/phrase.h"
#include "rules/vocabulary.h"

#include <algorithm>

namespace workaday::rules {
namespace {

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
constexpr std::string_view kQuestionWords[] = {"who", "what", "where", "which", "how", "why"};

struct Habit {
    /// Whole words in any case, or signs.
    std::vector<std::string_view> spellings;
    std::string_view problem;
    std::string_view hint;
};

// Of two that fit, the first counts.
// clang-format off
const Habit kHabits[] = {
    {{"and", "&&", "&"}, phrase("conditions are not joined like this"), phrase("put a comma between them")},
    {{"or", "||", "|"}, phrase("a rule has no \"or\""), phrase("write one rule for each case, all with the same head")},
    {{";"}, phrase("a semicolon has no meaning here"), phrase("end a rule with a full stop; for \"or\", write one rule for each case")},
    {{"“", "”", "„", "‘", "’", "«", "»", "'", "`"}, phrase("this is the wrong kind of quote"), phrase("put a text in straight double quotes: \"like this\"")},
    {{"//", "/*"}, phrase("a comment does not begin like this"), phrase("begin it with #")},
    {{"%"}, phrase("% has no meaning"), phrase("write 0.5 for 50 %, mod(A, B) for a remainder, and # before a comment")},
    {{"^", "**"}, phrase("a power is not written like this"), phrase("write pow(A, B)")},
    {{"<>", "=<", "=>", "\\=", "~=", "≠", "≤", "≥", "is"}, phrase("this is no comparison"), phrase("use =, !=, <, <=, > or >=")},
    {{"−", "–", "—", "×", "÷"}, phrase("this is not the plain sign"), phrase("type -, * or /")},
    {{"when", "then", "<-", "->"}, phrase("a rule is not put together like this"), phrase("write its head, then if, then its conditions: tired(P) if person(P).")},
    {{"!", "\\+", "~"}, phrase("a condition is not denied like this"), phrase("write not before it")},
    {{"["}, phrase("there are no lists"), phrase("write a fact for each value, and use round brackets for arguments")},
};
// clang-format on

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool beginsWithCapital(std::string_view word) {
    return !word.empty() && word.front() >= 'A' && word.front() <= 'Z';
}

bool isKeyword(std::string_view word) {
    return std::ranges::count(keywords(), foldedCase(word)) > 0;
}

std::optional<Slip> findHabit(std::string_view read, std::string_view rest, std::string_view word) {
    for (const Habit& habit : kHabits) {
        for (const std::string_view spelling : habit.spellings) {
            const bool isWord = kLetters.find(spelling.front()) != std::string_view::npos;
            // The first of two signs may have passed for one by itself.
            const bool isBegun = !isWord && spelling.size() == 2 && read.ends_with(spelling.front()) &&
                                 rest.starts_with(spelling.back());
            if (isBegun || (isWord ? foldedCase(word) == spelling : rest.starts_with(spelling)))
                return Slip{translated(habit.problem), translated(habit.hint), isBegun ? 1U : 0U,
                            isBegun ? 1 : spelling.size()};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Slip> findSlip(std::string_view read, std::string_view rest) {
    const std::string_view word = rest.substr(0, rest.find_first_not_of(kLetters));
    if (const std::string_view first = read.empty() ? word : read.substr(0, read.find(' '));
        std::ranges::count(kQuestionWords, foldedCase(first)) > 0)
        return Slip{say("plain words cannot be understood"),
                    say("write conditions, such as: person(P), not at(P, _)"), read.size(), word.size()};
    if (std::optional<Slip> slip = findHabit(read, rest, word))
        return slip;
    const std::string_view trimmed = read.substr(0, read.find_last_not_of(" \t") + 1);
    const std::string_view last = trimmed.substr(trimmed.find_last_not_of(kLetters) + 1);
    const std::size_t back = read.size() - trimmed.size() + last.size();
    const bool followsNumber = !last.empty() && isDigit(last.front());
    const bool hasDigitNext = rest.size() > 1 && isDigit(rest[1]);

    if (beginsWithCapital(word) && (isKeyword(word) || (last == trimmed && isKeyword(last))))
        return Slip{say("{} is read as a variable", word), say("write {}", foldedCase(word)), 0, word.size()};
    if (beginsWithCapital(last) && (isKeyword(last) || rest.starts_with('(')))
        return Slip{say("{} is read as a variable", last), say("write {}", foldedCase(last)), back, 0};
    if (word == "if" && read.empty())
        return Slip{say("this rule has no head"),
                    say("write its head, then if, then its conditions: tired(P) if person(P)."), 0,
                    word.size()};
    if (word == "where" && read.find("count") != std::string_view::npos)
        return Slip{say("count takes only conditions"), say("write it as: count{{at(_, Place)}}"), 0,
                    word.size()};
    if ((word == "for" || word == "by") && read.find("if ") != std::string_view::npos &&
        read.find('{') == std::string_view::npos)
        return Slip{say("\"{}\" comes too late", word),
                    say("put it before if, as in: start rest(P) for 60 if person(P)."), 0, word.size()};
    if (const std::size_t open = read.rfind("not ("); rest.starts_with(',') && open != std::string_view::npos)
        return Slip{say("round brackets do not group conditions"),
                    say("use braces: not {{at(P, Place), open(Place)}}"), read.size() - open, 0};
    if (rest.starts_with('-') && !last.empty() && last == read)
        return Slip{say("a name cannot have a hyphen"), say("use _ in its place"), 0, 1};
    if (followsNumber && rest.starts_with(':') && hasDigitNext)
        return Slip{say("a time is not written like this"),
                    say("compare hour with 10.5, or write clock(_, 10, 30)"), back, 1};
    if (followsNumber && !word.empty() && !isKeyword(word) && !rest.substr(word.size()).starts_with('('))
        return Slip{say("a sign is missing between {} and {}", last, word),
                    say("times are in seconds; multiply with *, as in 10 * minutes"), back, word.size()};
    if (rest.starts_with('.') && hasDigitNext)
        return Slip{say("a number cannot begin with a point"), say("put 0 before it"), 0, 2};
    if ((rest.starts_with('<') || rest.starts_with('>')) &&
        read.find_first_of("<>") != std::string_view::npos)
        return Slip{say("comparisons cannot be chained"), say("write two conditions: 1 < N, N < 5"), 0, 1};
    return std::nullopt;
}

} // namespace workaday::rules
