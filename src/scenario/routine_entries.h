// The entries that routines are made of: scripts, and schedules with their spans and one-offs.
#pragma once

#include "scenario/entries.h"

namespace workaday {

inline constexpr std::size_t kMostScripts = 64;
inline constexpr std::size_t kMostSchedules = 24;
inline constexpr std::size_t kMostSpans = 128;
inline constexpr std::size_t kMostOneOffs = 128;

using ScriptId = Id<struct ScriptTag, std::uint8_t>;
using ScheduleId = Id<struct ScheduleTag, std::uint8_t>;
using SpanId = Id<struct SpanTag, std::uint8_t>;
using OneOffId = Id<struct OneOffTag, std::uint8_t>;

/// Day 1 is a Monday.
inline constexpr std::array<std::string_view, 7> kWeekdays{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};

/// Some of kWeekdays.
using DayList = std::vector<std::string>;

inline DayList everyDay() {
    return {kWeekdays.begin(), kWeekdays.end()};
}

struct Script {
    std::string name;
    /// See steps.h.
    std::vector<std::string> steps;

    bool operator==(const Script&) const = default;
};

enum class Gap { Idle, Needs };

struct Schedule {
    std::string name;
    Gap gaps = Gap::Idle;

    bool operator==(const Schedule&) const = default;
};

struct ScheduleSpan {
    std::string name;
    std::string schedule;
    Span hours{9, 17};
    DayList days = everyDay();
    double spread = 0;
    // The first of these that is set counts.
    bool isFree = false;
    std::string script;
    std::string activity;

    bool operator==(const ScheduleSpan&) const = default;
};

struct OneOff {
    std::string name;
    std::string schedule;
    double at = 12;
    double chance = 1;
    DayList days = everyDay();
    double spread = 0;
    // The first of these that is set counts.
    std::string script;
    std::string activity;
    double lasts = 30;

    bool operator==(const OneOff&) const = default;
};

} // namespace workaday
