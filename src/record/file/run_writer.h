// Writes a record to a run file, at once or as it grows.
#pragma once

#include "base/progress.h"
#include "record/file/database.h"
#include "record/plan.h"
#include "record/record.h"

namespace workaday {

/// Throws InputError if the path cannot be written, and std::runtime_error if writing fails. Either way, and
/// if `progress` throws, what was at the path stays as it was.
void saveRun(const Record& record, const std::string& utf8Path, const Progress& progress = {},
             const Sequel& sequel = {});

/// From its start on, the file at the path opens up to the last checkpoint that has been written.
class RunWriter {
public:
    /// Replaces the file with what the record holds so far. Throws as saveRun does.
    RunWriter(const Record& record, const std::string& utf8Path);

    /// Adds what has become final in the record. Call it after each step, before any of that can be folded
    /// away.
    void catchUp(const Record& record);
    /// Adds the rest, and marks the file as whole.
    void finish(const Record& record, const Sequel& sequel = {});

private:
    friend void saveRun(const Record&, const std::string&, const Progress&, const Sequel&);

    explicit RunWriter(const Record& record);

    /// With no ending, it is left to be added to.
    void create(const Record& record, const std::string& utf8Path, const Sequel* ending,
                const Progress& progress);
    void writeUpTo(const Record& record, const Mark& mark);
    void writeRevision(const World& world);
    void writeEventsBefore(const Record& record, std::size_t end);
    void writeCheckpoints(const Record& record, const Progress& progress);
    void writeEnding(const Record& record, const Sequel& sequel);

    std::optional<Database> database_;
    // The latest that have been written.
    std::shared_ptr<const City> city_;
    std::shared_ptr<const Population> population_;
    // The first of each that has not been written.
    std::size_t checkpoint_;
    std::size_t event_;
    std::size_t scenario_;
    Time binsFrom_;
    Time reelsFrom_;
};

} // namespace workaday
