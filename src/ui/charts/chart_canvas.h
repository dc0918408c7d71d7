// Draws a chart's curves with Qt Charts. It is the one class that touches that library.
#pragma once

#include "ui/charts/plot_content.h"

#include <QtCharts/QChartView>

class QLineSeries;
class QValueAxis;

namespace workaday {

/// It paints the axes itself: the library's own turn their labels into "..." in a chart this small.
class ChartCanvas : public QChartView {
public:
    /// The content must outlive the canvas.
    ChartCanvas(const PlotContent& content, QWidget* parent);

    /// Call it when the content has changed. `view` is the part to show, in the axes' units.
    void refresh(const QRectF& view);
    /// Between the axes, in pixels.
    const QRectF& area() const { return area_; }
    QPointF valueAt(QPointF pixel) const;
    QTransform toPixels() const;
    /// The index of the nearest, if any is within the pointer's reach.
    std::optional<std::size_t> dotNear(QPointF pixel) const;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Series {
        QColor colour;
        PlotContent::Style style;
        QLineSeries* points;
    };

    bool hasSeriesForCurves() const;
    void rebuildSeries();
    void placePlotArea();
    void drawAxes(QPainter& painter) const;
    void drawCaptions(QPainter& painter) const;
    void drawShapes(QPainter& painter) const;
    void drawDots(QPainter& painter) const;

    const PlotContent& content_;
    QValueAxis* xAxis_;
    QValueAxis* yAxis_;
    std::vector<Series> series_;
    QRectF view_{0, 0, 1, 1};
    QRectF area_;
    std::vector<PlotContent::Tick> yTicks_;
};

} // namespace workaday
