// Times work by the wall clock, for the benchmarks.
#pragma once

#include <chrono>

namespace workaday {

template <typename Work>
double millisecondsOf(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

} // namespace workaday
