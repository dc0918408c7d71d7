#include "analysis/run_pool.h"

#include "base/machine_memory.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace workaday {
namespace {

using namespace std::chrono_literals;

struct Stopped {};

class Pool {
public:
    Pool(std::size_t count, const std::function<PoolJob(std::size_t)>& jobAt, const Resources& resources)
        : count_(count), jobAt_(jobAt), threads_(static_cast<std::uint64_t>(resources.threads)),
          budget_(std::max<std::uint64_t>(resources.memoryBytes, 1)), freeBytes_(budget_),
          lanes_(std::min<std::size_t>(count, threads_)) {}

    void run(const Progress& progress) {
        {
            std::vector<std::jthread> workers;
            try {
                for (Lane& lane : lanes_)
                    workers.emplace_back([this, &lane] { serve(lane); });
                while (!waitForEnd())
                    progress(shareDone());
            } catch (...) {
                fail();
            }
        }
        if (failure_)
            std::rethrow_exception(failure_);
    }

private:
    /// Written all through a run, so each has a cache line.
    struct alignas(64) Lane {
        std::atomic<double> share = 0;
    };

    bool waitForEnd() {
        std::unique_lock lock(mutex_);
        return ended_.wait_for(lock, 100ms, [&] { return isStopped_ || done_ == count_; });
    }

    double shareDone() {
        const std::scoped_lock lock(mutex_);
        auto done = static_cast<double>(done_);
        for (const Lane& lane : lanes_)
            done += lane.share;
        return done / static_cast<double>(count_);
    }

    void fail() {
        const std::scoped_lock lock(mutex_);
        if (!isStopped_.exchange(true))
            failure_ = std::current_exception();
        freed_.notify_all();
        ended_.notify_all();
    }

    /// False if it should stop instead. Jobs queue in turn, or small ones would keep a large one out.
    bool reserve(std::uint64_t bytes) {
        const std::scoped_lock turn(queue_);
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [&] { return isStopped_ || freeBytes_ >= bytes; });
        freeBytes_ -= isStopped_ ? 0 : bytes;
        return !isStopped_;
    }

    void release(std::uint64_t bytes, Lane& lane) {
        const std::scoped_lock lock(mutex_);
        freeBytes_ += bytes;
        lane.share = 0;
        freed_.notify_all();
        if (++done_ == count_)
            ended_.notify_all();
    }

    void serve(Lane& lane) {
        const Progress progress = [&](double share) {
            lane.share.store(share, std::memory_order_relaxed);
            if (isStopped_.load(std::memory_order_relaxed))
                throw Stopped();
        };
        try {
            for (std::size_t index = next_++; index < count_; index = next_++) {
                const PoolJob job = jobAt_(index);
                const std::uint64_t bytes = std::clamp<std::uint64_t>(job.bytes, 1, budget_);
                if (!reserve(bytes))
                    return;
                const std::uint64_t threads =
                    threads_ / std::min<std::uint64_t>(lanes_.size(), budget_ / bytes);
                if (threads > 1)
                    withThreads(static_cast<int>(threads), [&] { job.work(progress); });
                else
                    job.work(progress);
                release(bytes, lane);
            }
        } catch (...) {
            fail();
        }
    }

    const std::size_t count_;
    const std::function<PoolJob(std::size_t)>& jobAt_;
    const std::uint64_t threads_;
    const std::uint64_t budget_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> isStopped_ = false;
    std::mutex queue_;
    /// It guards all that follows.
    std::mutex mutex_;
    std::condition_variable freed_;
    std::condition_variable ended_;
    std::uint64_t freeBytes_;
    std::size_t done_ = 0;
    std::exception_ptr failure_;
    std::vector<Lane> lanes_;
};

} // namespace

std::uint64_t usualMemoryBudget() {
    constexpr std::uint64_t kIfUnknown = std::uint64_t{4} << 30;
    return usableMemoryBytes().value_or(kIfUnknown) / 4 * 3;
}

void runSideBySide(std::size_t count, const std::function<PoolJob(std::size_t)>& jobAt,
                   const Resources& resources, const Progress& progress) {
    Pool(count, jobAt, resources).run(progress);
}

std::optional<double> Countdown::secondsLeftAt(double share) const {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    if (share <= 0 || seconds < 0.5)
        return std::nullopt;
    return seconds * (1 / std::min(share, 1.0) - 1);
}

} // namespace workaday
