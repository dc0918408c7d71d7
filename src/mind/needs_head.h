// The head that scores what each need has on offer, and takes the best.
#pragma once

#include "mind/head.h"

namespace workaday {

class NeedsHead final : public Head {
public:
    explicit NeedsHead(const NeedsHeadSettings& settings) : settings_(settings) {}

    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override;
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time pending) const override;

    /// `isCurrent` is whether the person is already at, or heading for, that activity and place.
    double score(double level, Duration walk, bool isCurrent) const;

private:
    bool isOnOffer(const Person& person, NeedId need, double level) const;
    Time timeOfSatisfaction(const Person& person, Time latest) const;

    NeedsHeadSettings settings_;
};

} // namespace workaday
