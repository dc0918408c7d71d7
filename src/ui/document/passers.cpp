#include "ui/document/passers.h"

#include "analysis/period.h"
#include "sim/agenda.h"

namespace workaday {
namespace {

/// The start of the latest window that gave out the number.
Time windowOf(VehicleId vehicle, Time now) {
    const auto named =
        static_cast<std::int64_t>((vehicle.index() - kFirstPasser) / Passer::kNumbersPerWindow);
    const std::int64_t latest = now.time_since_epoch() / kWindow;
    return Time((latest - (latest + Passer::kWindowsBeforeReuse - named) % Passer::kWindowsBeforeReuse) *
                kWindow);
}

/// From `from` up to `to`.
std::optional<Event> findEvent(const Record& record, EventKind kind, VehicleId vehicle, Time from, Time to) {
    const EventLog& events = record.events();
    for (std::size_t index = firstEventFrom(record, from); index < events.end() && events.timeOf(index) < to;
         ++index)
        if (events.kindOf(index) == kind && passerIn(events[index]).vehicle == vehicle)
            return events[index];
    return std::nullopt;
}

} // namespace

std::optional<Passer> findPasser(const Record& record, VehicleId vehicle, Time now) {
    if (!vehicle || ownerOf(vehicle))
        return std::nullopt;
    const Time window = windowOf(vehicle, now);
    const std::optional<Event> event =
        findEvent(record, EventKind::CameIn, vehicle, window, window + kWindow);
    return event ? std::optional(passerIn(*event)) : std::nullopt;
}

std::optional<Time> findLeaving(const Record& record, VehicleId vehicle, Time now) {
    if (!findPasser(record, vehicle, now))
        return std::nullopt;
    const std::optional<Event> event =
        findEvent(record, EventKind::WentOut, vehicle, windowOf(vehicle, now), now + Duration(1));
    return event ? std::optional(event->time) : std::nullopt;
}

} // namespace workaday
