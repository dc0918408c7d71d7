#include "ui/app/screenshot.h"

#include "base/phrase.h"
#include "base/staged_file.h"
#include "ui/app/main_window.h"
#include "ui/document/document.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/scene/city_view.h"

#include <QBuffer>
#include <QEventLoop>
#include <QPainter>

namespace workaday {
namespace {

void awaitPlayhead(Document& document) {
    const QObject listener;
    std::optional<QString> failure;
    QObject::connect(&document, &Document::failed, &listener,
                     [&](const QString& reason) { failure = reason; });
    document.settle();
    if (failure)
        throw std::runtime_error(failure->toStdString());
}

QImage picture(QWidget& top, CityView& view) {
    top.setAttribute(Qt::WA_DontShowOnScreen);
    top.show();
    QCoreApplication::processEvents(); // lays the docks out
    view.settleCamera();
    if (auto* cutAway = top.findChild<CutAway*>())
        cutAway->settle();
    Errand::settleAllOf(top);
    QCoreApplication::processEvents();
    return pictureOfWindow(top);
}

QImage pictureOf(Document& document, const LaunchOptions& options) {
    if (options.isViewOnly) {
        CityView view(document);
        view.setSmoothEdges(true);
        view.resize(options.screenshotSize);
        return picture(view, view);
    }
    MainWindow window(document,
                      {.source = options.source, .size = options.screenshotSize, .hasSmoothEdges = true});
    return picture(window, window.view());
}

} // namespace

QImage pictureOfWindow(QWidget& top) {
    QList<CityView*> views = top.findChildren<CityView*>();
    if (auto* itself = qobject_cast<CityView*>(&top))
        views.append(itself);
    QImage whole = top.grab().toImage();
    for (const CityView* view : views) {
        if (view != &top && !view->isVisibleTo(&top))
            continue;
        const QImage scene = view->picture();
        if (scene.isNull())
            return {};
        QPainter(&whole).drawImage(QRect(view->mapTo(&top, QPoint()), view->size()), scene);
    }
    return whole.convertToFormat(QImage::Format_RGB32);
}

void savePng(const QImage& image, const QString& path, const Progress& progress) {
    StagedFile file(path.toStdString());
    QBuffer png;
    if (image.isNull() || !png.open(QIODevice::WriteOnly) || !image.save(&png, "PNG"))
        throw std::runtime_error(MainWindow::tr("The picture could not be drawn.").toStdString());
    file.write(png.data().toStdString());
    progress(1);
    file.commit();
}

void saveScreenshot(Document& document, const LaunchOptions& options) {
    awaitPlayhead(document);
    const QImage image = pictureOf(document, options);
    if (image.isNull())
        throw std::runtime_error(say("the picture could not be drawn; try a smaller --size"));
    savePng(image, options.screenshotPath, [](double /*share*/) {});
}

} // namespace workaday
