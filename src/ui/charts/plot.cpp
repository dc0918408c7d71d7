#include "ui/charts/plot.h"

#include "ui/charts/chart_canvas.h"
#include "ui/document/look.h"
#include "ui/models/roles.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace workaday {
namespace {

constexpr int kMargin = 6;
constexpr int kSwatch = 8;
constexpr int kSwatchGap = 3;
constexpr int kEntryGap = 8;
constexpr double kDeepestZoom = 200;

} // namespace

Plot::Plot(QWidget* parent)
    : QWidget(parent), canvas_(new ChartCanvas(content_, this)),
      zoomOut_(new QAction(tr("&Undo the zoom"), this)) {
    setMouseTracking(true);
    addAction(zoomOut_);
    zoomOut_->setEnabled(false);
    connect(zoomOut_, &QAction::triggered, this, [this] { zoomTo({}); });
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    canvas_->setContextMenuPolicy(Qt::NoContextMenu);
}

void Plot::setContent(PlotContent content) {
    // An axis that was not zoomed stays whole, and a chart that is emptied forgets its zoom.
    if (zoom_.width() == content_.whole().width())
        zoom_.setWidth(content.whole().width());
    if (zoom_.height() == content_.whole().height())
        zoom_.setHeight(content.whole().height());
    content_ = std::move(content);
    if (content_.title.isEmpty())
        zoomTo({});
    setAccessibleName(content_.title);
    placeCanvas();
    canvas_->refresh(view());
    update();
}

void Plot::movePlayhead(double x) {
    if (content_.timeAt && std::exchange(content_.now, x) != x)
        canvas_->viewport()->update();
}

/// The content may have moved on since the user zoomed, and the view is then carried along.
QRectF Plot::view() const {
    const QRectF whole = content_.whole();
    QRectF view = !zoom_.isNull() ? zoom_ : !content_.firstView.isNull() ? content_.firstView : whole;
    view.setSize(view.size().boundedTo(whole.size()));
    view.moveTo(std::max(whole.left(), std::min(view.left(), whole.right() - view.width())),
                std::max(whole.top(), std::min(view.top(), whole.bottom() - view.height())));
    return view;
}

Reading Plot::readingAt(QPointF pixel) const {
    if (!canvas_->area().contains(pixel - canvas_->pos()))
        return {};
    const std::optional<std::size_t> dot = canvas_->dotNear(pixel - canvas_->pos());
    return dot && content_.readDot ? content_.readDot(*dot) : content_.readAt(valueAt(pixel));
}

QPointF Plot::pixelOf(QPointF value) const {
    return canvas_->toPixels().map(value) + canvas_->pos();
}

void Plot::wheelEvent(QWheelEvent* event) {
    const QSizeF whole = content_.whole().size();
    const double factor = std::pow(0.8, (event->angleDelta().x() + event->angleDelta().y()) / 120.0);
    // A list of rows is zoomed along them.
    const bool isAlongY = event->modifiers().testFlag(Qt::ShiftModifier) == content_.firstView.isNull();
    const QRectF former = view();
    QSizeF size = former.size();
    (isAlongY ? size.rheight() : size.rwidth()) *= factor;
    size = size.boundedTo(whole).expandedTo((whole / kDeepestZoom).boundedTo(former.size()));
    const QPointF anchor = valueAt(event->position());
    const QPointF corner(anchor.x() - (anchor.x() - former.x()) * size.width() / former.width(),
                         anchor.y() - (anchor.y() - former.y()) * size.height() / former.height());
    zoomTo(size == whole && content_.firstView.isNull() ? QRectF() : QRectF(corner, size));
}

void Plot::mousePressEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    isDragging_ = false;
}

void Plot::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        emit doubleClicked(readingAt(event->position()));
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::LeftButton) {
        const QString text = readingAt(event->position()).text;
        QToolTip::showText(event->globalPosition().toPoint(), text.isEmpty() ? text : plainToolTip(text),
                           this);
    } else if (isDragging_ || (event->position() - lastPointer_).manhattanLength() >=
                                  QApplication::startDragDistance() / 2.0) {
        isDragging_ = true;
        if (view() != content_.whole())
            zoomTo(view().translated(valueAt(lastPointer_) - valueAt(event->position())));
        lastPointer_ = event->position();
    }
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !isDragging_)
        emit clicked(readingAt(event->position()));
}

QPointF Plot::valueAt(QPointF pixel) const {
    return canvas_->valueAt(pixel - canvas_->pos());
}

void Plot::zoomTo(QRectF view) {
    zoom_ = view;
    zoomOut_->setEnabled(!view.isNull());
    canvas_->refresh(this->view());
    update();
}

void Plot::paintWhole(QPainter& painter) const {
    flowHeading(&painter);
    painter.setRenderHints(canvas_->renderHints());
    canvas_->render(&painter, canvas_->viewport()->geometry().translated(canvas_->pos()));
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    flowHeading(&painter);
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    placeCanvas();
}

int Plot::flowHeading(QPainter* painter) const {
    QFont titleFont = font();
    titleFont.setBold(true);
    const QFont keyFont = smallFont(font());
    const QFontMetrics keyMetrics(keyFont);
    QPoint pen(kMargin, kMargin / 2 + fontMetrics().ascent());
    if (painter) {
        painter->setPen(palette().color(QPalette::Text));
        painter->setFont(titleFont);
        painter->drawText(pen, QFontMetrics(titleFont).elidedText(
                                   zoom_.isNull() ? content_.title : tr("%1 (zoomed)").arg(content_.title),
                                   Qt::ElideRight, width() - kMargin));
        painter->setFont(font());
    }
    if (!content_.remark.isEmpty()) {
        pen.ry() += fontMetrics().height();
        if (painter)
            painter->drawText(pen,
                              fontMetrics().elidedText(content_.remark, Qt::ElideRight, width() - kMargin));
    }
    if (painter)
        painter->setFont(keyFont);

    pen.ry() += keyMetrics.height() + 1;
    for (const PlotContent::KeyEntry& entry : content_.key) {
        const int indent = entry.colour.isValid() ? kSwatch + kSwatchGap : 0;
        const QString name = keyMetrics.elidedText(entry.name, Qt::ElideRight, width() - kMargin - indent);
        const int entryWidth = indent + keyMetrics.horizontalAdvance(name);
        if (pen.x() > kMargin && pen.x() + entryWidth > width())
            pen = {kMargin, pen.y() + keyMetrics.height()};
        if (painter && entry.colour.isValid())
            painter->fillRect(pen.x(), pen.y() - kSwatch, kSwatch, kSwatch, entry.colour);
        if (painter)
            painter->drawText(pen + QPoint(indent, 0), name);
        pen.rx() += entryWidth + kEntryGap;
    }
    return pen.y() + keyMetrics.descent();
}

void Plot::placeCanvas() {
    canvas_->setGeometry(rect().adjusted(0, flowHeading(nullptr), 0, 0));
}

} // namespace workaday
