#include "ui/app/maps/moved_map.h"

#include "base/error.h"
#include "base/utf8_path.h"
#include "scenario/reader.h"
#include "ui/app/message.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace workaday {
namespace {

class MovedMap {
    Q_DECLARE_TR_FUNCTIONS(MovedMap)
};

/// Any other fault is for the opening to report. A pipe can be read only once.
QString missingMapOf(const QString& scenarioPath) {
    if (!QFileInfo(scenarioPath).isFile())
        return {};
    try {
        const CitySettings city = loadScenario(scenarioPath.toStdString()).city;
        return city.kind == CityKind::Map && !pathExists(city.map) ? QString::fromStdString(city.map)
                                                                   : QString();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

std::optional<QString> askForMovedMap(const QString& scenarioPath, QWidget& window) {
    const QString missing = missingMapOf(scenarioPath);
    if (missing.isEmpty())
        return QString();
    if (!isAgreed(window, MovedMap::tr("The scenario's map is no longer where it was."),
                  QDir::toNativeSeparators(missing), MovedMap::tr("&Find the map…")))
        return std::nullopt;
    const QString found = QFileDialog::getOpenFileName(
        &window, MovedMap::tr("Find %1").arg(QFileInfo(missing).fileName()), QFileInfo(scenarioPath).path(),
        MovedMap::tr("Maps (*.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)"));
    return found.isEmpty() ? std::nullopt : std::optional(found);
}

} // namespace workaday
