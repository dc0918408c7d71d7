#include "ui/charts/chart_canvas.h"

#include "ui/charts/axes.h"
#include "ui/document/look.h"

#include <QGraphicsLayout>
#include <QtCharts/QAreaSeries>
#include <QtCharts/QLineSeries>
#include <QtCharts/QValueAxis>

namespace workaday {
namespace {

constexpr double kLabelGap = 4;
/// The most of the width that the labels of the y axis may take.
constexpr double kWidestLabels = 0.36;

QValueAxis* addHiddenAxis(QChart& chart, Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setVisible(false);
    chart.addAxis(axis, side);
    return axis;
}

/// The curve on a unit square, without the points that lie on the line between their neighbours.
/// Qt Charts outlines every segment on each update, so fewer points are much cheaper.
QList<QPointF> normalised(const QList<QPointF>& points, const QRectF& view) {
    constexpr double kTolerance = 0.0015;
    QList<QPointF> kept;
    for (const QPointF& raw : points) {
        const QPointF point((raw.x() - view.x()) / view.width(), (raw.y() - view.y()) / view.height());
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

void writeWithin(QPainter& painter, const QRectF& box, const PlotContent::Shape& shape) {
    const QSizeF needed = QFontMetricsF(painter.font()).size(Qt::TextSingleLine, shape.label);
    if (needed.width() + kLabelGap > box.width() || needed.height() > box.height())
        return;
    painter.setPen(qGray(shape.colour.rgb()) > 135 ? Qt::black : Qt::white);
    painter.drawText(box, Qt::AlignCenter, shape.label);
    painter.setPen(Qt::NoPen);
}

} // namespace

ChartCanvas::ChartCanvas(const PlotContent& content, QWidget* parent)
    : QChartView(parent), content_(content), xAxis_(addHiddenAxis(*chart(), Qt::AlignBottom)),
      yAxis_(addHiddenAxis(*chart(), Qt::AlignLeft)) {
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void ChartCanvas::refresh(const QRectF& view) {
    view_ = view;
    if (!hasSeriesForCurves())
        rebuildSeries();
    placePlotArea();
    for (std::size_t index = 0; index < series_.size(); ++index)
        if (const QList<QPointF> points = normalised(content_.curves[index].points, view_);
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

QPointF ChartCanvas::valueAt(QPointF pixel) const {
    return toPixels().inverted().map(pixel);
}

void ChartCanvas::placePlotArea() {
    const QFontMetrics metrics(smallFont(font()));
    yTicks_ = ticksOf(content_.y, view_.top(), view_.bottom(), height() / (2.5 * metrics.height()));
    int widest = 0;
    for (PlotContent::Tick& tick : yTicks_) {
        tick.label = metrics.elidedText(tick.label, Qt::ElideRight, qRound(kWidestLabels * width()));
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    const auto roomFor = [&](const QString& caption) {
        return caption.isEmpty() ? 0 : metrics.height() + kLabelGap;
    };
    const QRectF area = QRectF(rect()).adjusted(widest + 2.5 * kLabelGap + roomFor(content_.y.caption),
                                                metrics.height() / 2.0, -2 * kLabelGap,
                                                -metrics.height() - kLabelGap - roomFor(content_.x.caption));
    if (std::exchange(area_, area) != area)
        chart()->setPlotArea(area);
}

void ChartCanvas::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    placePlotArea();
}

QTransform ChartCanvas::toPixels() const {
    return QTransform::fromTranslate(area_.left(), area_.bottom())
        .scale(area_.width() / view_.width(), -area_.height() / view_.height())
        .translate(-view_.x(), -view_.y());
}

void ChartCanvas::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(exposed, palette().base());
    drawAxes(*painter);
    drawCaptions(*painter);
    drawShapes(*painter);
    painter->restore();
}

void ChartCanvas::drawAxes(QPainter& painter) const {
    painter.setFont(smallFont(font()));
    const QFontMetricsF metrics(painter.font());
    const QTransform pixels = toPixels();
    const auto mark = [&](const QLineF& gridLine, QPointF labelAt, const QString& label) {
        painter.setPen(ruleColour(palette()));
        painter.drawLine(gridLine);
        painter.setPen(mutedText(palette()));
        painter.drawText(labelAt, label);
    };

    double freeFrom = 0;
    for (const auto& [value, label] :
         ticksOf(content_.x, view_.left(), view_.right(), area_.width() / (4 * metrics.height()))) {
        const double x = pixels.map(QPointF(value, 0)).x();
        const double labelWidth = metrics.horizontalAdvance(label);
        const double left =
            std::min(std::max(x - labelWidth / 2, area_.left() - kLabelGap), width() - labelWidth - 1);
        const bool fits = left >= freeFrom;
        mark({x, area_.top(), x, area_.bottom()}, {left, area_.bottom() + metrics.ascent() + 2},
             fits ? label : QString());
        freeFrom = fits ? left + labelWidth + kLabelGap : freeFrom;
    }
    double lastY = -metrics.height();
    for (const auto& [value, label] : yTicks_) {
        const double y = pixels.map(QPointF(0, value)).y();
        if (std::abs(y - lastY) < metrics.ascent())
            continue;
        lastY = y;
        mark({area_.left(), y, content_.y.labelOf ? area_.right() : area_.left(), y},
             {area_.left() - kLabelGap - metrics.horizontalAdvance(label), y + metrics.capHeight() / 2},
             label);
    }
}

void ChartCanvas::drawCaptions(QPainter& painter) const {
    const QFontMetricsF metrics(painter.font());
    const auto write = [&](const QString& caption, QPointF middle, double angle, double room) {
        if (caption.isEmpty())
            return;
        const QString text = metrics.elidedText(caption, Qt::ElideRight, room);
        painter.save();
        painter.setPen(palette().color(QPalette::Text));
        painter.translate(middle);
        painter.rotate(angle);
        painter.drawText(QPointF(-metrics.horizontalAdvance(text) / 2, 0), text);
        painter.restore();
    };
    write(content_.x.caption, {area_.center().x(), height() - metrics.descent() - kLabelGap}, 0,
          area_.width());
    write(content_.y.caption, {metrics.ascent() + kLabelGap, area_.center().y()}, -90, area_.height());
}

/// Each is cut to the area, since a clip would be lost in an SVG file.
void ChartCanvas::drawShapes(QPainter& painter) const {
    const QTransform pixels = toPixels();
    if (const QImage& picture = content_.picture; !picture.isNull()) {
        const QRectF all = pixels.mapRect(content_.whole());
        const QTransform toTexels =
            QTransform::fromScale(picture.width() / all.width(), picture.height() / all.height())
                .translate(-all.x(), -all.y());
        painter.drawImage(area_, picture, toTexels.mapRect(area_));
    }
    painter.setPen(Qt::NoPen);
    for (const PlotContent::Shape& shape : content_.shapes) {
        QPolygonF outline = pixels.map(shape.outline);
        if (!outline.boundingRect().intersects(area_))
            continue;
        for (QPointF& corner : outline)
            corner = {std::clamp(corner.x(), area_.left(), area_.right()),
                      std::clamp(corner.y(), area_.top(), area_.bottom())};
        painter.setRenderHint(QPainter::Antialiasing, outline.size() > 5);
        painter.setBrush(shape.colour);
        painter.drawPolygon(outline);
        if (!shape.label.isEmpty())
            writeWithin(painter, outline.boundingRect(), shape);
    }
}

void ChartCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    drawDots(*painter);
    if (!content_.now)
        return;
    const double now = std::round(toPixels().map(QPointF(*content_.now, 0)).x());
    QColor veil = palette().color(QPalette::Base);
    veil.setAlphaF(0.45F);
    if (content_.wrapsRound && now < area_.right())
        painter->fillRect(QRectF(QPointF(std::max(now, area_.left()), area_.top()), area_.bottomRight()),
                          veil);
    if (now >= area_.left() - 1 && now <= area_.right() + 1)
        painter->fillRect(QRectF(now, area_.top(), 1, area_.height()), palette().text());
}

} // namespace workaday
