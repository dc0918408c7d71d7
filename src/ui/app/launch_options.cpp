#include "ui/app/launch_options.h"

#include "base/error.h"
#include "base/phrase.h"
#include "base/threads.h"
#include "base/utf8_path.h"
#include "citygen/map/extract.h"
#include "citygen/map/map_file.h"
#include "citygen/map/suggestion.h"
#include "mind/person_number.h"
#include "scenario/examples.h"
#include "scenario/map_tags.h"
#include "scenario/reader.h"
#include "ui/document/document.h"
#include "ui/document/opening.h"
#include "ui/document/run_list.h"
#include "ui/document/window_limits.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <CLI/CLI.hpp>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace workaday {
namespace {

constexpr QSize kSmallestWindow(1024, 640);
constexpr QSize kSmallestView(320, 200);
constexpr int kLargestSide = 4096;
constexpr const char* kLauncherFlag = "--from-launcher";

bool isErrorOutputATerminal() {
#ifdef Q_OS_UNIX
    return isatty(STDERR_FILENO) == 1;
#else
    return false;
#endif
}

/// A file is read only here, since it may be a pipe.
void readSource(const std::string& nameOrPath, const std::vector<Setting>& settings, LaunchOptions& options) {
    if (!findExample(nameOrPath) && isRunFile(nameOrPath)) {
        if (!settings.empty())
            throw InputError(say("--set: a saved run's past cannot be changed; open it, and branch"));
        options.source = {QString::fromStdString(nameOrPath), {}};
        options.source.isRun = true;
        options.scenario = options.run.emplace(openRun(nameOrPath, {}, checkFitsWindow)).scenario();
        return;
    }
    if (isMapFile(nameOrPath)) {
        withThreads(coreCount(), [&] { options.scenario = startOnMap(nameOrPath, settings).scenario; });
        options.source = {QString::fromStdString(nameOrPath), std::string(mapModel())};
        options.source.isMap = true;
        return;
    }
    const bool isFile = !findExample(nameOrPath) && pathExists(nameOrPath);
    options.source = {QString::fromStdString(nameOrPath),
                      isFile ? readScenarioText(nameOrPath) : std::string()};
    options.scenario =
        isFile ? readScenario(options.source.text, nameOrPath, settings) : loadScenario(nameOrPath, settings);
}

/// A small city with nobody in it. An island keeps room for its landmarks.
Scenario standInFor(const Scenario& scenario) {
    Scenario empty = scenario;
    empty.people.count = 0;
    empty.city.kind = empty.city.kind == CityKind::Map ? CityKind::Land : empty.city.kind;
    empty.city.blocks = std::min(empty.city.blocks, 8);
    if (empty.city.kind == CityKind::Island)
        for (empty.city.chunks = 2; empty.city.chunks < scenario.city.chunks && findProblem(empty);)
            ++empty.city.chunks;
    return empty;
}

bool takesLongToBuild(const Scenario& scenario) {
    const CitySettings& city = scenario.city;
    constexpr std::uintmax_t kLargeMap = 2 << 20;
    if (city.kind == CityKind::Map)
        return identifyMapFile(city.map).bytes > kLargeMap && !findProblem(standInFor(scenario));
    return scenario.people.count > 100'000 ||
           (city.kind == CityKind::Island ? city.chunks >= 6 : city.blocks > 32);
}

Time readTime(const std::string& text, const Scenario& scenario) {
    const Time start(clockHour(scenario.startHour));
    try {
        const Time time = parseTime(text);
        if (time < start)
            throw InputError(say("the run has not begun by then; use \"{}\" or later", formatTime(start)));
        return time;
    } catch (const InputError& error) {
        throw InputError(std::string("--at: ") + error.what());
    }
}

QSize readSize(const std::string& text, QSize least) {
    const auto match =
        QRegularExpression(QStringLiteral("^(\\d+)[xX×](\\d+)$")).match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size != size.expandedTo(least).boundedTo({kLargestSide, kLargestSide}))
        throw InputError(say("--size: cannot be {0}; use WxH from {1}x{2} to {3}x{3}", text, least.width(),
                             least.height(), kLargestSide));
    return size;
}

QString readScreenshotPath(const std::string& text) {
    const QFileInfo file(QString::fromStdString(text));
    if (file.suffix().compare(QStringLiteral("png"), Qt::CaseInsensitive) != 0)
        throw InputError(say("--screenshot: \"{}\" does not end in .png; name a PNG file", text));
    if (!QFileInfo(file.path()).isDir())
        throw InputError(
            say("--screenshot: there is no folder {}; make it first", file.path().toStdString()));
    return file.filePath();
}

} // namespace

std::optional<LaunchOptions> readLaunchOptions(int argc, const char* const* argv) {
    std::string scenario(kBaseExample);
    std::vector<std::string> settings;
    std::optional<std::string> at;
    std::optional<std::string> follow;
    std::optional<std::string> screenshot;
    std::optional<std::string> size;
    LaunchOptions options;

    CLI::App app("Shows a city of people who decide for themselves.", "workaday");
    app.set_version_flag("--version", "workaday " WORKADAY_VERSION);
    app.add_option("SCENARIO", scenario,
                   "A TOML file, a saved run, an OpenStreetMap extract, or the name of an example")
        ->capture_default_str();
    app.add_option("--set", settings, "Change a parameter; the value is TOML or a bare word")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    app.add_option("--at", at, "Run to this time and pause there")->type_name("\"DAY HH:MM\"");
    app.add_option("--follow", follow, "Follow this person; they are numbered from 0")->type_name("ID");
    CLI::Option* picture =
        app.add_option("--screenshot", screenshot, "Save a picture and exit")->type_name("FILE.png");
    app.add_option("--size", size, "The picture's size; 1600x900 if not given")
        ->type_name("WxH")
        ->needs(picture);
    app.add_flag("--view-only", options.isViewOnly, "Picture the 3-D view alone")->needs(picture);
    app.add_flag(kLauncherFlag)
        ->description("Show a failure to start in a dialog, unless there is a terminal");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError(say("{}\nSee workaday --help", error.what()));
    }

    std::vector<Setting> layers;
    for (const std::string& setting : settings)
        layers.push_back({setting});
    const bool isUnqualified = settings.empty() && !at && !follow && !screenshot;
    options.isPlainStart = isUnqualified && app.count("SCENARIO") == 0;
    const auto leaveToWindow = [&](const InputError& refusal) {
        options.refusal = refusal;
        options.refusedFile = QString::fromStdString(scenario);
        readSource(std::string(kBaseExample), {}, options);
    };
    try {
        readSource(scenario, layers, options);
    } catch (const MapTooLarge& refusal) {
        // The dialog could not honour the other arguments, and a scenario's own map is not its to crop.
        if (!isUnqualified || !isMapFile(scenario))
            throw;
        leaveToWindow(refusal);
    }
    try {
        if (!options.run && options.scenario.city.kind == CityKind::Map)
            identifyMapFile(options.scenario.city.map);
    } catch (const InputError& refusal) {
        if (!isUnqualified || app.count(kLauncherFlag) == 0)
            throw;
        leaveToWindow(refusal);
    }
    checkFitsWindow(options.scenario);
    if (at)
        options.at = options.run
                         ? readTimeIn("--at", *at, options.run->record.start(), options.run->record.end())
                         : readTime(*at, options.scenario);
    if (follow)
        options.follow =
            readPerson("--follow", *follow, static_cast<std::size_t>(options.scenario.people.count));
    if (screenshot)
        options.screenshotPath = readScreenshotPath(*screenshot);
    if (size)
        options.screenshotSize = readSize(*size, options.isViewOnly ? kSmallestView : kSmallestWindow);
    return options;
}

bool wantsErrorDialog(int argc, const char* const* argv) {
    const std::vector<std::string_view> arguments(argv, argv + argc);
    const auto has = [&](std::string_view option) {
        return std::ranges::any_of(arguments, [&](std::string_view argument) {
            return argument.substr(0, argument.find('=')) == option;
        });
    };
    return has(kLauncherFlag) && !has("--screenshot") && !isErrorOutputATerminal();
}

std::unique_ptr<Document> makeDocument(const LaunchOptions& options) {
    if (!options.run && options.screenshotPath.isEmpty() && takesLongToBuild(options.scenario)) {
        // The window opens on empty streets, and shows the progress.
        auto document = std::make_unique<Document>(standInFor(options.scenario));
        document->replace(options.scenario);
        return document;
    }
    auto document = options.run ? std::make_unique<Document>(options.scenario, options.run->record,
                                                             options.run->sequel.plan)
                                : std::make_unique<Document>(options.scenario);
    if (options.run)
        document->runs().clear(QFileInfo(options.source.nameOrPath).completeBaseName());
    return document;
}

void applyLaunchOptions(const LaunchOptions& options, Document& document) {
    if (document.playback().isRestarting()) {
        QObject::connect(
            &document, &Document::runAdopted, &document,
            [options, &document] {
                if (document.scenario() == options.scenario)
                    applyLaunchOptions(options, document);
            },
            Qt::SingleShotConnection);
        return;
    }
    if (options.at)
        document.playback().seek(*options.at);
    else if (options.screenshotPath.isEmpty() && !options.run)
        playFromOpening(document);
    else if (!options.run && options.scenario.openingLead > 0)
        document.playback().seek(openingTimeOf(options.scenario));
    if (options.follow)
        document.select(Selection::following(options.follow));
}

} // namespace workaday
