#include "ui/charts/fit_plot.h"

#include <QMouseEvent>

namespace workaday {

void FitPlot::setHasPen(bool hasPen) {
    if (std::exchange(hasPen_, hasPen) == hasPen)
        return;
    pen_.reset();
    setCursor(hasPen ? Qt::CrossCursor : Qt::ArrowCursor);
}

QPointF FitPlot::pointAt(QPointF pixel) const {
    const QPointF origin = pixelOf({0, 0});
    const QPointF unit = pixelOf({1, 1}) - origin;
    return {(pixel.x() - origin.x()) / unit.x(), (pixel.y() - origin.y()) / unit.y()};
}

void FitPlot::mousePressEvent(QMouseEvent* event) {
    const QPointF point = pointAt(event->position());
    // A little beyond the axes counts too, or nobody could begin at 0 or at 100 %.
    const QSizeF slack = view().size() / 30;
    const QRectF paper = view().adjusted(-slack.width(), -slack.height(), slack.width(), slack.height());
    if (!hasPen_ || event->button() != Qt::LeftButton || !paper.contains(point))
        return Plot::mousePressEvent(event);
    pen_ = point;
    emit stroked(point, point, false);
}

void FitPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!pen_)
        return Plot::mouseMoveEvent(event);
    const QPointF point = pointAt(event->position());
    emit stroked(std::exchange(*pen_, point), point, true);
}

void FitPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (!pen_)
        return Plot::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton)
        pen_.reset();
}

} // namespace workaday
