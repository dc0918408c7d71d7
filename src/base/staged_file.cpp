#include "base/staged_file.h"

#include "base/error.h"
#include "base/file_access.h"
#include "base/phrase.h"
#include "base/staging_area.h"
#include "base/utf8_path.h"

#include <utility>

namespace workaday {
namespace {

namespace fs = std::filesystem;

/// Renaming would replace anything, so this refuses what writing in place would not have replaced.
void checkReplaceable(const fs::path& path, const std::string& name) {
    if (fs::is_directory(path))
        throw InputError(say("{}: this is a folder; name a file", name));
    if (!fs::is_regular_file(path))
        throw InputError(say("{}: this is not an ordinary file; name another", name));
    std::FILE* probe = openFile(path, "ab");
    if (!probe)
        throw InputError(cannotWrite(name, lastError()));
    std::fclose(probe);
}

} // namespace

StagedFile::StagedFile(std::string utf8Path) : name_(std::move(utf8Path)), target_(pathOf(name_)) {
    std::error_code problem;
    const fs::file_status former = fs::status(target_, problem);
    if (!fs::status_known(former))
        throw InputError(cannotWrite(name_, problem));
    if (fs::exists(former)) {
        checkReplaceable(target_, name_);
        target_ = fs::canonical(target_);
    }

    // Beside the target, since a rename is atomic only within one file system.
    staged_ = reserveStagedPath(target_.parent_path());
    file_ = openFile(staged_, "wbx");
    if (!file_) {
        problem = lastError();
        releaseStagedPath(staged_);
        throw InputError(cannotWrite(name_, problem));
    }
    if (fs::exists(former))
        fs::permissions(staged_, former.permissions(), problem);
}

StagedFile::~StagedFile() {
    if (file_)
        std::fclose(file_);
    if (std::error_code ignored; !staged_.empty()) {
        fs::remove(staged_, ignored);
        releaseStagedPath(staged_);
    }
}

std::string StagedFile::stagedPath() const {
    return utf8Of(staged_);
}

void StagedFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size())
        throw std::runtime_error(cannotWrite(name_, lastError()));
}

void StagedFile::close() {
    if (file_ &&
        (std::fflush(file_) != 0 || !reachesDisk(file_) || std::fclose(std::exchange(file_, nullptr)) != 0))
        throw std::runtime_error(cannotWrite(name_, lastError()));
}

void StagedFile::commit() {
    close();
    std::error_code problem;
    fs::rename(staged_, target_, problem);
    if (problem)
        throw std::runtime_error(cannotWrite(name_, problem));
    releaseStagedPath(std::exchange(staged_, {}));
}

StagedFolder::StagedFolder(const std::string& utf8Path) : path_(workaday::pathOf(utf8Path)) {
    std::error_code problem;
    if (path_.empty())
        throw InputError(say("the folder's name is empty; write . for the current folder"));
    if (fs::exists(path_, problem) && !fs::is_directory(path_, problem))
        throw InputError(say("{}: this is a file; name a folder", utf8Path));

    // One at a time, to know which of them were not there before.
    fs::path folder;
    for (const fs::path& part : path_) {
        folder /= part;
        if (fs::is_directory(folder, problem))
            continue;
        if (fs::create_directory(folder, problem))
            made_.insert(made_.begin(), folder);
        if (problem) {
            removeIfEmpty();
            throw InputError(say("{}: the folder cannot be made: {}", utf8Path,
                                 problem == std::errc::file_exists ? say("part of its path is a file")
                                                                   : problem.message()));
        }
    }
}

std::string StagedFolder::pathOf(std::string_view fileName) const {
    return utf8Of(path_ / workaday::pathOf(fileName));
}

void StagedFolder::removeIfEmpty() const {
    std::error_code ignored;
    for (const fs::path& folder : made_)
        fs::remove(folder, ignored);
}

} // namespace workaday
