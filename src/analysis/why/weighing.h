// A decision of the needs head with all its options kept, so that it can be made again with something
// changed.
#pragma once

#include "mind/needs_head.h"

namespace workaday {

/// A value to alter. It refers to the person.
struct Weighing {
    /// Every activity at every place that they would weigh, whether or not it is on offer.
    Weighing(const Person& who, Spot spot);

    ActivitySet onOffer() const;
    double scoreOf(const Intention& candidate, std::vector<Term>* terms = nullptr) const;
    Shortlist shortlist() const;
    Intention winner() const { return NeedsHead::chooseFrom(shortlist(), person); }

    const Person& person;
    Outlook outlook;
    /// In the order in which the head comes to them.
    std::vector<Intention> candidates;
};

/// The smallest changes of one need or one walk that lead to another winner, as sentences.
std::vector<std::string> whatIfsOf(const Weighing& weighing);

} // namespace workaday
