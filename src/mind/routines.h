// A scenario's schedules with their names resolved and their scripts compiled. The timetable is one of them.
#pragma once

#include "scenario/program.h"

#include <bitset>

namespace workaday {

class Routines {
public:
    /// A span, a one-off or a line of the timetable.
    struct Entry {
        /// In its list of the scenario.
        std::uint8_t index = 0;
        /// Keys its dice, so that other entries can come and go.
        std::uint64_t key = 0;
        Duration start{};
        /// Of a span; or a one-off's stay where nothing else says.
        Duration length{};
        Duration spread{};
        std::bitset<kWeekdays.size()> days = std::bitset<kWeekdays.size()>().set();
        double chance = 1;
        /// A span with neither a program, an activity nor this is for idling.
        bool isFree = false;
        ActivityId activity;
        Program program;

        bool fallsOn(int day) const { return days[weekdayOf(day)]; }
    };
    struct Week {
        std::vector<Entry> spans;
        std::vector<OneOffId> oneOffs;
        bool areGapsFree = false;
    };

    /// The scenario must be valid.
    explicit Routines(const Scenario& scenario);

    /// With none, the timetable.
    const Week& weekOf(ScheduleId schedule) const { return schedule ? weeks_[schedule] : timetable_; }
    const Entry& oneOff(OneOffId id) const { return oneOffs_[id]; }

    /// An index into kWeekdays, for any day from −12 on.
    static std::size_t weekdayOf(int day) { return static_cast<std::size_t>(day + 13) % kWeekdays.size(); }

private:
    Week timetable_;
    IdVector<ScheduleId, Week> weeks_;
    IdVector<OneOffId, Entry> oneOffs_;
};

} // namespace workaday
