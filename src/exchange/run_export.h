// Writes a run in any of the formats that are a folder of files, for the command line and the window alike.
#pragma once

#include "analysis/period.h"
#include "base/csv_writer.h"
#include "base/projection.h"

namespace workaday {

enum class RunFormat : std::uint8_t { Csv, GeoJson, Kepler, Matsim, Sumo };

/// As the command line takes them, in that order.
inline constexpr std::array<std::string_view, 5> kRunFormatNames{"csv", "geojson", "kepler", "matsim",
                                                                 "sumo"};

// In degrees either way, as the scenario's anchor takes them.
inline constexpr double kMostAnchorLatitude = 85;
inline constexpr double kMostAnchorLongitude = 179;

struct ExportPlan {
    RunFormat format{};
    /// It is made if need be.
    std::string folder;
    /// It must lie within the record.
    Period period;
    /// Of the people, above 0 and up to 1.
    double share = 1;
    /// Where on Earth the city's centre is.
    GeoPoint origin;
    CsvDialect dialect;
};

struct ExportResult {
    std::size_t trips = 0;
    /// The rows of events.csv.
    std::size_t events = 0;
    /// What the format could not hold, in the user's language.
    std::vector<std::string> warnings;
};

/// Of all that it may write for that city.
std::vector<std::string_view> fileNamesOf(RunFormat format, const City& city);

/// If it throws, as it does for a folder that cannot be written, the folder's own files stay as they were.
ExportResult exportRun(const Record& record, const ExportPlan& plan, const Progress& progress);

} // namespace workaday
