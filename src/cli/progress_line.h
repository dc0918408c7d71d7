// Tells someone at a terminal how far a run has come.
#pragma once

#include "base/time.h"
#include "cli/console.h"

#include <fmt/core.h>

#include <ostream>

namespace workaday {

using WallClock = std::chrono::steady_clock;

inline double secondsSince(WallClock::time_point start) {
    return std::chrono::duration<double>(WallClock::now() - start).count();
}

/// One line on a terminal, rewritten a few times a second and wiped at the end.
class ProgressLine {
public:
    ProgressLine(const Console& console, int days) : console_(console), days_(days) {}
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (width_ > 0)
            console_.errors << '\r' << std::string(width_, ' ') << '\r' << std::flush;
    }

    void show(Time time) {
        if (!console_.isTerminal || time != floorTo(time, kHour) || secondsSince(lastShown_) < 0.2)
            return;
        const std::string line = fmt::format("Day {} of {}, {}", dayOf(time), days_, formatClock(time));
        console_.errors << '\r' << line << std::flush;
        width_ = line.size();
        lastShown_ = WallClock::now();
    }

private:
    const Console& console_;
    int days_;
    std::size_t width_ = 0;
    WallClock::time_point lastShown_ = WallClock::now();
};

} // namespace workaday
