// A chart that can be drawn on.
#pragma once

#include "ui/charts/plot.h"

#include <optional>

namespace workaday {

class FitPlot : public Plot {
    Q_OBJECT
public:
    /// With the pen, a drag draws and does not pan.
    void setHasPen(bool hasPen);

signals:
    /// In the axes' units. The first of a drag has no length.
    void stroked(QPointF from, QPointF to, bool continuesDrag);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// In the axes' units.
    QPointF pointAt(QPointF pixel) const;

    bool hasPen_ = false;
    /// Where it is, while it is down.
    std::optional<QPointF> pen_;
};

} // namespace workaday
