// Everything that a chart shows, as a value. Text is plain, never markup.
#pragma once

#include "ui/charts/chart_table.h"

#include <QColor>
#include <QList>
#include <QPointF>

#include <vector>

namespace workaday {

struct PlotContent {
    enum class Style { Line, Dashed, Area };

    struct Curve {
        QColor colour;
        Style style = Style::Line;
        QList<QPointF> points;
    };
    struct Tick {
        double value = 0;
        QString label;
    };
    struct Axis {
        double from = 0;
        double to = 1;
        std::vector<Tick> ticks;
    };
    /// A stretch of the strip between the bottom of the y axis and 0.
    struct Band {
        double from = 0;
        double to = 0;
        QColor colour;
    };
    struct KeyEntry {
        QString name;
        /// Invalid for a remark with no swatch.
        QColor colour;
    };

    QString title;
    std::vector<KeyEntry> key;
    Axis x;
    Axis y;
    /// Later curves are drawn over earlier ones.
    std::vector<Curve> curves;
    std::vector<Band> bands;
    /// The x of the playhead. What lies to its right is from the day before, and is drawn paler.
    double now = 0;
    /// For export; it is not drawn.
    ChartTable table;
};

} // namespace workaday
