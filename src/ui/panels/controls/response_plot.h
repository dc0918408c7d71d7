// The live plot of a consideration's formula. Dragging it shifts the curve.
#pragma once

#include "scenario/parameter.h"
#include "ui/panels/controls/curve_plot.h"

namespace workaday {

class Document;

class ResponsePlot final : public CurvePlot {
    Q_OBJECT
public:
    /// It hides itself while the consideration's curve is drawn through points, which have their own editor.
    ResponsePlot(Document& document, std::string name);

protected:
    double valueAt(double x) const override;
    void paintHandles(QPainter& painter) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();

    Document& document_;
    Consideration consideration_;
    /// From the pointer to the shift, as they were when the drag began.
    Knot grip_;
    double probe_ = 0.5;
    bool isDragUnderWay_ = false;
};

} // namespace workaday
