// Shares work among threads. Nothing else in the project sees oneTBB.
#pragma once

#include <cstddef>
#include <functional>

namespace workaday {

inline constexpr int kMostThreads = 256;

/// Those that the process may use.
int coreCount();

/// Does the work on this thread, and lets whatever it shares out have that many in all.
void withThreads(int count, const std::function<void()>& work);
/// How many the caller's work would be shared among: one, except within withThreads.
int threadCount();

/// Calls `work` with each index below the count, in any order and on any of those threads.
void shareOut(std::size_t count, const std::function<void(std::size_t index)>& work);

/// The same for stretches of the indexes. They are cut the same way on any number of threads, so sums over
/// them can be too: stretch n begins at n × kStretch.
inline constexpr std::size_t kStretch = 16'384;
void shareOutStretches(std::size_t count,
                       const std::function<void(std::size_t first, std::size_t end)>& work);

} // namespace workaday
