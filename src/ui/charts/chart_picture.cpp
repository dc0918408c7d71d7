#include "ui/charts/chart_picture.h"

#include "ui/charts/plot.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QSvgGenerator>

namespace workaday {
namespace {

constexpr QSize kSize(640, 360);
constexpr QMargins kMargins(8, 8, 12, 8);
constexpr int kPixelsPerPoint = 3;

/// XML cannot hold control characters, not even escaped.
void makePrintable(QString& text) {
    std::replace_if(
        text.begin(), text.end(), [](QChar letter) { return letter.unicode() < 0x20; }, QChar::Space);
}

void makePrintable(PlotContent& content) {
    makePrintable(content.title);
    makePrintable(content.remark);
    for (PlotContent::KeyEntry& entry : content.key)
        makePrintable(entry.name);
    for (PlotContent::Axis* axis : {&content.x, &content.y}) {
        makePrintable(axis->caption);
        for (PlotContent::Tick& tick : axis->ticks)
            makePrintable(tick.label);
    }
}

/// The window's veil over the day before would look like a fault of the picture.
void explainWrapping(PlotContent& content) {
    if (!std::exchange(content.wrapsRound, false) || !content.now)
        return;
    const auto goesOn = [&](const PlotContent::Curve& curve) {
        return std::ranges::any_of(curve.points, [&](QPointF point) { return point.x() > *content.now + 1; });
    };
    if (std::ranges::any_of(content.curves, goesOn))
        content.remark = (content.remark + "  " +
                          QCoreApplication::translate("ChartPicture", "Right of the line is the day before."))
                             .trimmed();
}

void layOut(Plot& plot, PlotContent content) {
    explainWrapping(content);
    makePrintable(content);
    plot.setAttribute(Qt::WA_DontShowOnScreen);
    plot.setFixedSize(kSize.shrunkBy(kMargins));
    plot.show();
    plot.setContent(std::move(content));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void paint(const Plot& plot, QPaintDevice& device) {
    QPainter painter(&device);
    painter.fillRect(QRect(QPoint(), kSize), plot.palette().base());
    painter.translate(kMargins.left(), kMargins.top());
    plot.paintWhole(painter);
}

} // namespace

QImage chartImage(const PlotContent& content) {
    Plot plot;
    layOut(plot, content);
    QImage image(kSize * kPixelsPerPoint, QImage::Format_RGB32);
    image.setDevicePixelRatio(kPixelsPerPoint);
    paint(plot, image);
    return image;
}

QByteArray chartSvg(const PlotContent& content) {
    Plot plot;
    layOut(plot, content);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(kSize);
    svg.setViewBox(QRect(QPoint(), kSize));
    svg.setResolution(plot.logicalDpiY()); // so that text is the size that it was laid out for
    // Older versions of Qt do not escape the title, and newer ones do.
    svg.setTitle(QString(plot.content().title).remove('&').remove('<').remove('>'));
    paint(plot, svg);
    return buffer.data();
}

} // namespace workaday
