// The atomic actions that a script is a list of, and how they are written.
#pragma once

#include "scenario/entries.h"

#include <optional>

namespace workaday {

/// From Reserve to Do they are in the order in which they make up one visit.
enum class Verb : std::uint8_t {
    Remember,
    Answer,
    Reserve,
    Go,
    Queue,
    Sit,
    Do,
    Pay,
    Mend,
    Leave,
    Run,
    Repeat,
    Pick
};

inline constexpr std::array<std::string_view, 13> kVerbs{"remember", "answer", "reserve", "go",   "queue",
                                                         "sit",      "do",     "pay",     "mend", "leave",
                                                         "run",      "repeat", "pick"};
/// What `go` can name: the three things in a person's working memory.
inline constexpr std::array<std::string_view, 3> kRemembered{"home", "job", "target"};

inline constexpr double kLongestStepMinutes = 1440;

/// "do eat for 20-30"
struct Step {
    Verb verb{};
    /// An activity for `remember` and `do`, a script for `run`, a kind of place for `pick`, and one of
    /// kRemembered for `go`. Without one, `do` means what the place chiefly offers.
    std::string name;
    /// For `do` and `leave`: the range from which the time is drawn.
    std::optional<Span> minutes;
    /// For `pay`. Without one it is the place's price.
    std::optional<double> amount;

    bool operator==(const Step&) const = default;
};

/// Throws InputError that says what would be right. It does not look up names of entries.
Step readStep(std::string_view text);
std::string formatStep(const Step& step);

/// The list whose entry a step with that verb names, such as "activities"; or nothing.
std::string_view listNamedBy(Verb verb);

} // namespace workaday
