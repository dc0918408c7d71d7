// The frame of a small plot that is edited with the pointer: axes, a curve, and handles.
#pragma once

#include "scenario/entries.h"

#include <QWidget>

namespace workaday {

class CurvePlot : public QWidget {
    Q_OBJECT
public:
    /// Over the day, x is the hour; otherwise it runs from 0 to 1. y runs from 0 to `top`.
    CurvePlot(bool isOverDay, double top);

    /// In this widget's pixels.
    QPointF pixelOf(Knot knot) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {120, sizeHint().height()}; }

protected:
    virtual double valueAt(double x) const = 0;
    virtual void paintHandles(QPainter& painter) const = 0;

    bool isOverDay() const { return isOverDay_; }
    double lastX() const { return isOverDay_ ? 24 : 1; }
    double top() const { return top_; }
    /// It may lie outside the plot.
    Knot knotAt(QPointF pixel) const;
    void paintHandle(QPainter& painter, Knot knot, bool isCurrent) const;

    void paintEvent(QPaintEvent* event) override;

private:
    QRectF area() const;
    void paintAxes(QPainter& painter) const;

    bool isOverDay_;
    double top_;
};

} // namespace workaday
