#include "cli/export.h"

#include "base/csv_syntax.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/text.h"
#include "city/atlas.h"
#include "cli/interruption.h"
#include "cli/saved_run.h"
#include "exchange/run_export.h"

#include <fmt/ranges.h>

#include <ostream>

namespace workaday {
namespace {

RunFormat readFormat(const std::string& name) {
    const auto* found = std::ranges::find(kRunFormatNames, name);
    if (found == kRunFormatNames.end())
        throw InputError(say("--format: cannot be {}; {}", name,
                             suggestInstead(name, {kRunFormatNames.begin(), kRunFormatNames.end()})));
    return static_cast<RunFormat>(found - kRunFormatNames.begin());
}

double readSample(const std::string& text) {
    const double share = parseCsvNumber(text).value_or(0);
    if (!(share > 0 && share <= 1))
        throw InputError(say("--sample: cannot be {}; use a share above 0 and up to 1, such as 0.1", text));
    return share;
}

std::optional<double> readDegrees(std::string_view option, const std::optional<std::string>& text,
                                  double most) {
    if (!text)
        return std::nullopt;
    const std::optional<double> degrees = parseCsvNumber(*text);
    if (!degrees || !(std::abs(*degrees) <= most))
        throw InputError(say("{}: cannot be {}; use degrees from {} to {}", option, *text, -most, most));
    return degrees;
}

Period readPeriod(const Record& record, const ExportOptions& options) {
    const Period period{
        options.from ? readTimeIn("--from", *options.from, record.start(), record.end()) : record.start(),
        options.to ? readTimeIn("--to", *options.to, record.start(), record.end()) : record.end()};
    if (period.isEmpty() && (options.from || options.to))
        throw InputError(say(R"(the period from "{}" to "{}" is empty; --from must come before --to)",
                             formatTime(period.from), formatTime(period.to)));
    return period;
}

} // namespace

CsvDialect dialectOf(const CsvOptions& options) {
    return options.hasSemicolons ? kExcelSemicolonCsv : options.isForExcel ? kExcelCsv : kStandardCsv;
}

void warnOfRowLimit(std::size_t events, const CsvOptions& options, const Console& console) {
    if (dialectOf(options) != kStandardCsv && events >= kMostExcelRows)
        warn(console,
             say("events.csv has {} rows, and Excel opens only the first {}", events + 1, kMostExcelRows));
}

void exportRunFile(const std::string& path, const ExportOptions& options, const Console& console) {
    ExportPlan plan{.format = readFormat(options.format),
                    .folder = options.csv.folder.value_or(""),
                    .share = readSample(options.sample),
                    .dialect = dialectOf(options.csv)};
    const bool isCsv = plan.format == RunFormat::Csv;
    if (!isCsv && plan.dialect != kStandardCsv)
        throw InputError(say("--excel and --semicolons are only for --format csv"));
    const std::optional<double> latitude = readDegrees("--latitude", options.latitude, kMostAnchorLatitude);
    const std::optional<double> longitude =
        readDegrees("--longitude", options.longitude, kMostAnchorLongitude);

    const OpenedRun opened = openForCommand(path, console);
    const Record& record = opened.record;
    const World& world = *record.latestWorld();
    if (world.city().atlas && (latitude || longitude))
        throw InputError(say("--latitude and --longitude are for a generated city; a map has its own place"));
    plan.period = readPeriod(record, options);
    plan.origin = originOf(world.city(), opened.scenario());
    plan.origin = {longitude.value_or(plan.origin.longitude), latitude.value_or(plan.origin.latitude)};

    const Interruption interruption;
    const ExportResult result = exportRun(record, plan, [](double) { Interruption::check(); });
    for (const std::string& warning : result.warnings)
        warn(console, warning);
    warnOfRowLimit(result.events, options.csv, console);
    if (isCsv) {
        console.results << say("The six CSV files are in {}", plan.folder) << '\n';
        return;
    }
    console.results << say("Wrote {} trips to {}: {}", result.trips, plan.folder,
                           fmt::format("{}", fmt::join(fileNamesOf(plan.format, world.city()), ", ")))
                    << '\n';
    if (plan.origin == GeoPoint{} && !world.city().atlas && !latitude && !longitude)
        console.results << say("The city lies at 0° N, 0° E; --latitude and --longitude move it") << '\n';
}

} // namespace workaday
