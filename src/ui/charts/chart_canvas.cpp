#include "ui/charts/chart_canvas.h"

#include "ui/document/look.h"

#include <QGraphicsLayout>
#include <QtCharts/QAreaSeries>
#include <QtCharts/QLineSeries>
#include <QtCharts/QValueAxis>

namespace workaday {
namespace {

constexpr double kLabelGap = 4;

QValueAxis* addHiddenAxis(QChart& chart, Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setVisible(false);
    chart.addAxis(axis, side);
    return axis;
}

/// The curve on a unit square, without the points that lie on the line between their neighbours.
/// Qt Charts outlines every segment on each update, so fewer points are much cheaper.
QList<QPointF> normalised(const QList<QPointF>& points, const PlotContent& content) {
    constexpr double kTolerance = 0.0015;
    QList<QPointF> kept;
    for (const QPointF& raw : points) {
        const QPointF point((raw.x() - content.x.from) / (content.x.to - content.x.from),
                            (raw.y() - content.y.from) / (content.y.to - content.y.from));
        if (kept.size() >= 2 && point.x() > kept[kept.size() - 2].x()) {
            const QPointF from = kept[kept.size() - 2];
            const double share = (kept.back().x() - from.x()) / (point.x() - from.x());
            if (std::abs(from.y() + share * (point.y() - from.y()) - kept.back().y()) < kTolerance)
                kept.removeLast();
        }
        kept.append(point);
    }
    return kept;
}

} // namespace

ChartCanvas::ChartCanvas(const PlotContent& content, QWidget* parent)
    : QChartView(parent), content_(content), xAxis_(addHiddenAxis(*chart(), Qt::AlignBottom)),
      yAxis_(addHiddenAxis(*chart(), Qt::AlignLeft)) {
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void ChartCanvas::refresh() {
    if (!hasSeriesForCurves())
        rebuildSeries();
    placePlotArea();
    for (std::size_t index = 0; index < series_.size(); ++index)
        if (const QList<QPointF> points = normalised(content_.curves[index].points, content_);
            points != series_[index].points->points())
            series_[index].points->replace(points);
    viewport()->update();
}

bool ChartCanvas::hasSeriesForCurves() const {
    return std::ranges::equal(series_, content_.curves,
                              [](const Series& series, const PlotContent::Curve& curve) {
                                  return series.colour == curve.colour && series.style == curve.style;
                              });
}

void ChartCanvas::rebuildSeries() {
    chart()->removeAllSeries();
    series_.clear();
    for (const PlotContent::Curve& curve : content_.curves) {
        auto* line = new QLineSeries;
        QAbstractSeries* shown = line;
        if (curve.style == PlotContent::Style::Area) {
            auto* area = new QAreaSeries(line);
            line->setParent(area);
            area->setPen(Qt::NoPen);
            area->setBrush(curve.colour);
            shown = area;
        } else {
            const bool isDashed = curve.style == PlotContent::Style::Dashed;
            line->setPen(QPen(curve.colour, isDashed ? 1 : 1.8, isDashed ? Qt::DashLine : Qt::SolidLine));
        }
        chart()->addSeries(shown);
        shown->attachAxis(xAxis_);
        shown->attachAxis(yAxis_);
        series_.push_back({curve.colour, curve.style, line});
    }
    xAxis_->setRange(0, 1);
    yAxis_->setRange(0, 1);
}

void ChartCanvas::placePlotArea() {
    const QFontMetrics metrics(smallFont(font()));
    int widest = 0;
    for (const PlotContent::Tick& tick : content_.y.ticks)
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    const QRectF area = QRectF(rect()).adjusted(widest + 2.5 * kLabelGap, metrics.height() / 2.0,
                                                -2 * kLabelGap, -metrics.height() - kLabelGap);
    if (std::exchange(area_, area) != area)
        chart()->setPlotArea(area);
}

void ChartCanvas::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    placePlotArea();
}

double ChartCanvas::xOf(double value) const {
    return area_.left() + area_.width() * (value - content_.x.from) / (content_.x.to - content_.x.from);
}

double ChartCanvas::yOf(double value) const {
    return area_.bottom() - area_.height() * (value - content_.y.from) / (content_.y.to - content_.y.from);
}

void ChartCanvas::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(exposed, palette().base());
    painter->setFont(smallFont(font()));
    const QFontMetricsF metrics(painter->font());
    const auto mark = [&](const QLineF& gridLine, QPointF labelAt, const QString& label) {
        painter->setPen(ruleColour(palette()));
        painter->drawLine(gridLine);
        painter->setPen(mutedText(palette()));
        painter->drawText(labelAt, label);
    };

    double freeFrom = 0;
    for (const auto& [value, label] : content_.x.ticks) {
        const double labelWidth = metrics.horizontalAdvance(label);
        const double left = std::min(std::max(xOf(value) - labelWidth / 2, area_.left() - kLabelGap),
                                     width() - labelWidth - 1);
        const bool fits = left >= freeFrom;
        mark({xOf(value), area_.top(), xOf(value), area_.bottom()},
             {left, area_.bottom() + metrics.ascent() + 2}, fits ? label : QString());
        freeFrom = fits ? left + labelWidth + kLabelGap : freeFrom;
    }
    for (const auto& [value, label] : content_.y.ticks)
        mark({area_.left(), yOf(value), area_.right(), yOf(value)},
             {area_.left() - kLabelGap - metrics.horizontalAdvance(label),
              yOf(value) + metrics.capHeight() / 2},
             label);
    for (const PlotContent::Band& band : content_.bands)
        painter->fillRect(QRectF(QPointF(xOf(band.from), yOf(0) + 2), QPointF(xOf(band.to), area_.bottom())),
                          band.colour);
    painter->restore();
}

void ChartCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const double now = std::round(xOf(content_.now));
    QColor veil = palette().color(QPalette::Base);
    veil.setAlphaF(0.45F);
    painter->fillRect(QRectF(QPointF(now, area_.top()), area_.bottomRight()), veil);
    painter->fillRect(QRectF(now, area_.top(), 1, area_.height()), palette().text());
}

} // namespace workaday
