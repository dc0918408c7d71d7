// Everything that a chart shows, as a value. Text is plain, never markup.
#pragma once

#include "base/id.h"
#include "ui/charts/chart_table.h"

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace workaday {

/// What lies under the pointer, and where a click there leads.
struct Reading {
    QString text;
    std::optional<Time> time;
    PersonId person;
    PlaceId place;
    /// Of the chart's table, where its rows are no times.
    std::optional<std::size_t> row;
};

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
        /// With this, round ticks are found when there are none, and when the axis is zoomed.
        std::function<QString(double)> labelOf;
        bool isInHours = false;
        /// What it measures, where the title does not say.
        QString caption;
    };
    /// An outline in the axes' units, filled behind the curves.
    struct Shape {
        QPolygonF outline;
        QColor colour;
        /// If it has a text, it is what the pointer reads there.
        Reading reading;
        /// Written in its middle, where it fits.
        QString label;
    };
    /// A dot over the curves, of the same size at any zoom.
    struct Dot {
        QPointF at;
        /// Invalid for the colour of text.
        QColor colour;
        /// Its interval, along either axis; null for none.
        QLineF whisker;
    };
    struct KeyEntry {
        QString name;
        /// Invalid for a remark with no swatch.
        QColor colour;
    };

    QString title;
    /// A line of its own under the title.
    QString remark;
    std::vector<KeyEntry> key;
    Axis x;
    Axis y;
    /// The part that is shown until the user zooms; null for the whole.
    QRectF firstView;
    /// Stretched over the whole of both axes, behind all else.
    QImage picture;
    std::vector<Shape> shapes;
    /// Later curves are drawn over earlier ones.
    std::vector<Curve> curves;
    std::vector<Dot> dots;
    /// The x of the playhead, if it has one.
    std::optional<double> now;
    /// What lies to the right of the playhead is then from the day before, and is drawn paler.
    bool wrapsRound = false;

    /// For a chart over time. The pointer then reads the table's row for that time.
    std::function<Time(double x)> timeAt;
    /// In place of that and of the shapes' own readings.
    std::function<Reading(QPointF)> probe;
    /// For the dot of that index, while the pointer is near it.
    std::function<Reading(std::size_t)> readDot;
    /// For export and for the pointer; it is not drawn.
    ChartTable table;

    Reading readAt(QPointF point) const;
    /// The greatest y of any curve, and at least 0.
    double highest() const;
    QRectF whole() const { return {QPointF(x.from, y.from), QPointF(x.to, y.to)}; }
};

} // namespace workaday
