#include "ui/charts/plot.h"

#include "ui/charts/chart_canvas.h"
#include "ui/document/look.h"

#include <QPainter>

namespace workaday {
namespace {

constexpr int kMargin = 6;
constexpr int kSwatch = 8;
constexpr int kSwatchGap = 3;
constexpr int kEntryGap = 8;

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent), canvas_(new ChartCanvas(content_, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    canvas_->setContextMenuPolicy(Qt::NoContextMenu);
}

void Plot::setContent(PlotContent content) {
    content_ = std::move(content);
    setAccessibleName(content_.title);
    placeCanvas();
    canvas_->refresh();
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
        painter->drawText(
            pen, QFontMetrics(titleFont).elidedText(content_.title, Qt::ElideRight, width() - kMargin));
        painter->setFont(keyFont);
    }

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
