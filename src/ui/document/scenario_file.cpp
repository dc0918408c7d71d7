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

bool ScenarioFile::isModified() const {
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
    saved_ = document_.scenario();

    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder too, because a file that is replaced or deleted is no longer watched.
    if (!path_.isEmpty())
        watcher_.addPaths({path_, file.absolutePath()});
    emit stateChanged();
}

void ScenarioFile::checkDisk() {
    if (!QFileInfo(path_).isFile())
        return;
    watcher_.addPath(path_);
    try {
        if (std::string text = textOf(path_); text != textOnDisk_) {
            textOnDisk_ = std::move(text);
            emit changedOnDisk();
        }
    } catch (const InputError&) {
        // What cannot be read cannot be offered; the scenario in the window is still whole.
    }
}

} // namespace workaday
