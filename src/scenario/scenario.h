// What the user authors, as a plain value. Its declaration gives each field its key, unit, range and help.
#pragma once

#include "scenario/entries.h"

#include <cstdint>
#include <string_view>

namespace workaday {

inline constexpr int kScenarioFormat = 1;

/// What figures call walking and doing nothing, so no activity can have these names.
inline constexpr std::string_view kTravelName = "travel";
inline constexpr std::string_view kIdleName = "idle";

enum class CityKind { Grid };
enum class HeadKind { Needs, Timetable, Random };
enum class ScorerKind { Town, Considerations, Deltas };

// These take their defaults from `town`.

struct CitySettings {
    CityKind kind{};
    int blocks{};
    double blockSize{};
    double pavementWidth{};
    double roadWidth{};
    double avenueWidth{};
    int avenueEvery{};
    double centreReach{};
    double ringReach{};
    double splitTowers{};
    bool operator==(const CitySettings&) const = default;
};

struct PeopleSettings {
    int count{};
    HeadKind head{};
    double walkSpeed{};
    double walkSpeedSpread{};
    double growthSpread{};
    double avoidance{};
    int memory{};
    bool operator==(const PeopleSettings&) const = default;
};

struct NeedsHeadSettings {
    ScorerKind scorer{};
    double walkCost{};
    double deltaHours{};
    double distanceScale{};
    double commitment{};
    double habit{};
    double habitLasts{};
    int chooseAmong{};
    double satisfied{};
    int nearest{};
    double thinkEvery{};
    double thinkSpread{};
    bool operator==(const NeedsHeadSettings&) const = default;
};

struct RandomHeadSettings {
    double idleChance{};
    Span stay;
    bool operator==(const RandomHeadSettings&) const = default;
};

struct Scenario {
    std::string description;
    std::int64_t seed{};
    double startHour{};
    int recordBudgetMiB{};
    int diskBudgetMiB{};
    CitySettings city;
    PeopleSettings people;
    NeedsHeadSettings needsHead;
    RandomHeadSettings randomHead;
    IdVector<NeedId, Need> needs;
    IdVector<ActivityId, Activity> activities;
    IdVector<PlaceKindId, PlaceKind> placeKinds;
    IdVector<GroupId, Group> groups;
    IdVector<TraitId, Trait> traits;
    IdVector<ConsiderationId, Consideration> considerations;
    IdVector<AppointmentId, Appointment> timetable;
    bool operator==(const Scenario&) const = default;
};

/// The entry with that name, or none.
template <typename IdType, typename Entry>
IdType findNamed(const IdVector<IdType, Entry>& entries, std::string_view name) {
    for (const IdType id : entries.ids())
        if (entries[id].name == name)
            return id;
    return {};
}

} // namespace workaday
