// Running totals of what the GUI thread spends on each part of a frame.
#pragma once

#include "base/cpu_time.h"

#include <array>
#include <cstddef>

namespace workaday {

enum class FramePart { Record, Crowd, Paths, City, Panels };

struct FrameLedger {
    /// Does the work, and charges its processor time to the part.
    template <typename Work>
    void charge(FramePart part, Work work) {
        const double before = threadCpuSeconds();
        work();
        seconds[static_cast<std::size_t>(part)] += threadCpuSeconds() - before;
    }

    double secondsOf(FramePart part) const { return seconds[static_cast<std::size_t>(part)]; }

    std::array<double, 5> seconds{};
    std::size_t frames = 0;
    std::size_t pathsFound = 0;

    // These are of the latest frame.
    std::size_t pathsWaiting = 0;
    std::size_t peopleDrawn = 0;
    std::size_t meshBytes = 0;
};

} // namespace workaday
