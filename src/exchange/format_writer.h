// What the writers of other programs' formats have in common.
#pragma once

#include "exchange/file_set.h"
#include "exchange/run_export.h"
#include "exchange/travels.h"

namespace workaday {

/// It opens all its files when it is made, so that a folder that cannot be written is refused at once.
class FormatWriter : public TravelListener {
public:
    /// All of it outlives the writer.
    struct Commission {
        const ExportPlan& plan;
        /// At the start of the span.
        const World& world;
        PeopleSample sample;
        FileSet& files;
        ExportResult& result;
    };

    /// After the last travel, completes the files.
    virtual void finish(const Progress& progress) = 0;
};

inline constexpr std::array<std::string_view, 5> kGeoJsonFiles{
    "buildings.geojson", "places.geojson", "streets.geojson", "links.geojson", "trips.geojson"};
inline constexpr std::array<std::string_view, 1> kKeplerFiles{"kepler-trips.geojson"};
inline constexpr std::array<std::string_view, 2> kMatsimFiles{"network.xml", "population.xml"};
inline constexpr std::array<std::string_view, 7> kSumoFiles{"city.nod.xml", "city.edg.xml", "city.con.xml",
                                                            "city.netccfg", "cars.rou.xml", "people.rou.xml",
                                                            "city.sumocfg"};

std::unique_ptr<FormatWriter> makeGeoJsonWriter(const FormatWriter::Commission& commission);
std::unique_ptr<FormatWriter> makeKeplerWriter(const FormatWriter::Commission& commission);
std::unique_ptr<FormatWriter> makeMatsimWriter(const FormatWriter::Commission& commission);
std::unique_ptr<FormatWriter> makeSumoWriter(const FormatWriter::Commission& commission);

} // namespace workaday
