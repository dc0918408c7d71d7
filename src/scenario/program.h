// A script made ready to follow: its names resolved, its calls written out, and each visit's steps joined.
#pragma once

#include "scenario/scenario.h"
#include "scenario/steps.h"

namespace workaday {

/// Which step of which script. It has no script if it was written by nobody.
struct StepRef {
    ScriptId script;
    std::uint8_t index = 0;

    bool operator==(const StepRef&) const = default;
};

/// What a person's place in a script points at.
struct Task {
    enum class Kind : std::uint8_t { Remember, Answer, Visit, Pay, Mend, Repeat, Pick };
    /// After the first, in the order of kRemembered.
    enum class Where : std::uint8_t { Here, Home, Job, Target, Gate };

    Kind kind{};
    /// None for what the place chiefly offers.
    ActivityId activity;
    PlaceKindId picked;

    Where where = Where::Here;
    bool reserves = false;
    bool queues = false;
    /// If not, they only go to the door.
    bool stays = false;
    std::optional<Span> minutes;
    std::optional<double> amount;
    /// The task that a repeat goes back to, or the one that chose the target of a visit.
    std::optional<std::uint8_t> back;

    /// The step that it is, and for a visit those that it is at while on the way and while in a line.
    StepRef step;
    StepRef goStep;
    StepRef queueStep;

    bool operator==(const Task&) const = default;
};

using Program = std::vector<Task>;

inline constexpr std::size_t kMostTasks = 200;

/// Throws InputError for the first step that is wrong, in it or in a script that it runs.
Program compile(const Scenario& scenario, ScriptId script);

/// What a one-off with an activity and no script stands for.
Program errandFor(ActivityId activity);

} // namespace workaday
