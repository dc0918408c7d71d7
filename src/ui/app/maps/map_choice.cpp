#include "ui/app/maps/map_choice.h"

#include "ui/app/message.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>

namespace workaday {
namespace {

class MapChoice {
    Q_DECLARE_TR_FUNCTIONS(MapChoice)
};

} // namespace

QString askForMap(const QString& title, const QString& startAt, QWidget& window) {
    return QFileDialog::getOpenFileName(
        &window, title, startAt,
        MapChoice::tr("OpenStreetMap extracts (*.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)"));
}

QString askForMovedMap(const QString& missing, const QString& startAt, QWidget& window) {
    QMessageBox* question =
        makeMessage(window, MapChoice::tr("The scenario's map is no longer where it was."),
                    QDir::toNativeSeparators(missing), QMessageBox::Yes | QMessageBox::Cancel);
    question->button(QMessageBox::Yes)->setText(MapChoice::tr("&Find the map…"));
    question->setDefaultButton(QMessageBox::Yes);
    if (question->exec() != QMessageBox::Yes)
        return {};
    return askForMap(MapChoice::tr("Find %1").arg(QFileInfo(missing).fileName()), startAt, window);
}

} // namespace workaday
