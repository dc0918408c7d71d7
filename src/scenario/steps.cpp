#include "scenario/steps.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace workaday {
namespace {

constexpr double kMostAmount = 1'000'000;

std::optional<double> numberIn(std::string_view text, double most) {
    text = withoutSpaces(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isWhole = error == std::errc() && end == text.data() + text.size();
    return isWhole && number >= 0 && number <= most ? std::optional(number) : std::nullopt;
}

/// Takes "for 20-30" off the end. A name may itself hold "for", so only a number after it counts.
std::optional<Span> takeMinutes(std::string& rest) {
    const std::size_t word = (' ' + rest).rfind(" for ");
    if (word == std::string::npos)
        return std::nullopt;
    const std::string range(withoutSpaces(std::string_view(rest).substr(word + 4)));
    if (range.find_first_of("-.0123456789") != 0)
        return std::nullopt;
    std::size_t dash = range.find('-');
    if (dash != std::string::npos && dash > 0 && range[dash - 1] == 'e') // an exponent's
        dash = range.find('-', dash + 1);
    const std::optional<double> least = numberIn(range.substr(0, dash), kLongestStepMinutes);
    const std::optional<double> most =
        dash == std::string::npos ? least : numberIn(range.substr(dash + 1), kLongestStepMinutes);
    if (!least || !most || *most < *least)
        throw InputError(
            say("give minutes from 0 to {}, as in \"for 20\" or \"for 20-30\"", kLongestStepMinutes));
    rest = std::string(withoutSpaces(std::string_view(rest).substr(0, word)));
    return Span{*least, *most};
}

} // namespace

Step readStep(std::string_view text) {
    text = withoutSpaces(text);
    const std::string word(text.substr(0, text.find(' ')));
    const auto* verb = std::ranges::find(kVerbs, word);
    if (verb == kVerbs.end())
        throw InputError(
            say("there is no action \"{}\"; {}", word, suggestInstead(word, {kVerbs.begin(), kVerbs.end()})));
    Step step{static_cast<Verb>(verb - kVerbs.begin()), std::string(withoutSpaces(text.substr(word.size())))};

    if (step.verb == Verb::Do || step.verb == Verb::Leave)
        step.minutes = takeMinutes(step.name);
    if (step.verb == Verb::Pay && !step.name.empty()) {
        step.amount = numberIn(std::exchange(step.name, {}), kMostAmount);
        if (!step.amount)
            throw InputError(say("give an amount from 0 to {}, or none for the place's price", kMostAmount));
    }
    if (step.verb == Verb::Go) {
        if (std::ranges::count(kRemembered, step.name) == 0)
            throw InputError(say("use \"go home\", \"go job\" or \"go target\""));
    } else if (listNamedBy(step.verb).empty()) {
        if (!step.name.empty())
            throw InputError(say("\"{}\" has no use for \"{}\"; leave that out", word, step.name));
    } else if (step.name.empty() && step.verb != Verb::Do) {
        throw InputError(say("\"{}\" needs a name from [{}] after it", word, listNamedBy(step.verb)));
    }
    return step;
}

std::string formatStep(const Step& step) {
    std::string text(kVerbs[static_cast<std::size_t>(step.verb)]);
    if (!step.name.empty())
        text += ' ' + step.name;
    if (step.minutes)
        text += step.minutes->from == step.minutes->to
                    ? fmt::format(" for {}", step.minutes->from)
                    : fmt::format(" for {}-{}", step.minutes->from, step.minutes->to);
    if (step.amount)
        text += fmt::format(" {}", *step.amount);
    return text;
}

std::string_view listNamedBy(Verb verb) {
    return verb == Verb::Remember || verb == Verb::Do ? "activities"
           : verb == Verb::Run                        ? "scripts"
           : verb == Verb::Pick                       ? "places"
                                                      : "";
}

} // namespace workaday
