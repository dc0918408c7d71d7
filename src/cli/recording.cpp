#include "cli/recording.h"

#include "base/error.h"
#include "base/file_access.h"
#include "base/phrase.h"
#include "base/staged_file.h"
#include "base/utf8_path.h"
#include "record/file/run_reader.h"

namespace workaday {
namespace {

namespace fs = std::filesystem;

/// Throws if it holds something else.
bool holdsRun(const std::string& path) {
    std::error_code missing;
    if (const auto size = fs::file_size(pathOf(path), missing); missing || size == 0)
        return false;
    if (!isRunFile(path))
        throw InputError(
            say("--record: {} is not a saved run, and would be lost; name another file, ending in {}", path,
                kRunSuffix));
    return true;
}

/// Beside the file itself, since a rename cannot follow a link to another file system.
std::string unfinishedPathOf(const std::string& path) {
    fs::path file = fs::is_symlink(pathOf(path)) ? fs::canonical(pathOf(path)) : pathOf(path);
    return fmt::format("{}.unfinished{}", utf8Of(file.replace_extension()), kRunSuffix);
}

} // namespace

Recording::Recording(const Record& record, const std::string& utf8Path, const std::string& resumedPath)
    : path_(utf8Path), writtenPath_(utf8Path) {
    // A run that goes on in its own file starts with all that the file had.
    if (std::error_code none; holdsRun(path_) && !fs::equivalent(pathOf(path_), pathOf(resumedPath), none)) {
        const StagedFile refusesAtOnceWhatCannotBeWritten(path_);
        writtenPath_ = unfinishedPathOf(path_);
        holdsRun(writtenPath_);
    }
    writer_.emplace(record, writtenPath_);
    if (std::error_code ignored; writtenPath_ != path_)
        fs::permissions(pathOf(writtenPath_), fs::status(pathOf(path_), ignored).permissions(), ignored);
}

void Recording::commit() {
    writer_.reset();
    if (writtenPath_ == path_)
        return;
    std::FILE* written = openFile(pathOf(writtenPath_), "r+b");
    std::error_code problem = written && reachesDisk(written) ? std::error_code() : lastError();
    if (written)
        std::fclose(written);
    fs::path target = problem ? fs::path() : fs::weakly_canonical(pathOf(path_), problem);
    if (!problem)
        fs::rename(pathOf(writtenPath_), target, problem);
    if (problem)
        throw std::runtime_error(cannotWrite(path_, problem));
    // SQLite would take the journal of a run that was killed at this path for the new file's.
    fs::remove(target += "-journal", problem);
}

std::string Recording::whereabouts(Time end) const {
    return withFormer(say("{} holds the run up to \"{}\"", writtenPath_, formatTime(end)));
}

std::string Recording::whereabouts() const {
    return withFormer(say("what could be written of the run went to {}", writtenPath_));
}

std::string Recording::withFormer(const std::string& words) const {
    return writtenPath_ == path_ ? words : say("{}, and {} is as it was", words, path_);
}

} // namespace workaday
