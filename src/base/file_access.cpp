#include "base/file_access.h"

#include "base/phrase.h"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace workaday {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::string cannotWrite(const std::string& name, std::error_code cause) {
    return say("{}: cannot be written: {}", name, cause.message());
}

std::FILE* openFile(const std::filesystem::path& path, std::string_view mode) {
#ifdef _WIN32
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
#else
    return std::fopen(path.c_str(), std::string(mode).c_str());
#endif
}

bool reachesDisk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0 || errno == EINVAL; // some file systems cannot be asked
#endif
}

} // namespace workaday
