// The head that scores what is on offer for each need, and takes the best or draws among the best few.
#pragma once

#include "mind/shortlist.h"

namespace workaday {

class NeedsHead final : public Head {
public:
    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override;
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time pending) const override;
    void foresee(const Person& person, Time limit, std::vector<Time>& thoughts) const override;

    // The steps of a decision, which an explanation takes too.
    /// Whether they are doing it at a place that is open. Nobody leaves to do the same somewhere else.
    static bool staysFor(const Person& person, ActivityId activity);
    /// The places that someone at that spot weighs for an activity that they do not stay for.
    static Destinations placesFor(const Person& person, ActivityId activity, Spot spot);
    static Shortlist emptyShortlist(const Person& person);
    static bool drawsFrom(const Shortlist& shortlist, const Person& person);
    static Intention chooseFrom(const Shortlist& shortlist, const Person& person);
};

} // namespace workaday
