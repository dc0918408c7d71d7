// The dependency graph of the rules, with the time that each predicate takes.
#pragma once

#include "analysis/rules/rule_view.h"
#include "ui/panels/tables/graph_drawing.h"

#include <QGraphicsView>

namespace workaday {

/// Dragging scrolls it and the wheel zooms. It flows in whichever direction suits its shape.
class RuleGraph : public QGraphicsView {
    Q_OBJECT
public:
    RuleGraph();

    /// The outline is of the view's program. Nulls show nothing.
    void present(std::shared_ptr<const RuleView> view, std::shared_ptr<const RuleOutline> outline);
    /// Sets off its box and that box's neighbours, and scrolls to it.
    void mark(rules::PredicateId predicate);
    const GraphDrawing& drawing() const { return drawing_; }

    void zoomBy(double steps);
    void fitWhole();

signals:
    void picked(workaday::rules::PredicateId predicate);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    double scaleThatFits(const GraphDrawing& drawing) const;
    void setScale(double scale);
    void scrollToMarked();
    bool isMarked(std::size_t entry) const;
    const GraphDrawing::Box* boxAt(QPoint pixel) const;
    void paintBox(QPainter& painter, const GraphDrawing::Box& box, double dearest) const;

    std::shared_ptr<const RuleView> view_;
    std::shared_ptr<const RuleOutline> outline_;
    GraphDrawing drawing_;
    QSize laidOutFor_;
    rules::PredicateId marked_;
    /// Until then, the scale follows the size.
    bool hasUserZoomed_ = false;
};

/// Says what the graph's kinds of arrow mean.
QWidget* makeGraphKey();

} // namespace workaday
