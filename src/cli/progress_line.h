// Tells someone at a terminal how far the work has come.
#pragma once

#include "base/time.h"
#include "cli/console.h"

#include <fmt/core.h>

#include <optional>
#include <ostream>

namespace workaday {

using WallClock = std::chrono::steady_clock;

inline double secondsSince(WallClock::time_point start) {
    return std::chrono::duration<double>(WallClock::now() - start).count();
}

/// ", about 4 min left", or nothing.
inline std::string describeTimeLeft(std::optional<double> seconds) {
    if (!seconds)
        return {};
    return *seconds < 90     ? fmt::format(", about {:.0f} s left", *seconds)
           : *seconds < 5400 ? fmt::format(", about {:.0f} min left", *seconds / 60)
                             : fmt::format(", about {:.1f} h left", *seconds / 3600);
}

/// One line on a terminal, rewritten a few times a second and wiped at the end.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (width_ > 0)
            console_.errors << '\r' << std::string(width_, ' ') << '\r' << std::flush;
    }

    bool isDue() const { return console_.isTerminal && secondsSince(lastShown_) >= 0.2; }

    void show(const std::string& line) {
        width_ = std::max(width_, line.size());
        console_.errors << fmt::format("\r{:<{}}", line, width_) << std::flush;
        lastShown_ = WallClock::now();
    }

private:
    const Console& console_;
    std::size_t width_ = 0;
    WallClock::time_point lastShown_ = WallClock::now();
};

} // namespace workaday
