// Files in one folder that appear together or not at all.
#pragma once

#include "base/staged_file.h"

#include <deque>

namespace workaday {

/// It throws as StagedFile does.
class FileSet {
public:
    explicit FileSet(const std::string& utf8Folder) : folder_(utf8Folder) {}

    std::string pathOf(std::string_view name) const { return folder_.pathOf(name); }
    StagedFile& add(std::string_view name) { return files_.emplace_back(pathOf(name)); }
    /// All are on the disk before any is renamed.
    void commit() {
        for (StagedFile& file : files_)
            file.close();
        for (StagedFile& file : files_)
            file.commit();
    }

private:
    StagedFolder folder_;
    std::deque<StagedFile> files_;
};

} // namespace workaday
