#include "exchange/run_export.h"

#include "exchange/csv_set.h"
#include "exchange/format_writer.h"
#include "exchange/record_feed.h"

namespace workaday {
namespace {

struct Traced {
    std::span<const std::string_view> files;
    std::unique_ptr<FormatWriter> (*makeWriter)(const FormatWriter::Commission&);
    /// About how much of the work comes before `finish`.
    double tracingShare;
};

Traced tracedAs(RunFormat format) {
    switch (format) {
    case RunFormat::Kepler: return {kKeplerFiles, makeKeplerWriter, 1};
    case RunFormat::Matsim: return {kMatsimFiles, makeMatsimWriter, 0.7};
    case RunFormat::Sumo: return {kSumoFiles, makeSumoWriter, 0.7};
    default: return {kGeoJsonFiles, makeGeoJsonWriter, 0.9};
    }
}

} // namespace

std::vector<std::string_view> fileNamesOf(RunFormat format, const City& city) {
    if (format != RunFormat::Csv) {
        const std::span<const std::string_view> names = tracedAs(format).files;
        return {names.begin(), names.end()};
    }
    std::vector names(CsvSet::kFileNames.begin(), CsvSet::kFileNames.end());
    if (city.atlas)
        names.push_back(kCreditFileName);
    return names;
}

ExportResult exportRun(const Record& record, const ExportPlan& plan, const Progress& progress) {
    const World& world = *record.worldAt(plan.period.from);
    const PeopleSample sample{world.scenario().seed, plan.share};
    if (plan.format == RunFormat::Csv) {
        CsvSet files(plan.folder, plan.dialect);
        feedRecord(record, plan.period, sample, files, progress);
        files.commit();
        return {files.tripCount(), files.eventCount()};
    }
    const Traced traced = tracedAs(plan.format);
    ExportResult result;
    FileSet files(plan.folder);
    const std::unique_ptr<FormatWriter> writer = traced.makeWriter({plan, world, sample, files, result});
    traceTravels(record, plan.period, sample, *writer,
                 [&](double share) { progress(share * traced.tracingShare); });
    writer->finish([&](double share) { progress(std::lerp(traced.tracingShare, 1.0, share)); });
    progress(1);
    files.commit();
    return result;
}

} // namespace workaday
