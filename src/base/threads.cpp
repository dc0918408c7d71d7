#include "base/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <memory>
#include <optional>
#include <utility>

#ifdef WORKADAY_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>

/// Excuses the C library calls that oneTBB's library makes itself, and nothing in the work that it runs.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libtbb.so\n";
}
#endif

namespace workaday {
namespace {

thread_local int allowedThreads = 1;

#ifdef WORKADAY_THREAD_SANITIZER
/// Tells the sanitizer of the fork and the join, and of no order among the calls.
void forkAndJoin(std::size_t count, const std::function<void(std::size_t)>& work) {
    char fork = 0;
    char join = 0;
    const auto call = [&](std::size_t index) {
        __tsan_acquire(&fork);
        const std::unique_ptr<void, decltype(&__tsan_release)> releases(&join, __tsan_release);
        work(index);
    };
    const std::unique_ptr<void, decltype(&__tsan_acquire)> acquires(&join, __tsan_acquire);
    __tsan_release(&fork);
    tbb::parallel_for(std::size_t{0}, count, call);
}
#else
void forkAndJoin(std::size_t count, const std::function<void(std::size_t)>& work) {
    tbb::parallel_for(std::size_t{0}, count, work);
}
#endif

} // namespace

int coreCount() {
    return tbb::info::default_concurrency();
}

void withThreads(int count, const std::function<void()>& work) {
    std::optional<tbb::global_control> moreThanCores;
    if (count > coreCount())
        moreThanCores.emplace(tbb::global_control::max_allowed_parallelism, count);
    tbb::task_arena(count).execute([&] {
        const auto restore = [](const int* former) { allowedThreads = *former; };
        const int former = std::exchange(allowedThreads, count);
        const std::unique_ptr<const int, decltype(restore)> guard(&former, restore);
        work();
    });
}

int threadCount() {
    return allowedThreads;
}

void shareOut(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count > 1 && allowedThreads > 1)
        return forkAndJoin(count, work);
    for (std::size_t index = 0; index < count; ++index)
        work(index);
}

void shareOutStretches(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
    shareOut((count + kStretch - 1) / kStretch, [&](std::size_t stretch) {
        work(stretch * kStretch, std::min(count, (stretch + 1) * kStretch));
    });
}

} // namespace workaday
