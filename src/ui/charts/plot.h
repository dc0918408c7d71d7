// A compact chart: a title and a key that wraps, over a canvas.
#pragma once

#include "ui/charts/plot_content.h"

#include <QWidget>

namespace workaday {

class ChartCanvas;

/// The wheel zooms along x, and with Shift along y; a drag pans. The actions that are added to it are its
/// context menu.
class Plot : public QWidget {
    Q_OBJECT
public:
    explicit Plot(QWidget* parent = nullptr);

    void setContent(PlotContent content);
    const PlotContent& content() const { return content_; }
    void movePlayhead(double x);
    /// The part that is shown, in the axes' units.
    QRectF view() const;
    /// At a pixel of this widget.
    Reading readingAt(QPointF pixel) const;
    /// Of this widget, for a point in the axes' units.
    QPointF pixelOf(QPointF value) const;
    /// Paints it with its canvas, as shapes and text, on any device. It must have been shown.
    void paintWhole(QPainter& painter) const;

    QSize sizeHint() const override { return {320, 150}; }
    QSize minimumSizeHint() const override { return {190, 110}; }

signals:
    void clicked(const workaday::Reading& reading);
    void doubleClicked(const workaday::Reading& reading);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Lays out the title and the key, paints them if there is a painter, and returns their height.
    int flowHeading(QPainter* painter) const;
    void placeCanvas();
    QPointF valueAt(QPointF pixel) const;
    void zoomTo(QRectF view);

    PlotContent content_;
    ChartCanvas* canvas_;
    QAction* zoomOut_;
    /// Null until the user zooms.
    QRectF zoom_;
    QPointF lastPointer_;
    bool isDragging_ = false;
};

} // namespace workaday
