#include "record/status.h"

namespace workaday {

std::vector<StatusId> statusesOf(const Scenario& scenario) {
    std::vector<StatusId> statuses;
    for (const ActivityId activity : scenario.activities.ids())
        statuses.push_back(statusOf(activity));
    statuses.push_back(kTravelStatus);
    statuses.push_back(kIdleStatus);
    return statuses;
}

std::string_view nameOf(StatusId status, const Scenario& scenario) {
    if (status == kTravelStatus)
        return kTravelName;
    if (status == kIdleStatus)
        return kIdleName;
    return scenario.activities[ActivityId(status.index())].name;
}

} // namespace workaday
