// How the window speaks of an experiment's parameters and figures. All of it is plain text.
#pragma once

#include "analysis/sweep/estimate.h"
#include "analysis/sweep/experiment.h"

#include <QCoreApplication>

namespace workaday {

class SweepWords {
    Q_DECLARE_TR_FUNCTIONS(SweepWords)
public:
    /// "hunger › Growth", "city › Kind"
    static QString nameOf(const Key& key);
    /// "hunger › Growth, per hour"
    static QString titleOf(const Key& key);
    /// "0.25", "on", "timetable"
    static QString textOf(const Key& key, const Value& value);
    /// "hunger › Growth: 0.25; Head: needs"
    static QString describeValues(const Experiment& experiment, std::size_t combination);

    /// "Share of the day: sleep", "Median trip, minutes". One that is not known keeps its name.
    static QString figureTitle(const std::string& figure);
    /// "12.50 %" for a share, and nothing for NaN.
    static QString figureText(const std::string& figure, double value);
    /// "12.50 % to 13.10 %", or nothing if it has no interval.
    static QString intervalText(const std::string& figure, const Estimate& estimate);
    /// "+1.20 ± 0.30", and " points" after that for a share.
    static QString differenceText(const std::string& figure, const Estimate& difference);

    /// "about 3 min left"
    static QString timeLeft(double seconds);
};

} // namespace workaday
