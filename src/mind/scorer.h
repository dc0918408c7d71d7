// Scores an option in the scenario's chosen way. Deciding, explaining and trying out all come here.
#pragma once

#include "mind/model.h"

#include <limits>

namespace workaday {

/// What a person brings to a decision.
struct Outlook {
    const Profile& profile;
    Time now;
    PerNeed<double> levels;
    PerTrait<double> traits;
};

/// An activity at a place, as that person sees it.
struct Prospect {
    ActivityId activity;
    Duration walk{};
    double metres = 0;
    /// Whether they are already doing it there, or heading there to do it.
    bool isCurrent = false;
    /// Since they last did it there, and anywhere. Infinite if they do not remember.
    double hoursSinceVisit = std::numeric_limits<double>::infinity();
    double hoursSinceActivity = std::numeric_limits<double>::infinity();
    /// Whether they are doing it, or heading to do it, at any place. `isCurrent` implies it.
    bool isUnderWay = false;
    /// For a seat, as the line now stands.
    Duration wait{};
};

/// A step of a score. Starting from 0, each is added to what came before or multiplies it.
struct Term {
    enum class Kind { Need, Consideration, Weight, Walk, Commitment, Habit, Wait };

    Kind kind{};
    bool multiplies = false;
    double value = 0;
    /// Of the need or the consideration.
    std::size_t index = 0;
    /// The need's level, or the consideration's input.
    double input = 0;
};

/// Appends the score's steps to `terms`, if it is given.
double score(const Model& model, const Outlook& outlook, const Prospect& prospect,
             std::vector<Term>* terms = nullptr);

/// Settles a tie, the lower first. Under the town's scorer, options go in the order of their needs.
std::size_t precedenceOf(const Model& model, const Outlook& outlook, const Prospect& prospect);

/// No walk or wait, and no memory of the place, could make a prospect that has neither score more than this.
double scoreCeiling(const Model& model, const Outlook& outlook, Prospect prospect);

/// An option must score more than this to be taken at all.
double scoreFloor(const Model& model);

/// The activities that a need past its threshold calls for, or that are under way and not yet finished.
ActivitySet activitiesOnOffer(const Model& model, const Outlook& outlook, ActivityId underWay);

} // namespace workaday
