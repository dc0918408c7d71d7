// Where a vehicle of the through traffic comes from and goes to, which only the event of its coming says.
#pragma once

#include "record/road_details.h"

#include <optional>

namespace workaday {

class Record;

/// Nothing if it had not come by then, or its coming has been folded away. It reads one window's events, and
/// can throw as reading the record does.
std::optional<Passer> findPasser(const Record& record, VehicleId vehicle, Time now);
/// When it left the city, if it had by then. It reads the events of its passage.
std::optional<Time> findLeaving(const Record& record, VehicleId vehicle, Time now);

} // namespace workaday
