// Reads a run file's events and checkpoints as they are wanted, and keeps the latest few.
#pragma once

#include "record/archive.h"
#include "record/file/chronology.h"
#include "record/file/database.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace workaday {

class Record;

Row rowOf(const EventPage& page);
Row rowOf(std::size_t number, const Mark& mark, std::string data);
Row checkpointRowOf(const Record& record, std::size_t number);
/// Those of the minutes that begin in a span of the record.
std::vector<Row> reelRowsOf(const Record& record, Time from, Time to);
/// Throws Damage.
Mark markOf(const Row& row);

class FileArchive final : public Archive {
public:
    /// `pageStarts` has the first event of each page that is whole, in order,
    /// and `reelStarts` the time of each such reel.
    FileArchive(Database database, Chronology worlds, std::vector<std::int64_t> pageStarts = {},
                std::vector<std::int64_t> reelStarts = {})
        : database_(std::move(database)), worlds_(std::move(worlds)), pageStarts_(std::move(pageStarts)),
          reelStarts_(std::move(reelStarts)) {}

    std::shared_ptr<const EventPage> pageHolding(std::size_t event) const override;
    std::shared_ptr<const Checkpoint> checkpoint(std::size_t number,
                                                 const std::shared_ptr<const World>& world) const override;
    std::shared_ptr<const Reel> reelFrom(Time start) const override;
    std::size_t temporaryBytes() const override { return storedBytes_; }

    /// Adds a checkpoint of the record and the events and samples up to the next, to a temporary file.
    void store(const Record& record, std::size_t checkpoint);

private:
    mutable std::mutex mutex_;
    Database database_;
    Chronology worlds_;
    /// Asking SQLite for the nearest key instead could lead it into the part of a file that is missing.
    std::vector<std::int64_t> pageStarts_;
    std::vector<std::int64_t> reelStarts_;
    std::atomic<std::size_t> storedBytes_ = 0;
    /// The most lately read come first.
    mutable std::deque<std::shared_ptr<const EventPage>> pages_;
    mutable std::deque<std::pair<std::size_t, std::shared_ptr<const Checkpoint>>> checkpoints_;
    mutable std::deque<std::pair<Time, std::shared_ptr<const Reel>>> reels_;
};

} // namespace workaday
