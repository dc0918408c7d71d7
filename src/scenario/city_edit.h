// A change made on top of the generated city, as a value, and the line of text that states it.
#pragma once

#include "base/geometry.h"
#include "scenario/entries.h"
#include "scenario/tower_entries.h"

#include <optional>

namespace workaday {

/// Each revision of the city makes all of them again.
inline constexpr std::size_t kMostCityEdits = 2000;

/// What one place has instead of its kind's values.
struct PlaceTerms {
    std::optional<int> capacity;
    std::optional<Span> hours;
    std::optional<int> parking;

    bool operator==(const PlaceTerms&) const = default;
};

/// "close street at 120,40 since 3 08:00 until 3 10:00". Points are in metres east and north of the centre.
struct CityEdit {
    enum class Action : std::uint8_t {
        // On the rectangle with the corners `from` and `to`.
        Build,
        Zone,
        Clear,
        // On the place `at` a point.
        Demolish,
        Change,
        // Along the line between `from` and `to`.
        DrawStreet,
        DrawFootpath,
        // On what lies `at` a point; of a street, on its stretch between two junctions.
        RemoveStreet,
        RemoveFootpath,
        RemoveCrossing,
        CloseStreet,
        CloseRoad, ///< To cars only.
        CloseFootpath,
        OneWay, ///< Toward `to`.
        TwoWay,
        SpeedLimit,
        Priority,
        GiveWay,
        Signals,
        NoSignals,
        Crossing,
    };

    Action action{};
    /// The kind of place to build or zone; or else the one that must be there, if any is named.
    std::string kind;
    std::optional<Vec2> at;
    /// In a change they are the place's new grounds.
    std::optional<Vec2> from;
    std::optional<Vec2> to;
    /// One unit of a tower, in place of all of them.
    std::optional<Perch> unit;
    /// The kind that a change makes of it.
    std::string into;
    PlaceTerms terms;
    std::optional<double> height;
    /// In kilometres an hour.
    std::optional<double> speed;
    std::optional<Time> since;
    std::optional<Time> until;

    bool operator==(const CityEdit&) const = default;

    bool isInForceAt(Time time) const { return (!since || *since <= time) && (!until || time < *until); }
};

/// Throws InputError that says what would be right. It does not look up names, or look at the city.
CityEdit readCityEdit(std::string_view text);

/// Lengths are rounded to centimetres.
std::string formatCityEdit(const CityEdit& edit);

/// The same for a list. The error says which line is wrong.
std::vector<CityEdit> readCityEdits(const std::vector<std::string>& lines);
std::vector<std::string> formatCityEdits(const std::vector<CityEdit>& edits);

} // namespace workaday
