// What has happened in a run: events, inputs, bins and snapshots, within a memory budget.
#pragma once

#include "record/census.h"
#include "record/event_log.h"
#include "record/moment.h"

namespace workaday {

/// A value. A copy shares nearly all its memory with the original and is safe to read on another thread.
class Record {
public:
    Record(const People& start, std::size_t budgetBytes);

    /// The span that can be shown. Its start moves on as the record folds.
    Time start() const { return snapshots_.front()->time(); }
    Time end() const { return end_; }
    std::size_t bytes() const;

    /// Those from firstEvent() on can be read.
    const EventLog& events() const { return events_; }
    std::size_t firstEvent() const { return snapshots_.front()->eventCount(); }

    /// When live changes were made, from `from` up to `to`.
    std::vector<Time> inputTimesBetween(Time from, Time to) const;

    /// The bins that end after `from` and no later than `to`.
    std::vector<Bin> binsBetween(Time from, Time to) const;
    /// The bin that the time falls in, or null if it is not finished or has been folded away.
    const Bin* binAt(Time time) const;

    /// Times outside the record give its nearest end.
    Moment momentAt(Time time) const;
    /// The same, but holding one person only.
    Moment momentAt(Time time, PersonId person) const;

    /// Moves a moment of this run to another time: onward from where it is, or from a snapshot if one is
    /// nearer.
    void seek(Moment& moment, Time time) const;
    /// Moves a moment forward event by event, and adds to `applied` the events of the people it holds.
    void replay(Moment& moment, Time time, std::vector<Event>* applied = nullptr) const;

    /// Adds the events from the record's end up to `until`. `people` is the state after them.
    void append(std::span<const Event> events, Time until, const People& people);
    /// The input must fall at the record's end.
    void append(const Input& input) { inputs_.append(input); }
    void append(const Bin& bin) { bins_.append(bin); }

private:
    const Moment& snapshotFor(Time time) const;
    std::size_t binsEndingBy(Time time) const;
    bool isSnapshotDue() const;
    void foldOldest();

    std::size_t budgetBytes_;
    Time runStart_;
    Time end_;
    EventLog events_;
    SharedLog<Input, 1> inputs_;
    SharedLog<Bin, 144> bins_;
    /// In order of time, and never empty.
    std::vector<std::shared_ptr<const Moment>> snapshots_;
};

} // namespace workaday
