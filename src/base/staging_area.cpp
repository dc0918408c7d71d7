#include "base/staging_area.h"

#include "base/hash.h"
#include "base/utf8_path.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <mutex>
#include <random>
#include <thread>
#include <vector>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace workaday {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kBeginning = ".workaday-";
constexpr std::string_view kEnding = ".part";
/// A lock may not reach across a network, so nothing but its age says that another machine's file is dead.
constexpr std::chrono::days kLongestWrite(7);

/// A lock that all programs share while they have files in a folder, and that ends with its program. It is
/// on the folder since a film has more finished frames than a program may have open files.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder);
    FolderLock(const FolderLock&) = delete;
    ~FolderLock();

    /// Whether no other program had it when it was taken.
    bool wasFree() const { return wasFree_; }
    /// How the names of the files that it guards begin; empty if it could not be taken.
    const std::string& mark() const { return mark_; }

private:
    int folder_ = -1;
    bool wasFree_ = false;
    std::string mark_;
};

#ifdef _WIN32
FolderLock::FolderLock(const fs::path& /*folder*/) {}
FolderLock::~FolderLock() = default;
#else
FolderLock::FolderLock(const fs::path& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      wasFree_(flock(folder_, LOCK_EX | LOCK_NB) == 0) {
    // One of ours has it alone only for an instant, but another program could for ever.
    for (int tries = 1; flock(folder_, LOCK_SH | LOCK_NB) != 0; ++tries) {
        if (errno != EWOULDBLOCK || tries == 20)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    std::array<char, 256> machine{};
    gethostname(machine.data(), machine.size() - 1);
    mark_ = fmt::format("{}{:08x}-", kBeginning, static_cast<std::uint32_t>(hashName(machine.data())));
}

FolderLock::~FolderLock() {
    if (folder_ < 0)
        return;
    fsync(folder_); // so that the new names outlast a power cut
    close(folder_);
}
#endif

std::string nameOf(const fs::path& path) {
    return utf8Of(path.filename());
}

std::vector<fs::path> stagedFilesIn(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem); !problem && entry != fs::directory_iterator();
         entry.increment(problem))
        if (const std::string name = nameOf(*entry); name.starts_with(kBeginning) && name.ends_with(kEnding))
            found.push_back(*entry);
    return found;
}

bool isAbandoned(const fs::path& file, const FolderLock& lock) {
    if (!lock.mark().empty() && nameOf(file).starts_with(lock.mark()))
        return lock.wasFree();
    std::error_code problem;
    const fs::file_time_type written = fs::last_write_time(file, problem);
    return !problem && written < fs::file_time_type::clock::now() - kLongestWrite;
}

struct Area {
    std::unique_ptr<FolderLock> lock;
    std::size_t fileCount = 0;
};

std::mutex areasMutex;
std::map<fs::path, Area> areas;

} // namespace

fs::path reserveStagedPath(const fs::path& folder) {
    const std::scoped_lock guard(areasMutex);
    Area& area = areas[folder];
    if (!area.lock) {
        // Listed first: whoever is writing one of these has had the lock since before.
        const fs::path place = folder / ".";
        const std::vector<fs::path> found = stagedFilesIn(place);
        area.lock = std::make_unique<FolderLock>(place);
        for (const fs::path& file : found)
            if (std::error_code ignored; isAbandoned(file, *area.lock))
                fs::remove(file, ignored);
    }
    ++area.fileCount;
    std::random_device random;
    const std::string_view mark = area.lock->mark();
    return folder /
           fmt::format("{}{:08x}{:08x}{}", mark.empty() ? kBeginning : mark, random(), random(), kEnding);
}

void releaseStagedPath(const fs::path& path) {
    std::unique_ptr<FolderLock> last; // it waits for the disk, which other threads need not
    const std::scoped_lock guard(areasMutex);
    if (const auto area = areas.find(path.parent_path());
        area != areas.end() && --area->second.fileCount == 0) {
        last = std::move(area->second.lock);
        areas.erase(area);
    }
}

} // namespace workaday
