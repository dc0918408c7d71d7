#include "record/file/record_keeper.h"

#include "record/file/file_archive.h"

namespace workaday {
namespace {

constexpr std::size_t kVolumes = 8;

} // namespace

void RecordKeeper::trim(Record& record) {
    while (record.bytes() > budget_.memoryBytes && record.firstCheckpoint() + 1 < record.lastCheckpoint()) {
        const bool canSpill = record.firstInMemory() + 1 < record.lastCheckpoint();
        // In a large city the last stretch alone can pass the budget, and no folding would help that.
        if (!canSpill && record.ledgerBytes() <= budget_.memoryBytes)
            break;
        if (canSpill && spillOldest(record))
            continue;
        record.foldOldest();
        volume_.reset(); // it would miss the inputs of a stretch that is never spilled
    }
    while (record.spilledBytes() > budget_.diskBytes)
        record.foldOldest();
}

bool RecordKeeper::spillOldest(Record& record) {
    if (budget_.diskBytes == 0)
        return false;
    try {
        if (!volume_ || volume_->temporaryBytes() >= budget_.diskBytes / kVolumes)
            volume_ = std::make_shared<FileArchive>(
                Database::create({}, "the temporary file"),
                Chronology(record.worldAfter(record.markOf(record.firstInMemory()).inputCount)));
        volume_->store(record, record.firstInMemory());
    } catch (const std::runtime_error&) {
        // The disk is full. The run matters more than its distant past, so it makes do with less.
        budget_.diskBytes = record.spilledBytes() / 2;
        volume_.reset();
        return false;
    }
    record.shelveOldest(volume_);
    return true;
}

} // namespace workaday
