#include "ui/app/exports/picture_exports.h"

#include "base/csv_file.h"
#include "ui/app/exports/credited_work.h"
#include "ui/app/screenshot.h"
#include "ui/charts/chart_picture.h"
#include "ui/document/document.h"
#include "ui/scene/city_view.h"
#include "ui/scene/view_picture.h"

#include <QDir>
#include <QGuiApplication>
#include <QScopeGuard>

namespace workaday {

using Format = ExportDesk::Format;

void PictureExports::exportView() {
    // The picture is drawn after the questions, and should be of the moment that the user saw before them.
    Playback& playback = document_.playback();
    const bool wasPlaying = playback.isPlaying();
    if (wasPlaying)
        playback.setPlaying(false);
    const QSize pixels = desk_.askForPictureSize(view_.size() * view_.devicePixelRatio());
    const QString path = pixels.isEmpty()
                             ? QString()
                             : desk_.askForFile(tr("Save a picture of the view"), tr("view"), Format::Png);
    if (!path.isEmpty())
        drawAndSave(path, [&] { return ViewPicturer(view_, document_, pixels).draw(); });
    if (wasPlaying)
        playback.setPlaying(true);
}

void PictureExports::exportWindow() {
    const QImage picture = pictureOfWindow(*view_.window());
    const QString path = desk_.askForFile(tr("Save a picture of the window"), tr("window"), Format::Png);
    if (!path.isEmpty())
        drawAndSave(path, [&] { return QImage(picture); });
}

void PictureExports::exportCutAway(QWidget& cutAway) {
    const QImage picture = cutAway.grab().toImage();
    const QString path = desk_.askForFile(tr("Save a picture of the cut-away"), tr("tower"), Format::Png);
    if (!path.isEmpty())
        drawAndSave(path, [&] { return QImage(picture); });
}

void PictureExports::exportChart(const PlotContent& chart, const QString& subject, Format format) {
    const QString path = desk_.askForFile(format == Format::Csv ? tr("Export the chart's data")
                                                                : tr("Save a picture of the chart"),
                                          subject, format);
    if (path.isEmpty())
        return;
    const QString shownPath = QDir::toNativeSeparators(path);
    if (format == Format::Png) {
        drawAndSave(path, [&] { return chartImage(chart); });
    } else if (format == Format::Svg) {
        desk_.start(tr("Saving the chart"),
                    credited(document_, path, [=, svg = chartSvg(chart).toStdString()](const Progress&) {
                        StagedFile file(path.toStdString());
                        file.write(svg);
                        file.commit();
                        return tr("Wrote the chart to %1.").arg(shownPath);
                    }));
    } else {
        desk_.start(
            tr("Saving the chart"),
            credited(document_, path, [=, table = chart.table, dialect = desk_.dialect()](const Progress&) {
                CsvFile csv(path.toStdString(), dialect);
                writeTable(csv, table);
                csv.commit();
                return tr("Wrote %Ln row(s) of the chart's data to %1.", nullptr,
                          static_cast<int>(csv.rowCount()))
                    .arg(shownPath);
            }));
    }
}

void PictureExports::drawAndSave(const QString& path, const std::function<QImage()>& draw) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QScopeGuard restore(&QGuiApplication::restoreOverrideCursor);
    try {
        desk_.start(tr("Saving the picture"),
                    credited(document_, path, [path, image = draw()](const Progress& progress) {
                        savePng(image, path, progress);
                        return tr("Wrote a picture of %1 × %2 pixels to %3.")
                            .arg(image.width())
                            .arg(image.height())
                            .arg(QDir::toNativeSeparators(path));
                    }));
    } catch (const std::runtime_error& error) {
        desk_.reportFailure(QString::fromUtf8(error.what()));
    }
}

} // namespace workaday
