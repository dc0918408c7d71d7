// What an export is fed, whether the run is being simulated, is in a record, or is read from a file.
#pragma once

#include "exchange/people_sample.h"
#include "record/moment.h"

#include <span>

namespace workaday {

/// How things stand before the first event that is fed.
struct Outset {
    /// Everyone idle at home, at the start of the run.
    explicit Outset(const std::shared_ptr<const World>& start);
    explicit Outset(const Moment& moment);

    std::shared_ptr<const World> world;
    Time time;
    IdVector<PersonId, Situation> situations;
    /// Out of the city until a rule lets them in.
    std::vector<bool> areOutside;
    /// Those whom the export is about.
    PeopleSample sample;
};

/// What it writes depends on the events alone, not on how they are divided between calls.
class EventSink {
public:
    virtual ~EventSink() = default;

    virtual void begin(const Outset& outset) = 0;
    /// The next events, in the run's order.
    virtual void add(std::span<const Event> events) = 0;
    /// The events from now on are in its world.
    virtual void change(const Input& /*input*/) {}
    /// Every event before this time has been added.
    virtual void end(Time time) = 0;
};

} // namespace workaday
