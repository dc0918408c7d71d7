#include "ui/app/screenshot.h"

#include "ui/app/main_window.h"
#include "ui/document/document.h"
#include "ui/scene/city_view.h"

#include <QEventLoop>
#include <QPainter>
#include <QSaveFile>

namespace workaday {
namespace {

void awaitPlayhead(Document& document) {
    QEventLoop loop;
    std::optional<QString> failure;
    QObject::connect(&document, &Document::failed, &loop, [&](const QString& reason) { failure = reason; });
    while (document.playback().awaitedTime() && !failure)
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    if (failure)
        throw std::runtime_error(failure->toStdString());
}

QImage picture(QWidget& top, CityView& view) {
    top.setAttribute(Qt::WA_DontShowOnScreen);
    top.show();
    QCoreApplication::processEvents(); // lays the docks out
    view.settleCamera();
    QCoreApplication::processEvents();
    const QImage scene = view.picture();
    if (scene.isNull())
        return {};
    QImage whole = top.grab().toImage();
    QPainter(&whole).drawImage(QRect(view.mapTo(&top, QPoint()), view.size()), scene);
    return whole;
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

void saveScreenshot(Document& document, const LaunchOptions& options) {
    awaitPlayhead(document);
    const QImage image = pictureOf(document, options).convertToFormat(QImage::Format_RGB32);
    if (image.isNull())
        throw std::runtime_error("the picture could not be drawn; try a smaller --size");
    QSaveFile file(options.screenshotPath);
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG") || !file.commit())
        throw std::runtime_error(
            (options.screenshotPath + ": cannot be written: " + file.errorString()).toStdString());
}

} // namespace workaday
