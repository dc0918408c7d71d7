// The boxes and arrows of a program's dependency graph.
#pragma once

#include "analysis/rules/rule_outline.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace workaday {

struct GraphDrawing {
    struct Box {
        /// Among the outline's.
        std::size_t entry = 0;
        QString name;
        QRectF rect;
    };

    struct Arrow {
        RuleOutline::Link link;
        QPainterPath line;
        /// A point, or for a negation a ring.
        QPainterPath head;
    };

    GraphDrawing() = default;
    /// Of the entries that are in use, flowing to the right or downward. A box holds two lines of that font.
    GraphDrawing(const RuleOutline& outline, const rules::Program& program, const QFontMetricsF& metrics,
                 Qt::Orientation flow);

    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    QRectF bounds;
};

/// With its tip there. The direction is of unit length.
QPainterPath arrowHead(QPointF tip, QPointF direction, bool isNegated);

} // namespace workaday
