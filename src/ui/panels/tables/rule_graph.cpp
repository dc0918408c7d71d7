#include "ui/panels/tables/rule_graph.h"

#include "ui/document/look.h"
#include "ui/models/roles.h"
#include "ui/panels/tables/rule_words.h"

#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace workaday {
namespace {

using Kind = RuleOutline::Kind;

/// Below this the names cannot be read, so it scrolls instead, unless it is asked.
constexpr double kLeastLegible = 0.8;
constexpr double kLeastScale = 0.1;
constexpr double kMostScale = 2.5;
constexpr double kZoomStep = 1.2;
constexpr QRgb kNextTickColour = 0x3f8fe0;
constexpr QRgb kNegationColour = 0xe07a10;
constexpr QRgb kActingColour = 0x2fa866;

QColor faded(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

/// The dashes and the head tell the kinds apart without the colours.
void paintArrow(QPainter& painter, const GraphDrawing::Arrow& arrow, const QPalette& palette, bool isStrong) {
    const QColor colour = arrow.link.isNegated       ? QColor(kNegationColour)
                          : arrow.link.isForNextTick ? QColor(kNextTickColour)
                                                     : palette.color(QPalette::Text);
    const bool isPlain = !arrow.link.isNegated && !arrow.link.isForNextTick;
    const QColor ink = faded(colour, isStrong ? 1.0F : isPlain ? 0.25F : 0.55F);
    const double width = isStrong ? 1.7 : 1;
    painter.strokePath(arrow.line, QPen(ink, width, arrow.link.isForNextTick ? Qt::DashLine : Qt::SolidLine));
    painter.setPen(QPen(ink, width));
    painter.setBrush(arrow.link.isNegated ? palette.color(QPalette::Base) : ink);
    painter.drawPath(arrow.head);
}

class GraphKey final : public QWidget {
public:
    GraphKey() {
        setFont(smallFont(font()));
        setFixedHeight(fontMetrics().height() + 6);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const std::pair<RuleOutline::Link, QString> keys[] = {
            {{}, RuleGraph::tr("is read by")},
            {{.isNegated = true}, RuleGraph::tr("under not")},
            {{.isForNextTick = true}, RuleGraph::tr("next tick")}};
        for (QPointF at(6, height() / 2.0); const auto& [link, words] : keys) {
            GraphDrawing::Arrow arrow{link, QPainterPath(at),
                                      arrowHead(at + QPointF(26, 0), {1, 0}, link.isNegated)};
            arrow.line.lineTo(at + QPointF(19, 0));
            paintArrow(painter, arrow, palette(), true);
            painter.setPen(mutedText(palette()));
            painter.drawText(QRectF(at.x() + 31, 0, width(), height()), Qt::AlignVCenter, words);
            at.rx() += 43 + fontMetrics().horizontalAdvance(words);
        }
    }
};

} // namespace

QWidget* makeGraphKey() {
    return new GraphKey;
}

RuleGraph::RuleGraph() {
    setAccessibleName(tr("The dependency graph"));
    setScene(new QGraphicsScene(this));
    setFont(smallFont(font()));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setCacheMode(CacheBackground); // the arrows, which take most of the time
}

void RuleGraph::present(std::shared_ptr<const RuleView> view, std::shared_ptr<const RuleOutline> outline) {
    view_ = std::move(view);
    if (outline != outline_) {
        outline_ = std::move(outline);
        marked_ = {};
        hasUserZoomed_ = hasUserZoomed_ && view_;
        layOut();
    }
    viewport()->update();
}

void RuleGraph::mark(rules::PredicateId predicate) {
    if (std::exchange(marked_, predicate) == predicate)
        return;
    resetCachedContent();
    viewport()->update();
    scrollToMarked();
}

void RuleGraph::zoomBy(double steps) {
    hasUserZoomed_ = true;
    setScale(transform().m11() * std::pow(kZoomStep, steps));
}

void RuleGraph::fitWhole() {
    hasUserZoomed_ = true;
    setScale(scaleThatFits(drawing_));
}

void RuleGraph::layOut() {
    drawing_ = {};
    if (outline_) {
        GraphDrawing sideways(*outline_, view_->program(), QFontMetricsF(font()), Qt::Horizontal);
        GraphDrawing downward(*outline_, view_->program(), QFontMetricsF(font()), Qt::Vertical);
        drawing_ = std::move(scaleThatFits(sideways) >= scaleThatFits(downward) ? sideways : downward);
    }
    setSceneRect(drawing_.boxes.empty() ? QRectF(0, 0, 1, 1) : drawing_.bounds);
    if (!hasUserZoomed_)
        setScale(std::max(kLeastLegible, scaleThatFits(drawing_)));
    resetCachedContent();
    scrollToMarked();
}

double RuleGraph::scaleThatFits(const GraphDrawing& drawing) const {
    const QSizeF room = size().shrunkBy({2, 2, 2, 2});
    return drawing.boxes.empty() ? 1
                                 : std::min({1.0, room.width() / drawing.bounds.width(),
                                             room.height() / drawing.bounds.height()});
}

void RuleGraph::setScale(double scale) {
    scale = std::clamp(scale, kLeastScale, kMostScale);
    setTransform(QTransform::fromScale(scale, scale));
}

void RuleGraph::scrollToMarked() {
    for (const GraphDrawing::Box& box : drawing_.boxes)
        if (isMarked(box.entry) && !viewport()->rect().contains(mapFromScene(box.rect).boundingRect()))
            centerOn(box.rect.center());
}

bool RuleGraph::isMarked(std::size_t entry) const {
    return marked_ && outline_->entryOf[marked_] == entry;
}

const GraphDrawing::Box* RuleGraph::boxAt(QPoint pixel) const {
    const auto found = std::ranges::find_if(
        drawing_.boxes, [point = mapToScene(pixel)](const auto& box) { return box.rect.contains(point); });
    return found == drawing_.boxes.end() ? nullptr : &*found;
}

void RuleGraph::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect.adjusted(-2, -2, 2, 2), palette().base());
    painter->setRenderHint(QPainter::Antialiasing);
    for (const bool isStrong : {false, true})
        for (const GraphDrawing::Arrow& arrow : drawing_.arrows)
            if ((isMarked(arrow.link.from) || isMarked(arrow.link.to)) == isStrong)
                paintArrow(*painter, arrow, palette(), isStrong);
}

void RuleGraph::drawForeground(QPainter* painter, const QRectF& rect) {
    painter->setFont(font());
    if (view_ && drawing_.boxes.empty()) {
        painter->resetTransform();
        painter->setPen(mutedText(palette()));
        painter->drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          tr("This city has no rules at this moment. Write some in Rules, and apply them."));
    }
    double dearest = 0;
    for (const GraphDrawing::Box& box : drawing_.boxes)
        dearest = std::max(dearest, costOf(outline_->entries[box.entry].parts, *view_).value_or(0));
    for (const GraphDrawing::Box& box : drawing_.boxes)
        if (box.rect.adjusted(-2, -2, 2, 2).intersects(rect))
            paintBox(*painter, box, dearest);
}

void RuleGraph::paintBox(QPainter& painter, const GraphDrawing::Box& box, double dearest) const {
    const RuleOutline::Entry& entry = outline_->entries[box.entry];
    const bool isNeighbour = std::ranges::any_of(outline_->links, [&](const RuleOutline::Link& link) {
        return (link.from == box.entry && isMarked(link.to)) || (link.to == box.entry && isMarked(link.from));
    });
    const bool isStored = entry.kind >= Kind::Table && entry.kind <= Kind::Timer;
    const QColor text = palette().color(QPalette::Text);
    const QColor tint = entry.kind == Kind::Given ? faded(text, 0.1F)
                        : isStored                ? faded(QColor(kNextTickColour), 0.22F)
                        : entry.kind == Kind::Taken || entry.kind == Kind::Tally
                            ? faded(QColor(kActingColour), 0.22F)
                            : QColor(Qt::transparent);
    QPainterPath shape;
    shape.addRoundedRect(box.rect, isStored ? 0 : 5, isStored ? 0 : 5);
    painter.fillPath(shape, palette().base());
    painter.fillPath(shape, tint);

    const bool isTimed = entry.kind != Kind::Given && view_->costs().ticks > 0;
    const double cost = costOf(entry.parts, *view_).value_or(0);
    if (isTimed && dearest > 0)
        painter.fillRect(
            QRectF(box.rect.left() + 3, box.rect.bottom() - 4, (box.rect.width() - 6) * cost / dearest, 3),
            warningText(palette()));
    painter.strokePath(shape, isMarked(box.entry) ? QPen(palette().color(QPalette::Highlight), 3)
                              : isNeighbour       ? QPen(text, 1.6)
                                                  : QPen(faded(text, 0.3F), 1));
    const QRectF inside = box.rect.adjusted(0, 1, 0, -3);
    painter.setPen(text);
    painter.drawText(inside, Qt::AlignHCenter | (isTimed ? Qt::AlignTop : Qt::AlignVCenter), box.name);
    painter.setPen(mutedText(palette()));
    if (isTimed)
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, RuleWords::cost(cost));
}

void RuleGraph::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // A scroll bar that comes or goes resizes only the viewport.
    if (std::exchange(laidOutFor_, size()) != size())
        layOut();
}

void RuleGraph::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        resetCachedContent();
}

void RuleGraph::wheelEvent(QWheelEvent* event) {
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep));
    setTransformationAnchor(AnchorViewCenter);
}

void RuleGraph::mousePressEvent(QMouseEvent* event) {
    if (const GraphDrawing::Box* box = boxAt(event->pos()); box && event->button() == Qt::LeftButton)
        emit picked(outline_->entries[box->entry].parts.front());
    else
        QGraphicsView::mousePressEvent(event);
}

bool RuleGraph::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const GraphDrawing::Box* box = boxAt(help->pos())) {
        const rules::PredicateId id = outline_->entries[box->entry].parts.front();
        tip = plainToolTip(RuleWords::about(id, view_->program()) + '\n' +
                           tr("%Ln row(s)", nullptr, static_cast<int>(view_->sizeOf(id))));
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

} // namespace workaday
