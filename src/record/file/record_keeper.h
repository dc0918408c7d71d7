// Holds a growing record within its budgets: first by spilling to temporary files, and then by folding.
#pragma once

#include "record/record.h"

namespace workaday {

class FileArchive;

struct Budget {
    std::size_t memoryBytes = 0;
    std::size_t diskBytes = 0;

    static Budget of(const Scenario& scenario) {
        return {static_cast<std::size_t>(scenario.recordBudgetMiB) << 20,
                static_cast<std::size_t>(scenario.diskBudgetMiB) << 20};
    }
};

class RecordKeeper {
public:
    explicit RecordKeeper(Budget budget) : budget_(budget) {}

    /// The last stretch between two checkpoints always stays in memory, so that there is some past to show.
    void trim(Record& record);

private:
    bool spillOldest(Record& record);

    Budget budget_;
    /// Files are never cut. Each takes a part of the budget, and goes when no record refers to it any more.
    std::shared_ptr<FileArchive> volume_;
};

} // namespace workaday
