#include "ui/document/scenario_file.h"

#include "base/error.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "scenario/writer.h"
#include "ui/document/document.h"

#include <QFileInfo>
#include <QSaveFile>

namespace workaday {
namespace {

/// Editors save in several steps; by then they have finished.
constexpr std::chrono::milliseconds kSettlingTime(200);

bool isExample(const QString& nameOrPath) {
    return findExample(nameOrPath.toStdString()) != nullptr;
}

/// An example's own text is not kept, since a copy of it should state only what differs.
std::string textOf(const QString& nameOrPath) {
    return isExample(nameOrPath) ? std::string() : readScenarioText(nameOrPath.toStdString());
}

/// A file can need the command line's settings to be valid.
Scenario meaningOf(const std::string& text, const Scenario& fallback) {
    try {
        return readScenario(text, {});
    } catch (const InputError&) {
        return fallback;
    }
}

} // namespace

ScenarioFile::ScenarioFile(Document& document, const QString& nameOrPath) : document_(document) {
    adopt(nameOrPath, textOf(nameOrPath));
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

void ScenarioFile::open(const QString& nameOrPath) {
    std::string text = textOf(nameOrPath);
    const std::string source = nameOrPath.toStdString();
    document_.replace(isExample(nameOrPath) ? loadScenario(source) : readScenario(text, source));
    adopt(nameOrPath, std::move(text));
}

void ScenarioFile::saveAs(const QString& path) {
    std::string text = writeScenario(document_.scenario(), text_);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(text)) < 0 || !file.commit())
        throw std::runtime_error(tr("%1: cannot be written: %2").arg(path, file.errorString()).toStdString());
    adopt(QFileInfo(path).absoluteFilePath(), std::move(text));
}

void ScenarioFile::adopt(const QString& nameOrPath, std::string text) {
    const QFileInfo file(nameOrPath);
    name_ = file.fileName();
    path_ = isExample(nameOrPath) ? QString() : file.absoluteFilePath();
    textOnDisk_ = text_ = std::move(text);
    saved_ = path_.isEmpty() ? document_.scenario() : meaningOf(text_, document_.scenario());

    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder too, because a file that is replaced or deleted is no longer watched.
    if (!path_.isEmpty())
        watcher_.addPaths({path_, file.absolutePath()});
    emit stateChanged();
}

void ScenarioFile::checkDisk() {
    if (path_.isEmpty())
        return;
    const std::optional<std::string> former = std::exchange(textOnDisk_, std::nullopt);
    try {
        textOnDisk_ = textOf(path_);
        watcher_.addPath(path_);
    } catch (const InputError&) {
        // It has gone, or cannot be read. The scenario in the window is then unsaved.
    }
    emit stateChanged();
    if (textOnDisk_ && textOnDisk_ != former && textOnDisk_ != text_)
        emit changedOnDisk();
}

} // namespace workaday
