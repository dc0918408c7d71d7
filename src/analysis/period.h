// A stretch of a record to sum up, and the one walk through it that all such sums take.
#pragma once

#include "base/progress.h"
#include "record/record.h"

namespace workaday {

struct Period {
    Time from;
    Time to;

    Duration length() const { return to - from; }
    bool isEmpty() const { return to <= from; }
    Period within(Period other) const { return {std::max(from, other.from), std::min(to, other.to)}; }
    bool operator==(const Period&) const = default;
};

/// All that it holds in whole bins.
Period periodOf(const Record& record);

/// One of the pieces of that length that the whole is cut into, counting back from its end: the one that
/// holds the time. So it stays the same while a playhead moves within it.
Period pieceHolding(Period whole, Duration length, Time time);

/// The number of the first event that the record holds at or after the time, or else the end of its events.
std::size_t firstEventFrom(const Record& record, Time time);

/// Someone's leg, with what their situation does not say of it.
struct Stint {
    Situation situation;
    /// Where a walk leads: to their car, or to the trip's place.
    PlaceId walkGoal;
    /// Out of the city until a rule lets them in, and not moved out.
    bool isOutside = false;
};

/// Hears what happens in a period.
class PeriodVisitor {
public:
    virtual ~PeriodVisitor() = default;

    /// The world that the legs and trips from now on are in: at the start, and when the city is edited.
    virtual void enter(const World& /*world*/) {}
    /// Each leg of each person, with the part of it that lies in the period. A person's come in order.
    virtual void leg(PersonId person, const Stint& stint, Period part) = 0;
    /// Each trip that begins in the period.
    virtual void departure(const Event& event) = 0;
    /// At the middle of each of the period's equal slices.
    virtual void sample(const Moment& moment, std::size_t slice) = 0;
};

/// How many slices a period is sampled in: one for each five minutes, up to a limit.
std::size_t sliceCountOf(Period period);
Period sliceOf(Period period, std::size_t slice);

/// The period must lie within the record, and not be empty.
void visitPeriod(const Record& record, Period period, PeriodVisitor& visitor, const Progress& progress);

} // namespace workaday
