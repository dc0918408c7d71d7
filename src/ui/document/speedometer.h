// Measures the speed at which the clock really runs.
#pragma once

#include "base/time.h"

#include <QElapsedTimer>

#include <optional>

namespace workaday {

class Speedometer {
public:
    void reset(Time now) {
        from_ = now;
        since_.start();
        reading_.reset();
    }

    void note(Time now) {
        if (since_.elapsed() < kMilliseconds)
            return;
        const double speed = countOf(now - from_, Duration(since_.elapsed()));
        reset(now);
        reading_ = speed;
    }

    /// Empty for the first seconds after a reset.
    std::optional<double> reading() const { return reading_; }

private:
    static constexpr qint64 kMilliseconds = 2000;

    Time from_;
    QElapsedTimer since_;
    std::optional<double> reading_;
};

} // namespace workaday
