#include "ui/app/exports/film_export.h"

#include "exchange/credit.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/exports/film_dialog.h"
#include "ui/app/exports/film_sink.h"
#include "ui/document/document.h"
#include "ui/document/explainer.h"
#include "ui/scene/city_view.h"
#include "ui/scene/view_picture.h"

#include <QDir>
#include <QProgressDialog>
#include <QScopeGuard>

namespace workaday {
namespace {

QString askWhere(const FilmPlan& plan, ExportDesk& desk) {
    if (plan.isVideo)
        return desk.askForFile(FilmDialog::tr("Save the video"), FilmDialog::tr("view"),
                               ExportDesk::Format::Video);
    QStringList names;
    for (std::int64_t frame = 0; frame < plan.frameCount(); ++frame)
        names.append(nameOfFrame(frame));
    return desk.askForFolder(FilmDialog::tr("Choose a folder for the frames"), names);
}

/// False if the user cancels.
bool shoot(const FilmPlan& plan, FilmSink& sink, Document& document, CityView& view) {
    const auto frames = static_cast<int>(plan.frameCount());
    QProgressDialog progress(FilmDialog::tr("Drawing the frames…"), FilmDialog::tr("Cancel"), 0, frames,
                             view.window());
    progress.setWindowModality(Qt::ApplicationModal);
    progress.show();
    ViewPicturer picturer(view, document, plan.pixels);
    for (int frame = 0; frame < frames; ++frame) {
        document.playback().seek(plan.period.from + frame * plan.step);
        progress.setValue(frame);
        QCoreApplication::processEvents();
        document.settle();
        if (progress.wasCanceled())
            return false;
        sink.add(picturer.draw());
    }
    sink.finish();
    return true;
}

} // namespace

void exportFilm(Document& document, CityView& view, ExportDesk& desk) {
    Playback& playback = document.playback();
    const bool wasPlaying = playback.isPlaying();
    playback.setPlaying(false);
    const Time playhead = playback.awaitedTime().value_or(document.moment().time());
    const QScopeGuard restore([&] {
        playback.seek(playhead);
        playback.setPlaying(wasPlaying);
    });

    FilmDialog dialog({document.record().start(), document.record().end()}, playhead,
                      view.size() * view.devicePixelRatio(), desk.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        const FilmPlan plan = dialog.plan();
        const QString path = askWhere(plan, desk);
        if (path.isEmpty())
            return;
        const std::unique_ptr<FilmSink> sink =
            plan.isVideo ? makeVideoSink(path, plan.pixels, kFramesPerSecond) : makeFrameSink(path);
        CreditFile credit(document.moment().world().city(),
                          (plan.isVideo ? path : QDir(path).filePath(nameOfFrame(0))).toStdString());
        if (!shoot(plan, *sink, document, view))
            return desk.announce(FilmDialog::tr("The export was cancelled, and no file was changed."));
        credit.commit();
        desk.announce(
            FilmDialog::tr("Wrote %Ln frame(s) to %1.", nullptr, static_cast<int>(plan.frameCount()))
                .arg(QDir::toNativeSeparators(path)));
    } catch (const std::runtime_error& error) {
        desk.reportFailure(QString::fromUtf8(error.what()));
    }
}

} // namespace workaday
