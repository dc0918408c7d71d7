// Writes files all or nothing: under a temporary name, which takes the real one only when all is well.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace workaday {

/// Unless it is committed it leaves nothing behind, and whatever was at its path stays as it was.
class StagedFile {
public:
    /// Throws InputError if the path cannot be written. The other functions throw std::runtime_error.
    explicit StagedFile(std::string utf8Path);
    StagedFile(const StagedFile&) = delete;
    ~StagedFile();

    /// For a library that must write the file itself.
    std::string stagedPath() const;
    void write(std::string_view bytes);
    /// Puts the bytes on the disk. Files that belong together are all closed before any is committed.
    void close();
    /// Closes it and gives it its name. It keeps a former file's permissions, and writes through a link.
    void commit();

private:
    std::string name_;
    std::filesystem::path target_;
    /// Empty once it is committed.
    std::filesystem::path staged_;
    std::FILE* file_ = nullptr;
};

/// Makes a folder and its parents as needed, and in the end removes those of them that are still empty.
class StagedFolder {
public:
    /// Throws InputError if the folder cannot be made.
    explicit StagedFolder(const std::string& utf8Path);
    StagedFolder(const StagedFolder&) = delete;
    ~StagedFolder() { removeIfEmpty(); }

    std::string pathOf(std::string_view fileName) const;

private:
    void removeIfEmpty() const;

    std::filesystem::path path_;
    /// Innermost first.
    std::vector<std::filesystem::path> made_;
};

} // namespace workaday
