// A file that one process at a time adds to, and that keeps what was added if the process is killed.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace workaday {

class AppendedFile {
public:
    /// Makes the file if there is none. Throws InputError if it cannot be written.
    explicit AppendedFile(std::string utf8Path);

    /// False if another holds it. It is held until this is destroyed, on file systems that have locks.
    bool tryToHold();
    /// These throw std::runtime_error.
    void clear();
    void append(std::string_view bytes);

private:
    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace workaday
