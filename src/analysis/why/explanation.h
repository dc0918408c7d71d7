// Why someone decided as they did. It is worked out on demand, by the steps of the head that decided.
#pragma once

#include "analysis/why/thought.h"

namespace workaday {

/// Its texts are in the user's language.
struct Explanation {
    struct Option {
        /// With no activity it is doing nothing. It has no place if it came to none.
        Intention intention;
        /// "eat at Harbour Noodles"
        std::string label;
        Duration walk{};
        /// Empty if it was not on offer.
        std::optional<double> score;
        std::vector<Term> terms;
        /// How the score came about, or why it was not on offer.
        std::string reason;
        bool isChosen = false;
    };

    Thought thought;
    /// Where they stood.
    Spot spot;
    /// Those with a score come first, the best at the front. Exactly one is chosen.
    std::vector<Option> options;
    /// The chosen score less the best other one; negative if a draw went against the odds.
    std::optional<double> margin;
    /// One sentence.
    std::string summary;
    /// Under a schedule, a line each for the entry in force, the roll of its dice and the step of its script.
    std::vector<std::string> routine;
    /// Under an order, a line for each step from it back through the rules.
    std::vector<std::string> grounds;
    /// A sentence for each small change that would have led to another choice.
    std::vector<std::string> whatIfs;

    const Option& chosen() const { return *std::ranges::find(options, true, &Option::isChosen); }
};

Explanation explain(Thought thought);

/// For a thought that is not faithful.
std::string doubtAboutExplanation();

} // namespace workaday
