// A curve drawn through handles, which are dragged, added and removed with the pointer or the keys.
#pragma once

#include "ui/panels/controls/curve_plot.h"

#include <optional>

namespace workaday {

class KnotEditor final : public CurvePlot {
    Q_OBJECT
public:
    using CurvePlot::CurvePlot;

    /// A curve over the day that has no knots is shown with four, level at 1.
    void setKnots(const Knots& knots);

    static QString instructions();

signals:
    void edited(const workaday::Knots& knots, bool continuesDrag);

protected:
    double valueAt(double x) const override;
    void paintHandles(QPainter& painter) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Knot step() const;
    Knot snapped(Knot knot) const;
    std::optional<std::size_t> handleAt(QPointF pixel) const;
    void add(Knot knot);
    void moveCurrent(Knot to);
    void removeCurrent();
    void report(const Knots& knots);

    Knots knots_;
    std::size_t current_ = 0;
    bool isDragging_ = false;
    bool hasDragEdited_ = false;
};

} // namespace workaday
