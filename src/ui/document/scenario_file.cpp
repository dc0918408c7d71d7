#include "ui/document/scenario_file.h"

#include "base/error.h"
#include "base/staged_file.h"
#include "base/utf8_path.h"
#include "scenario/examples.h"
#include "scenario/map_tags.h"
#include "scenario/reader.h"
#include "scenario/table_files.h"
#include "scenario/writer.h"
#include "ui/document/document.h"
#include "ui/document/opening.h"

#include <QDir>

namespace workaday {
namespace {

/// Editors save in several steps; by then they have finished.
constexpr std::chrono::milliseconds kSettlingTime(200);

bool isExample(const QString& nameOrPath) {
    return findExample(nameOrPath.toStdString()) != nullptr;
}

/// A file can need the command line's settings to be valid.
std::optional<Scenario> meaningOf(const std::string& text, const QString& path) {
    try {
        return readScenario(text, path.toStdString());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// With each table's file named as from the folder of `to`, or with none if no file there has its rows.
Scenario withTablesMoved(Scenario scenario, const QString& from, const QString& to) {
    Scenario renamed = scenario;
    for (RuleTable& table : renamed.tables)
        if (!table.file.empty())
            table.file = QFileInfo(to)
                             .absoluteDir()
                             .relativeFilePath(QFileInfo(from).absoluteDir().absoluteFilePath(
                                 QString::fromStdString(table.file)))
                             .toStdString();
    renamed = withTablesAsSavedAt(std::move(renamed), to.toStdString());
    // Or else a copy may have been put there.
    const Scenario copied = withTablesAsSavedAt(scenario, to.toStdString());
    for (const TableId id : scenario.tables.ids())
        scenario.tables[id].file = (renamed.tables[id].file.empty() ? copied : renamed).tables[id].file;
    return scenario;
}

void takeOpeningSpeed(Document& document) {
    document.playback().setSpeed(nearestSpeed(document.scenario().openingSpeed));
}

} // namespace

ScenarioFile::ScenarioFile(Document& document, const ScenarioSource& source) : document_(document) {
    adopt(source);
    connect(&document, &Document::scenarioChanged, this, &ScenarioFile::stateChanged);

    auto* settling = new QTimer(this);
    settling->setSingleShot(true);
    settling->setInterval(kSettlingTime);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, settling, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, settling, qOverload<>(&QTimer::start));
    connect(settling, &QTimer::timeout, this, &ScenarioFile::checkDisk);
}

bool ScenarioFile::hasEdits() const {
    return document_.scenario() != saved_;
}

void ScenarioFile::noteDraft(const std::optional<QString>& draft) {
    if (std::exchange(draft_, draft) != draft)
        emit stateChanged();
}

bool ScenarioFile::open(const QString& nameOrPath, const FindMap& findMap) {
    if (!read(nameOrPath, findMap))
        return false;
    emit draftReplaced({});
    return true;
}

void ScenarioFile::reload() {
    read(QString(path_));
}

bool ScenarioFile::read(const QString& nameOrPath, const FindMap& findMap) {
    const std::string source = nameOrPath.toStdString();
    std::string text = isExample(nameOrPath) ? std::string() : readScenarioText(source);
    const double formerSpeed = document_.scenario().openingSpeed;
    Scenario scenario = isExample(nameOrPath) ? loadScenario(source) : readScenario(text, source);
    if (findMap && scenario.city.kind == CityKind::Map && !pathExists(scenario.city.map)) {
        scenario.city.map = mapPathFrom(findMap(QString::fromStdString(scenario.city.map)).toStdString(), {});
        if (scenario.city.map.empty())
            return false;
    }
    document_.replace(std::move(scenario));
    // Reading a file again keeps the speed that the user chose.
    if (nameOrPath != path_ || document_.scenario().openingSpeed != formerSpeed)
        takeOpeningSpeed(document_);
    if (nameOrPath != path_ && document_.scenario().openingLead > 0)
        playFromOpening(document_);
    adopt({nameOrPath, std::move(text)});
    return true;
}

void ScenarioFile::open(const OpenedRun& run, const QString& path) {
    document_.replace(run, QFileInfo(path).completeBaseName());
    takeOpeningSpeed(document_);
    ScenarioSource source(path, {});
    source.isRun = true;
    adopt(std::move(source));
    emit draftReplaced({});
}

void ScenarioFile::openImported(Scenario scenario) {
    ScenarioSource source(QString::fromStdString(scenario.city.map), std::string(mapModel()));
    source.isMap = true;
    document_.replace(std::move(scenario));
    takeOpeningSpeed(document_);
    playFromOpening(document_);
    adopt(std::move(source));
    saved_.reset();
    emit draftReplaced({});
    emit stateChanged();
}

void ScenarioFile::saveAs(const QString& path) {
    emit aboutToSave();
    const Scenario moved = withTablesMoved(document_.scenario(), path_, path);
    std::string text = writeScenario(moved, text_, path.toStdString());
    StagedFile file(path.toStdString());
    file.write(text);
    file.commit();
    document_.revise(tr("moving the tables"), [&](Scenario& scenario) { scenario.tables = moved.tables; });
    adopt({QFileInfo(path).absoluteFilePath(), std::move(text)});
}

UnsavedWork ScenarioFile::unsavedWork() const {
    return {name_, path_, text_, writeScenario(document_.scenario(), text_), draft_};
}

void ScenarioFile::restore(const UnsavedWork& work) {
    Scenario scenario = readScenario(work.text, work.name.toStdString());
    std::optional<Scenario> saved = work.path.isEmpty() ? std::nullopt : meaningOf(work.savedText, work.path);
    // The copy holds every table's rows itself, and names no file.
    for (RuleTable& table : scenario.tables)
        if (const TableId id = saved ? findNamed(saved->tables, table.name) : TableId(); saved && id)
            table.file = saved->tables[id].file;
    document_.replace(std::move(scenario)); // first, since it may refuse
    name_ = work.name;
    path_ = work.path;
    textOnDisk_ = text_ = work.savedText;
    saved_ = std::move(saved);
    document_.setPath(path_);
    emit draftReplaced(work.draft);
    takeOpeningSpeed(document_);
    watch();
    emit stateChanged();
    QTimer::singleShot(0, this, &ScenarioFile::checkDisk);
}

void ScenarioFile::adopt(ScenarioSource source) {
    const QFileInfo file(source.nameOrPath);
    // A pipe can be neither saved to nor read again, and its name means nothing.
    const bool isPipe = !isExample(source.nameOrPath) && !file.isFile();
    name_ = isPipe ? tr("untitled") : file.fileName();
    path_ = isPipe || source.isRun || source.isMap || isExample(source.nameOrPath) ? QString()
                                                                                   : file.absoluteFilePath();
    textOnDisk_ = text_ = std::move(source.text);
    saved_ = path_.isEmpty() ? document_.scenario() : meaningOf(text_, path_).value_or(document_.scenario());
    document_.setPath(path_);
    watch();
    emit stateChanged();
}

void ScenarioFile::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder too, because a file that is replaced or deleted is no longer watched.
    if (!path_.isEmpty())
        watcher_.addPaths({path_, QFileInfo(path_).absolutePath()});
}

void ScenarioFile::checkDisk() {
    if (path_.isEmpty())
        return;
    const std::optional<std::string> former = std::exchange(textOnDisk_, std::nullopt);
    try {
        textOnDisk_ = readScenarioText(path_.toStdString());
        watcher_.addPath(path_);
    } catch (const InputError&) {
        // It has gone, or cannot be read. The scenario in the window is then unsaved.
    }
    emit stateChanged();
    if (textOnDisk_ && textOnDisk_ != former && textOnDisk_ != text_)
        emit changedOnDisk();
}

} // namespace workaday
