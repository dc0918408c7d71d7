// Stands in for a machine with less memory.
#pragma once

#include <sys/resource.h>

namespace workaday {

class MemoryLimit {
public:
    explicit MemoryLimit(rlim_t bytes) {
        getrlimit(RLIMIT_AS, &former_);
        const rlimit lowered{bytes, former_.rlim_max};
        setrlimit(RLIMIT_AS, &lowered);
    }
    MemoryLimit(const MemoryLimit&) = delete;
    ~MemoryLimit() { setrlimit(RLIMIT_AS, &former_); }

private:
    rlimit former_{};
};

} // namespace workaday
