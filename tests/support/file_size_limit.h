// Stands in for a disk that fills: no file can grow past a size.
#pragma once

#include <sys/resource.h>

#include <csignal>

namespace workaday {

class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : formerHandler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &former_);
        const rlimit lowered{bytes, former_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &former_);
        std::signal(SIGXFSZ, formerHandler_);
    }

private:
    void (*formerHandler_)(int);
    rlimit former_{};
};

} // namespace workaday
