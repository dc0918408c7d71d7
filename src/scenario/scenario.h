// What the user authors, as a plain value. parameters.cpp gives each field its key, unit, range and help.
#pragma once

#include "base/id.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace workaday {

inline constexpr int kScenarioFormat = 1;
inline constexpr std::size_t kMostNeeds = 16;
inline constexpr std::size_t kMostActivities = 16;
inline constexpr std::size_t kMostPlaceKinds = 32;
inline constexpr std::size_t kMostAppointments = 96;

/// What figures call walking and doing nothing, so no activity can have these names.
inline constexpr std::string_view kTravelName = "travel";
inline constexpr std::string_view kIdleName = "idle";

struct Span {
    double from = 0;
    double to = 0;
    bool operator==(const Span&) const = default;
};

enum class CityKind { Grid };
enum class HeadKind { Needs, Timetable, Random };
enum class PlaceRole { Public, Home, Workplace };
enum class PlaceForm { House, Shop, Tower, Park, Waterfront };

// The four kinds of named entry. Their initial values are what a newly added entry starts with.

struct Need {
    std::string name;
    bool enabled = true;
    std::string activity;
    double growth = 0.05;
    double threshold = 0.6;
    double relief = 0.5;
    Span hours{0, 24};
    double bodyClock = 0;
    Span start{0, 0.7};
    bool operator==(const Need&) const = default;
};

struct Activity {
    std::string name;
    std::string colour;
    std::string verb;
    std::string ongoing;
    bool asleep = false;
    bool operator==(const Activity&) const = default;
};

struct PlaceKind {
    std::string name;
    std::string activity;
    PlaceRole role = PlaceRole::Public;
    PlaceForm form = PlaceForm::Shop;
    Span height{3, 6};
    double centre = 0;
    double ring = 0;
    double outskirts = 0;
    double riverside = 0;
    std::vector<std::string> names;
    bool operator==(const PlaceKind&) const = default;

    bool isBuilt() const { return centre + ring + outskirts + riverside > 0; }
};

/// A line of the timetable.
struct Appointment {
    std::string name;
    double at = 12;
    std::string activity;
    bool operator==(const Appointment&) const = default;
};
using AppointmentId = Id<struct AppointmentTag>;

// The remaining parameters take their defaults from `town`.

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
    bool operator==(const PeopleSettings&) const = default;
};

struct NeedsHeadSettings {
    double walkCost{};
    double commitment{};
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
    CitySettings city;
    PeopleSettings people;
    NeedsHeadSettings needsHead;
    RandomHeadSettings randomHead;
    IdVector<NeedId, Need> needs;
    IdVector<ActivityId, Activity> activities;
    IdVector<PlaceKindId, PlaceKind> placeKinds;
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
