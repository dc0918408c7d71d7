#include "scenario/city_edit.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/text.h"

#include <charconv>
#include <cmath>

namespace workaday {
namespace {

constexpr double kFarthest = 100'000;

/// What an action is written as, the clauses that it needs, and those that it may have. Each is followed by a
/// space, and NAME is the kind after the action.
struct Form {
    std::string_view words;
    std::string_view needed;
    std::string_view allowed;
    std::string_view example;
};

/// In the order of CityEdit::Action.
constexpr std::array<Form, 21> kForms{{
    {"build", "NAME from to ", "height capacity hours parking ", "home from 0,0 to 12,10"},
    {"zone", "NAME from to ", "", "home from 0,0 to 120,60"},
    {"clear", "from to ", "", "from 0,0 to 120,60"},
    {"demolish", "at ", "NAME unit ", "at 20,40"},
    {"change", "at ", "NAME unit into from to height capacity hours parking ", "at 20,40 capacity 30"},
    {"draw street", "from to ", "", "from 0,0 to 120,0"},
    {"draw footpath", "from to ", "", "from 0,0 to 30,20"},
    {"remove street", "at ", "", "at 20,40"},
    {"remove footpath", "at ", "", "at 20,40"},
    {"remove crossing", "at ", "", "at 20,40"},
    {"close street", "at ", "", "at 20,40"},
    {"close road", "at ", "", "at 20,40"},
    {"close footpath", "at ", "", "at 20,40"},
    {"one-way", "at to ", "", "at 20,40 to 60,40"},
    {"two-way", "at ", "", "at 20,40"},
    {"limit", "at speed ", "", "at 20,40 speed 30"},
    {"priority", "at ", "", "at 20,40"},
    {"give way", "at ", "", "at 20,40"},
    {"signals", "at ", "", "at 20,40"},
    {"no signals", "at ", "", "at 20,40"},
    {"crossing", "at ", "", "at 20,40"},
}};

constexpr std::array<std::string_view, 13> kClauses{"at",     "from",     "to",    "unit",    "into",
                                                    "height", "capacity", "hours", "parking", "speed",
                                                    "since",  "until",    "NAME"};

bool lists(std::string_view clauses, std::string_view clause) {
    return (' ' + std::string(clauses)).find(' ' + std::string(clause) + ' ') != std::string::npos;
}

/// Takes a line apart from the left.
class Words {
public:
    explicit Words(std::string_view text) : rest_(text) { skipSpaces(); }

    bool isAtEnd() const { return rest_.empty(); }
    std::string_view peek() const { return rest_.substr(0, rest_.find_first_of(" \t")); }

    std::string word() {
        const std::string taken(peek());
        skip(taken.size());
        return taken;
    }

    /// One word, or any text in single quotes, within which a quote is written twice.
    std::string name() {
        if (!rest_.starts_with('\''))
            return word();
        std::string taken;
        for (std::size_t at = 1; at < rest_.size(); ++at) {
            if (rest_[at] == '\'' && !rest_.substr(++at).starts_with('\'')) {
                skip(at);
                return taken;
            }
            taken += rest_[at];
        }
        throw InputError(say("a name lacks its closing quote"));
    }

    double number(std::string_view clause, double least, double most) {
        double read = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), read);
        if (error != std::errc() || !(read >= least && read <= most))
            throw InputError(say("after \"{}\" give a number from {} to {}", clause, least, most));
        skip(static_cast<std::size_t>(end - rest_.data()));
        return std::round(100 * read) / 100;
    }

    int whole(std::string_view clause, int most) {
        const double read = number(clause, 0, most);
        if (read != std::floor(read))
            throw InputError(say("after \"{}\" give a whole number from 0 to {}", clause, most));
        return static_cast<int>(read);
    }

    void pass(char sign, std::string_view clause, std::string_view example) {
        if (!rest_.starts_with(sign))
            throw InputError(say("after \"{}\" give two numbers, as in \"{} {}\"", clause, clause, example));
        skip(1);
    }

    Vec2 point(std::string_view clause) {
        const double east = number(clause, -kFarthest, kFarthest);
        pass(',', clause, "20,40");
        return {east, number(clause, -kFarthest, kFarthest)};
    }

private:
    void skip(std::size_t count) {
        rest_.remove_prefix(count);
        skipSpaces();
    }
    void skipSpaces() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t"))); }

    std::string_view rest_;
};

std::size_t readAction(Words& words) {
    std::string action = words.word();
    const auto goesOn = [&](const Form& form) { return form.words.starts_with(action + ' '); };
    if (std::ranges::any_of(kForms, goesOn))
        action += ' ' + words.word();
    const auto* form = std::ranges::find(kForms, action, &Form::words);
    if (form != kForms.end())
        return static_cast<std::size_t>(form - kForms.begin());
    std::vector<std::string> actions;
    for (const Form& known : kForms)
        actions.emplace_back(known.words);
    throw InputError(say("there is no edit \"{}\"; {}", action, suggestInstead(action, actions)));
}

Span readHours(Words& words) {
    const double opens = words.number("hours", 0, 24);
    words.pass('-', "hours", "8-17.5");
    const Span hours{opens, words.number("hours", 0, 24)};
    if (!coversSomeTime(hours))
        throw InputError(say("give two different hours; \"hours 0-24\" is always open"));
    return hours;
}

void readClause(const std::string& clause, Words& words, CityEdit& edit) {
    if (clause == "at" || clause == "from" || clause == "to") {
        (clause == "at" ? edit.at : clause == "from" ? edit.from : edit.to) = words.point(clause);
    } else if (clause == "since" || clause == "until") {
        const std::string day = words.word();
        (clause == "since" ? edit.since : edit.until) = parseTime(day + ' ' + words.word());
    } else if (clause == "unit") {
        const int floor = words.whole(clause, kTopFloor);
        words.pass(',', clause, "12,30");
        edit.unit = Perch::at(floor, words.whole(clause, kMostTiles));
    } else if (clause == "into") {
        edit.into = words.name();
    } else if (clause == "height") {
        edit.height = words.number(clause, 2, 500);
    } else if (clause == "speed") {
        edit.speed = words.number(clause, 5, 60);
    } else if (clause == "hours") {
        edit.terms.hours = readHours(words);
    } else if (clause == "capacity") {
        edit.terms.capacity = words.whole(clause, 1'000'000);
    } else {
        edit.terms.parking = words.whole(clause, 10'000);
    }
}

std::string spellName(const std::string& name) {
    if (name.find_first_of(" \t'") == std::string::npos && std::ranges::count(kClauses, name) == 0)
        return name;
    std::string quoted = "'";
    for (const char letter : name)
        quoted.append(letter == '\'' ? 2 : 1, letter);
    return quoted + '\'';
}

/// Adding zero turns −0 into 0.
double rounded(double number) {
    return std::round(100 * number) / 100 + 0.0;
}

} // namespace

CityEdit readCityEdit(std::string_view text) {
    Words words(text);
    const std::size_t action = readAction(words);
    const Form& form = kForms[action];
    const auto takes = [&](std::string_view clause) {
        return lists(form.needed, clause) || lists(form.allowed, clause) || lists("since until ", clause);
    };
    const auto complain = [&](const std::string& fault) {
        return InputError(say("{}; write it as \"{} {}\"", fault, form.words, form.example));
    };

    CityEdit edit{static_cast<CityEdit::Action>(action)};
    if (takes("NAME") && std::ranges::count(kClauses, words.peek()) == 0)
        edit.kind = words.name();
    std::string stated = edit.kind.empty() ? "" : "NAME ";
    while (!words.isAtEnd()) {
        const std::string clause = words.word();
        if (clause == "NAME" || !takes(clause) || lists(stated, clause))
            throw complain(say("\"{}\" has no place there", clause));
        stated += clause + ' ';
        readClause(clause, words, edit);
    }
    for (const std::string_view clause : kClauses)
        if (lists(form.needed, clause) && !lists(stated, clause))
            throw complain(clause == "NAME" ? say("it names no kind of place")
                                            : say("\"{}\" is missing", clause));
    if (edit.action == CityEdit::Action::Change && edit.from.has_value() != edit.to.has_value())
        throw InputError(say("new grounds need both \"from\" and \"to\""));
    if (edit.action == CityEdit::Action::Change && !edit.from && !edit.height && edit.into.empty() &&
        edit.terms == PlaceTerms())
        throw complain(say("it changes nothing"));
    if (edit.since && edit.until && *edit.until <= *edit.since)
        throw InputError(say("it would end before it began; make \"until\" later than \"since\""));
    return edit;
}

std::string formatCityEdit(const CityEdit& edit) {
    std::string text(kForms[static_cast<std::size_t>(edit.action)].words);
    if (!edit.kind.empty())
        text += ' ' + spellName(edit.kind);
    for (const auto& [clause, point] : {std::pair("at", edit.at), {"from", edit.from}, {"to", edit.to}})
        if (point)
            text += fmt::format(" {} {},{}", clause, rounded(point->x), rounded(point->y));
    if (edit.unit)
        text += fmt::format(" unit {},{}", edit.unit->floor, edit.unit->tile);
    if (!edit.into.empty())
        text += " into " + spellName(edit.into);
    for (const auto& [clause, number] : {std::pair("height", edit.height), {"speed", edit.speed}})
        if (number)
            text += fmt::format(" {} {}", clause, rounded(*number));
    for (const auto& [clause, count] :
         {std::pair("capacity", edit.terms.capacity), {"parking", edit.terms.parking}})
        if (count)
            text += fmt::format(" {} {}", clause, *count);
    if (edit.terms.hours)
        text += fmt::format(" hours {}-{}", rounded(edit.terms.hours->from), rounded(edit.terms.hours->to));
    for (const auto& [clause, time] : {std::pair("since", edit.since), {"until", edit.until}})
        if (time)
            text += fmt::format(" {} {}", clause, formatTime(*time));
    return text;
}

std::vector<CityEdit> readCityEdits(const std::vector<std::string>& lines) {
    std::vector<CityEdit> edits;
    for (const std::string& line : lines) {
        try {
            edits.push_back(readCityEdit(line));
        } catch (const InputError& error) {
            throw InputError(say("edit {}, \"{}\": {}", edits.size() + 1, line, std::string(error.what())));
        }
    }
    return edits;
}

std::vector<std::string> formatCityEdits(const std::vector<CityEdit>& edits) {
    std::vector<std::string> lines(edits.size());
    std::ranges::transform(edits, lines.begin(), formatCityEdit);
    return lines;
}

} // namespace workaday
