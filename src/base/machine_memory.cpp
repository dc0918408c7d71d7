#include "base/machine_memory.h"

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace workaday {

std::optional<std::uint64_t> usableMemoryBytes() {
    std::vector<std::uint64_t> limits;
#if __has_include(<sys/resource.h>)
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0)
        limits.push_back(static_cast<std::uint64_t>(pages) *
                         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)));
    if (rlimit own{}; getrlimit(RLIMIT_AS, &own) == 0 && own.rlim_cur != RLIM_INFINITY)
        limits.push_back(own.rlim_cur);
#endif
    for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"})
        if (std::uint64_t bytes = 0; std::ifstream(path) >> bytes)
            limits.push_back(bytes);
    return limits.empty() ? std::nullopt : std::optional(std::ranges::min(limits));
}

std::optional<std::uint64_t> residentMemoryBytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;)
        if (std::uint64_t kibibytes = 0; word == "VmRSS:" && status >> kibibytes)
            return kibibytes << 10;
    return std::nullopt;
}

} // namespace workaday
