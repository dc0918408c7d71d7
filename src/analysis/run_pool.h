// Does many runs side by side, within the cores and the memory that they may have.
#pragma once

#include "base/progress.h"
#include "base/threads.h"

#include <chrono>
#include <cstdint>
#include <optional>

namespace workaday {

/// Three quarters of what this process could have.
std::uint64_t usualMemoryBudget();

struct Resources {
    int threads = coreCount();
    std::uint64_t memoryBytes = usualMemoryBudget();
};

struct PoolJob {
    /// It waits until this much of the budget is free. One that needs more than all of it runs alone.
    std::uint64_t bytes = 0;
    /// Its Progress stops it with something that is no std::exception, which it must let pass.
    std::function<void(const Progress&)> work;
};

/// Jobs are made and started in order, on other threads. Where fewer fit than there are threads, each gets
/// several. `progress` is called on this thread, some ten times a second. If it or a job throws, the rest are
/// stopped and that is thrown.
void runSideBySide(std::size_t count, const std::function<PoolJob(std::size_t index)>& jobAt,
                   const Resources& resources, const Progress& progress);

/// Guesses the time left from the pace since it was made.
class Countdown {
public:
    /// Nothing until there is a pace to go by.
    std::optional<double> secondsLeftAt(double share) const;

private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

} // namespace workaday
