// What has happened in a run: events, inputs, bins and checkpoints.
#pragma once

#include "record/census.h"
#include "record/event_log.h"
#include "record/moment.h"
#include "record/reel_log.h"

namespace workaday {

/// A value. A copy shares nearly all its memory with the original, and is what another thread should read.
/// Reading a part that is in an archive can throw std::runtime_error.
class Record {
public:
    /// What a file holds of a run.
    struct Archived {
        std::shared_ptr<const Archive> archive;
        std::size_t firstCheckpoint = 0;
        std::vector<Mark> marks;
        Mark end;
        /// In force at the first mark.
        std::shared_ptr<const World> world;
        std::vector<Input> inputs;
        std::vector<Bin> bins;
    };

    /// `start` is the state at the start of the run.
    explicit Record(Checkpoint start);
    explicit Record(const Archived& archived);

    /// The span that can be shown. Its start moves on as the record folds.
    Time start() const { return marks_[firstCheckpoint_].time; }
    Time end() const { return end_; }
    Mark endMark() const { return {end_, events_.end(), inputs_.end(), hash_}; }
    bool hasFolded() const { return firstCheckpoint_ > 0; }
    /// In memory, and in temporary files.
    std::size_t bytes() const;
    std::size_t spilledBytes() const;
    /// The part in memory that cannot be spilled: bins, marks and inputs.
    std::size_t ledgerBytes() const { return bins_.bytes() + marks_.bytes() + inputBytes_; }

    /// Those from firstEvent() on can be read.
    const EventLog& events() const { return events_; }
    std::size_t firstEvent() const { return marks_[firstCheckpoint_].eventCount; }

    /// Those from the first checkpoint's count on can be read.
    const Input& input(std::size_t number) const { return inputs_[number]; }
    /// The world that is in force after that many inputs.
    const std::shared_ptr<const World>& worldAfter(std::size_t inputCount) const;
    const std::shared_ptr<const World>& latestWorld() const { return worldAfter(inputs_.end()); }
    const std::shared_ptr<const World>& worldAt(Time time) const;
    /// When live changes were made, from `from` up to `to`.
    std::vector<Time> inputTimesBetween(Time from, Time to) const;

    /// The bins that end after `from` and no later than `to`.
    std::vector<Bin> binsBetween(Time from, Time to) const;
    /// The bin that the time falls in, or null if it is not finished or has been folded away.
    const Bin* binAt(Time time) const;

    /// Checkpoints are numbered from 0 at the start of the run, and fall on the ends of bins.
    std::size_t firstCheckpoint() const { return firstCheckpoint_; }
    std::size_t lastCheckpoint() const { return marks_.end() - 1; }
    /// The last one at or before the time, or else the first.
    std::size_t checkpointBefore(Time time) const;
    const Mark& markOf(std::size_t checkpoint) const { return marks_[checkpoint]; }
    std::shared_ptr<const Checkpoint> checkpoint(std::size_t number) const;

    /// The samples of the minute that the time falls in, as far as the record goes. Null if there are none.
    std::shared_ptr<const Reel> reelAt(Time time) const;
    /// The latest sample of each vehicle on the road, in the order of their numbers, and on the roads of the
    /// world at that time.
    std::vector<Sample> vehiclesAt(Time time) const;

    /// Times outside the record give its nearest end.
    Moment momentAt(Time time) const;
    /// The same, but holding one person only.
    Moment momentAt(Time time, PersonId person) const;

    /// Moves a moment of this run to another time, in the cheaper of the two ways.
    void seek(Moment& moment, Time time) const;
    struct Way {
        /// From where the moment is, or else from a checkpoint.
        bool isOnward = false;
        /// About as much work as replaying this many events.
        std::size_t cost = 0;
    };
    Way wayOfSeeking(const Moment& moment, Time time) const;
    /// Moves a moment forward event by event, and adds to `applied` the events of the people it holds.
    void replay(Moment& moment, Time time, std::vector<Event>* applied = nullptr) const;

    /// Adds the events from the record's end up to `until`. `hash` covers them.
    void append(std::span<const Event> events, Time until, std::uint64_t hash);
    // These must fall at the record's end.
    /// In a city with roads, after each window's events.
    void append(std::span<const Sample> samples) { reels_.append(samples, end_); }
    void append(const Input& input);
    void append(const Bin& bin) { bins_.append(bin); }
    void append(Checkpoint checkpoint);
    bool isCheckpointDue() const;

    /// The first checkpoint that is in memory, with the events that follow it.
    std::size_t firstInMemory() const { return marks_.end() - inMemory_.size(); }
    /// That checkpoint and the events up to the next, which must exist, are in the archive from now on.
    void shelveOldest(const std::shared_ptr<const Archive>& archive);
    /// The second checkpoint is the first with the events between them folded in, so it takes its place.
    void foldOldest();
    /// Forgets all that came after the checkpoint.
    void rewindTo(std::size_t checkpoint);

private:
    std::size_t binsEndingBy(Time time) const;
    std::size_t inputsBy(Time time) const;
    std::size_t roughEventsBefore(Time time) const;
    void replayEvents(Moment& moment, Time limit, std::vector<Event>* applied) const;

    Time runStart_;
    Time end_;
    std::uint64_t hash_ = 0;
    EventLog events_;
    SharedLog<Bin, 144> bins_;
    /// From the first checkpoint in memory on.
    ReelLog reels_;

    std::shared_ptr<const World> firstWorld_;
    SharedLog<Input, 1> inputs_;
    std::size_t inputBytes_ = 0;

    SharedLog<Mark, 64> marks_;
    std::size_t firstCheckpoint_ = 0;
    Shelves shelves_;
    /// The latest checkpoints.
    std::vector<std::shared_ptr<const Checkpoint>> inMemory_;
};

} // namespace workaday
