#include "analysis/term_words.h"

#include "base/phrase.h"

#include <cmath>

namespace workaday {

std::string nameOf(const Term& term, const Scenario& scenario) {
    switch (term.kind) {
    case Term::Kind::Need: return scenario.needs[NeedId(term.index)].name;
    case Term::Kind::Consideration: return scenario.considerations[ConsiderationId(term.index)].name;
    case Term::Kind::Weight: return say("weight");
    case Term::Kind::Walk: return say("walk");
    case Term::Kind::Wait: return say("wait");
    case Term::Kind::Commitment: return say("commitment");
    case Term::Kind::Habit: return scenario.needsHead.habit < 0 ? say("boredom") : say("habit");
    }
    return {};
}

std::string formatScore(double score) {
    const double size = std::abs(score);
    const int decimals =
        size >= 0.1 || size < 1e-9 ? 3 : std::min(9, 2 - static_cast<int>(std::floor(std::log10(size))));
    return fmt::format("{}{:.{}f}", score < 0 ? "−" : "", size, decimals);
}

std::string spellOut(double score, const std::vector<Term>& terms, const Scenario& scenario) {
    std::string text;
    bool isSum = false;
    for (const Term& term : terms) {
        if (term.multiplies && isSum)
            text = '(' + text + ')';
        isSum = !term.multiplies && !text.empty();
        const char* sign = term.multiplies ? " × " : term.value < 0 ? " − " : " + ";
        text += text.empty() ? formatScore(term.value) : sign + formatScore(std::abs(term.value));
        text += ' ' + nameOf(term, scenario);
    }
    return formatScore(score) + (text.empty() ? "" : " = " + text);
}

} // namespace workaday
