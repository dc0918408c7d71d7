// A compact chart: a title and a key that wraps, over a canvas.
#pragma once

#include "ui/charts/plot_content.h"

#include <QWidget>

namespace workaday {

class ChartCanvas;

/// The actions that are added to it are its context menu.
class Plot : public QWidget {
    Q_OBJECT
public:
    explicit Plot(QWidget* parent = nullptr);

    void setContent(PlotContent content);
    const PlotContent& content() const { return content_; }
    /// Paints it with its canvas, as shapes and text, on any device. It must have been shown.
    void paintWhole(QPainter& painter) const;

    QSize sizeHint() const override { return {320, 150}; }
    QSize minimumSizeHint() const override { return {190, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Lays out the title and the key, paints them if there is a painter, and returns their height.
    int flowHeading(QPainter* painter) const;
    void placeCanvas();

    PlotContent content_;
    ChartCanvas* canvas_;
};

} // namespace workaday
