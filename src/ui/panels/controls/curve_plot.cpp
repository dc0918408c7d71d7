#include "ui/panels/controls/curve_plot.h"

#include "ui/document/look.h"
#include "ui/document/wording.h"

#include <QLocale>
#include <QPainter>

namespace workaday {
namespace {

constexpr double kPlotMargin = 7;
constexpr double kHandleRadius = 4;
constexpr int kTicks = 4;

} // namespace

CurvePlot::CurvePlot(bool isOverDay, double top) : isOverDay_(isOverDay), top_(top) {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::CrossCursor);
}

QSize CurvePlot::sizeHint() const {
    return {200, (isOverDay_ ? 7 : 9) * fontMetrics().height()};
}

QRectF CurvePlot::area() const {
    const QFontMetrics metrics(smallFont(font()));
    return QRectF(rect()).adjusted(metrics.horizontalAdvance(QStringLiteral("×0.5")) + kPlotMargin,
                                   kPlotMargin, -kPlotMargin, -metrics.height() - kHandleRadius);
}

QPointF CurvePlot::pixelOf(Knot knot) const {
    const QRectF box = area();
    return {box.left() + box.width() * knot.x / lastX(), box.bottom() - box.height() * knot.y / top_};
}

Knot CurvePlot::knotAt(QPointF pixel) const {
    const QRectF box = area();
    return {lastX() * (pixel.x() - box.left()) / box.width(),
            top_ * (box.bottom() - pixel.y()) / box.height()};
}

void CurvePlot::paintHandle(QPainter& painter, Knot knot, bool isCurrent) const {
    painter.setPen(QPen(palette().link(), 1.5));
    painter.setBrush(isCurrent ? palette().link() : palette().base());
    painter.drawEllipse(pixelOf(knot), kHandleRadius, kHandleRadius);
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : ruleColour(palette()));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    paintAxes(painter);

    QPolygonF line;
    const int samples = qRound(area().width());
    for (int sample = 0; sample <= samples; ++sample) {
        const double x = lastX() * sample / samples;
        line.append(pixelOf({x, valueAt(x)}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor fill = palette().color(QPalette::Link);
    fill.setAlpha(36);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF(line) << area().bottomRight() << area().bottomLeft());
    painter.setPen(QPen(palette().link(), 2));
    painter.drawPolyline(line);
    paintHandles(painter);
}

void CurvePlot::paintAxes(QPainter& painter) const {
    painter.setFont(smallFont(font()));
    const QRectF box = area();
    const double line = painter.fontMetrics().height();
    for (int tick = 0; tick <= kTicks; ++tick) {
        const Knot knot{lastX() * tick / kTicks, top_ * tick / kTicks};
        const QPointF pixel = pixelOf(knot);
        painter.setPen(ruleColour(palette()));
        painter.drawLine(QPointF(pixel.x(), box.top()), QPointF(pixel.x(), box.bottom()));
        painter.drawLine(QPointF(box.left(), pixel.y()), QPointF(box.right(), pixel.y()));

        painter.setPen(mutedText(palette()));
        const QString x = isOverDay_ && tick < kTicks ? Wording::clock(Time(clockHour(knot.x)))
                          : isOverDay_                ? QString()
                                                      : locale().toString(knot.x);
        painter.drawText(QRectF(pixel.x() - 30, box.bottom() + 2, 60, line), Qt::AlignCenter, x);
        const QString y = (isOverDay_ ? QStringLiteral("×") : QString()) + locale().toString(knot.y);
        if (isOverDay_ ? tick > 0 : tick % 2 == 0) // "×0" would run into "00:00"
            painter.drawText(QRectF(0, pixel.y() - line / 2, box.left() - kHandleRadius - 1, line),
                             Qt::AlignRight | Qt::AlignVCenter, y);
    }
}

} // namespace workaday
