#include "base/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>
#include <utility>

namespace workaday {
namespace {

thread_local int allowedThreads = 1;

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
        return tbb::parallel_for(std::size_t{0}, count, work);
    for (std::size_t index = 0; index < count; ++index)
        work(index);
}

void shareOutStretches(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
    shareOut((count + kStretch - 1) / kStretch, [&](std::size_t stretch) {
        work(stretch * kStretch, std::min(count, (stretch + 1) * kStretch));
    });
}

} // namespace workaday
