// The file of --record, which is written as the run goes on.
#pragma once

#include "record/file/run_writer.h"

namespace workaday {

/// A run that is already at the path stays there until the new one is complete. Meanwhile the new one is
/// beside it as NAME.unfinished.workaday, where a kill leaves it to be resumed.
class Recording {
public:
    /// `resumedPath` is the file that the record came from, if any. Throws as saveRun does.
    Recording(const Record& record, const std::string& utf8Path, const std::string& resumedPath);

    RunWriter& writer() { return *writer_; }
    /// Gives the finished run its name.
    void commit();
    /// Says which file holds what, if the run stops at that time.
    std::string whereabouts(Time end) const;
    /// The same, if it has failed.
    std::string whereabouts() const;

private:
    std::string withFormer(const std::string& words) const;

    std::string path_;
    std::string writtenPath_;
    std::optional<RunWriter> writer_;
};

} // namespace workaday
