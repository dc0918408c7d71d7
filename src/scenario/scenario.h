// What the user authors, as a plain value. Its declaration gives each field its key, unit, range and help.
#pragma once

#include "scenario/city_edit.h"
#include "scenario/routine_entries.h"
#include "scenario/rule_entries.h"
#include "scenario/study_settings.h"
#include "scenario/tower_entries.h"

#include <cstdint>
#include <string_view>

namespace workaday {

inline constexpr int kScenarioFormat = 1;

/// What figures call walking and doing nothing, so no activity can have these names.
inline constexpr std::string_view kTravelName = "travel";
inline constexpr std::string_view kIdleName = "idle";

enum class CityKind { Grid, Island, Land, Fairground, Map };
enum class RoadSide { Left, Right };
enum class HeadKind { Needs, Timetable, Random, Routine, Rules };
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
    int chunks{};
    double branching{};
    int stalls{};
    /// The path of an OpenStreetMap extract, and the part of it that is used, in degrees.
    std::string map;
    Span longitudes;
    Span latitudes;
    bool operator==(const CitySettings&) const = default;
};

/// Where on Earth the centre of a generated city is said to lie, in degrees.
struct Anchor {
    double latitude{};
    double longitude{};
    bool operator==(const Anchor&) const = default;
};

struct PeopleSettings {
    int count{};
    HeadKind head{};
    double walkSpeed{};
    double walkSpeedSpread{};
    double growthSpread{};
    double avoidance{};
    int memory{};
    std::string schedule;
    Span patience;
    double avoidsFor{};
    double carShare{};
    bool startOutside{};
    bool operator==(const PeopleSettings&) const = default;
};

struct NeedsHeadSettings {
    ScorerKind scorer{};
    double walkCost{};
    double waitCost{};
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

struct RoutineHeadSettings {
    double waitWeight{};
    double fancy{};
    double lapses{};

    bool operator==(const RoutineHeadSettings&) const = default;
};

struct UpkeepSettings {
    double requestAt{};
    double runDownAt{};
    int vacancy{};

    bool operator==(const UpkeepSettings&) const = default;
};

struct HappinessSettings {
    bool enabled{};
    double nowhere{};
    double line{};
    double lineMinutes{};
    double stairs{};
    int stairsFloors{};
    double lift{};
    double liftMinutes{};
    double runDown{};
    double recovery{};
    double unhappyBelow{};
    int leaveAfter{};

    bool operator==(const HappinessSettings&) const = default;
};

struct TrafficSettings {
    RoadSide side{};
    double mainSpeed{};
    double minorSpeed{};
    bool hasSignals{};
    double green{};
    double headway{};
    double reluctance{};
    double through{};

    bool operator==(const TrafficSettings&) const = default;
};

struct FlowSettings {
    double halfLife{};
    double peakShare{};
    bool guidesDrivers{};

    bool operator==(const FlowSettings&) const = default;
};

struct Scenario {
    std::string description;
    std::int64_t seed{};
    double startHour{};
    double openingSpeed{};
    double openingLead{};
    int recordBudgetMiB{};
    int diskBudgetMiB{};
    CitySettings city;
    Anchor anchor;
    PeopleSettings people;
    NeedsHeadSettings needsHead;
    RandomHeadSettings randomHead;
    RoutineHeadSettings routineHead;
    UpkeepSettings upkeep;
    HappinessSettings happiness;
    TrafficSettings traffic;
    FlowSettings flow;
    RuleSettings rules;
    ExperimentSettings experiment;
    FitSettings fit;
    /// In the order in which they are made.
    std::vector<CityEdit> cityEdits;
    IdVector<NeedId, Need> needs;
    IdVector<ActivityId, Activity> activities;
    IdVector<PlaceKindId, PlaceKind> placeKinds;
    IdVector<GroupId, Group> groups;
    IdVector<TraitId, Trait> traits;
    IdVector<ConsiderationId, Consideration> considerations;
    IdVector<AppointmentId, Appointment> timetable;
    IdVector<ScriptId, Script> scripts;
    IdVector<ScheduleId, Schedule> schedules;
    IdVector<SpanId, ScheduleSpan> spans;
    IdVector<OneOffId, OneOff> oneOffs;
    IdVector<DesignId, TowerDesign> towers;
    IdVector<StoreysId, Storeys> storeys;
    IdVector<ConnectorId, Connector> connectors;
    IdVector<OptionId, RuleOption> options;
    IdVector<TableId, RuleTable> tables;
    bool operator==(const Scenario&) const = default;
};

/// Whether its city has lanes. People then cross roads by the rules, whether or not any car comes.
inline bool hasRoads(const Scenario& scenario) {
    return scenario.city.kind == CityKind::Island || scenario.people.carShare > 0;
}

inline bool hasRules(const Scenario& scenario) {
    return scenario.rules.text.find_first_not_of(" \t\r\n") != std::string::npos;
}

/// The entry with that name, or none.
template <typename IdType, typename Entry>
IdType findNamed(const IdVector<IdType, Entry>& entries, std::string_view name) {
    for (const IdType id : entries.ids())
        if (entries[id].name == name)
            return id;
    return {};
}

} // namespace workaday
