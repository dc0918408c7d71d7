// One weekday of a schedule, as its strip shows it.
#pragma once

#include "scenario/parameter.h"

#include <QColor>
#include <QCoreApplication>

namespace workaday {

struct DaySheet {
    Q_DECLARE_TR_FUNCTIONS(DaySheet)
public:
    /// A span's bar, or a one-off's pin.
    struct Item {
        Key entry;
        /// Minutes from the day's 00:00. A bar can begin the day before, or end the day after.
        int from = 0;
        int to = 0;
        /// Not valid for free time.
        QColor colour;
        QString label;
        /// "08:00–16:30", or "12:00".
        QString time;
    };

    /// Monday is day 0.
    static DaySheet of(const Scenario& scenario, const std::string& schedule, int day);

    /// Each in the order of the clock. A span that wraps past midnight can have two bars.
    std::vector<Item> bars;
    std::vector<Item> pins;
    bool areGapsFree = false;
};

} // namespace workaday
