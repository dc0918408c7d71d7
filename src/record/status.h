// What a person counts as in figures and charts: doing one of the activities, travelling, or idle.
#pragma once

#include "record/event.h"
#include "scenario/scenario.h"

namespace workaday {

using StatusId = Id<struct StatusTag, std::uint8_t>;
inline constexpr StatusId kTravelStatus{kMostActivities};
inline constexpr StatusId kIdleStatus{kMostActivities + 1};

/// No activity is being idle.
constexpr StatusId statusOf(ActivityId activity) {
    return activity ? StatusId(activity.index()) : kIdleStatus;
}

/// Those in a line, and those who have moved out, count as idle.
inline StatusId statusOf(const Situation& situation) {
    return situation.isOnTheWay() ? kTravelStatus : statusOf(situation.doing());
}

/// None for an arrival or a finish, which another event follows at once, and for one that begins no leg.
inline StatusId statusAfter(const Event& event) {
    if (event.kind == EventKind::Arrived || event.kind == EventKind::Finished || !beginsLeg(event.kind))
        return {};
    return statusOf(situationAfter(event));
}

/// The scenario's activities in their order, then travel, then idle.
std::vector<StatusId> statusesOf(const Scenario& scenario);

/// As files and scripts spell it.
std::string_view nameOf(StatusId status, const Scenario& scenario);

template <typename Item>
using PerStatus = IdArray<StatusId, Item, kMostActivities + 2>;

} // namespace workaday
