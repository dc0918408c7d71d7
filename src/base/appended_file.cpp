#include "base/appended_file.h"

#include "base/error.h"
#include "base/file_access.h"
#include "base/utf8_path.h"

#include <cerrno>

#ifndef _WIN32
#include <sys/file.h>
#endif

namespace workaday {

AppendedFile::AppendedFile(std::string utf8Path)
    : name_(std::move(utf8Path)),
      file_(openFile(pathOf(name_), "ab"), [](std::FILE* file) { return std::fclose(file); }) {
    if (!file_)
        throw InputError(cannotWrite(name_, lastError()));
}

bool AppendedFile::tryToHold() {
#ifdef _WIN32
    return true;
#else
    return flock(fileno(file_.get()), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#endif
}

void AppendedFile::clear() {
    std::error_code problem;
    std::filesystem::resize_file(pathOf(name_), 0, problem);
    if (problem)
        throw std::runtime_error(cannotWrite(name_, problem));
}

void AppendedFile::append(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0)
        throw std::runtime_error(cannotWrite(name_, lastError()));
}

} // namespace workaday
