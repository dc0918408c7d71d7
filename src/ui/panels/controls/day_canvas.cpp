#include "ui/panels/controls/day_canvas.h"

#include "ui/document/look.h"
#include "ui/document/wording.h"

#include <QPainter>

namespace workaday {
namespace {

/// A pixel is then five minutes, so the pointer can reach every time that it snaps to.
constexpr int kLeastHourHeight = 12;
constexpr int kHoursPerLabel = 3;
constexpr double kMargin = 3;
constexpr double kPinRadius = 3.5;
/// Room for the slant from a pin's time to its label.
constexpr double kPinReach = 7;

QColor inkOn(const QColor& colour) {
    return 0.3F * colour.redF() + 0.59F * colour.greenF() + 0.11F * colour.blueF() > 0.5F ? Qt::black
                                                                                          : Qt::white;
}

QBrush hatching(const QPalette& palette, int alpha) {
    QColor colour = palette.color(QPalette::Text);
    colour.setAlpha(alpha);
    return {colour, Qt::BDiagPattern};
}

} // namespace

DayCanvas::DayCanvas() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFont(smallFont(font()));
}

void DayCanvas::setSheet(DaySheet sheet) {
    sheet_ = std::move(sheet);
    updateGeometry();
    update();
}

void DayCanvas::mark(const Key& entry) {
    marked_ = entry;
    update();
}

int DayCanvas::lineHeight() const {
    return fontMetrics().height();
}

/// It grows if the pins' labels need the room.
int DayCanvas::hourHeight() const {
    return std::max(kLeastHourHeight, static_cast<int>(sheet_.pins.size()) * lineHeight() / 24 + 1);
}

QSize DayCanvas::sizeHint() const {
    return {200, qRound(yOf(kMinutesPerDay) + lineHeight() / 2.0 + kMargin)};
}

double DayCanvas::yOf(double minute) const {
    return 2 * lineHeight() + minute * hourHeight() / 60;
}

double DayCanvas::minuteAt(double y) const {
    return (y - yOf(0)) * 60 / hourHeight();
}

QRectF DayCanvas::barColumn() const {
    const double left = fontMetrics().horizontalAdvance(QStringLiteral("00:00")) + 2 * kMargin;
    const double room = width() - left - kMargin;
    return {left, yOf(0), std::floor(sheet_.pins.empty() ? room : 0.42 * room), yOf(kMinutesPerDay) - yOf(0)};
}

QRectF DayCanvas::boxOf(const Item& bar) const {
    QRectF box = barColumn();
    box.setTop(yOf(std::max(bar.from, 0)));
    box.setBottom(yOf(std::min(bar.to, kMinutesPerDay)));
    return box;
}

QRectF DayCanvas::boxOfPin(std::size_t index) const {
    const double line = lineHeight();
    double y = yOf(0) - line;
    for (std::size_t earlier = 0; earlier <= index; ++earlier)
        y = std::max(y + line, yOf(sheet_.pins[earlier].from));
    y = std::min(y, yOf(kMinutesPerDay) - static_cast<double>(sheet_.pins.size() - 1 - index) * line);
    const double left = barColumn().right() + kPinReach;
    return {left, y - line / 2, width() - left - 1, line};
}

void DayCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : ruleColour(palette()));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    paintCaption(painter);
    paintHours(painter);
    if (sheet_.areGapsFree)
        painter.fillRect(barColumn(), hatching(palette(), 40));
    for (const Item& bar : sheet_.bars)
        paintBar(painter, bar);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < sheet_.pins.size(); ++index)
        paintPin(painter, index);
}

void DayCanvas::paintCaption(QPainter& painter) const {
    QString text = sheet_.bars.empty() ? tr("Double-click to add a span") : tr("Drag to move, click to open");
    painter.setPen(mutedText(palette()));
    for (const auto* items : {&sheet_.bars, &sheet_.pins}) {
        if (const auto item = std::ranges::find(*items, marked_, &Item::entry); item != items->end()) {
            text = item->time + QStringLiteral(" · ") + item->label;
            painter.setPen(palette().color(QPalette::Text));
        }
    }
    const QRectF box(kMargin, kMargin, width() - 2 * kMargin, lineHeight());
    painter.drawText(box, Qt::TextSingleLine,
                     fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

void DayCanvas::paintHours(QPainter& painter) const {
    const QRectF column = barColumn();
    for (int hour = 0; hour <= 24; ++hour) {
        const double y = yOf(hour * 60);
        const bool hasLabel = hour % kHoursPerLabel == 0;
        painter.setPen(ruleColour(palette()));
        painter.drawLine(QPointF(column.left() - kMargin, y), QPointF(column.right() - 1, y));
        painter.setPen(mutedText(palette()));
        if (hasLabel)
            painter.drawText(QRectF(0, y - lineHeight() / 2.0, column.left(), lineHeight()), Qt::AlignCenter,
                             Wording::clock(Time(hour * kHour)));
    }
}

void DayCanvas::paintBar(QPainter& painter, const Item& bar) const {
    // The line of background between two bars shows their boundary even if they have one colour.
    QRectF box = boxOf(bar).toRect();
    box.setHeight(std::max(1.0, box.height() - 1));
    const bool isFree = !bar.colour.isValid();
    painter.fillRect(box, isFree ? palette().base() : QBrush(bar.colour));
    if (isFree)
        painter.fillRect(box, hatching(palette(), 60));
    painter.setBrush(Qt::NoBrush);
    if (bar.entry == marked_) {
        painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    } else if (isFree) {
        painter.setPen(mutedText(palette()));
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    }
    if (box.height() < kLeastHourHeight - 1)
        return;

    const QRect room = box.toRect().adjusted(3, 0, -3, 0);
    const int wrapped = Qt::AlignCenter | Qt::TextWordWrap;
    painter.setPen(isFree ? palette().color(QPalette::Text) : inkOn(bar.colour));
    for (const QString& text : {QString(bar.label + '\n' + bar.time), bar.label})
        if (room.contains(fontMetrics().boundingRect(room, wrapped, text)))
            return painter.drawText(room, wrapped, text);
    painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     fontMetrics().elidedText(bar.label, Qt::ElideRight, room.width()));
}

void DayCanvas::paintPin(QPainter& painter, std::size_t index) const {
    const Item& pin = sheet_.pins[index];
    const QRectF box = boxOfPin(index);
    if (pin.entry == marked_)
        painter.fillRect(box, selectionTint(palette()));
    const QPointF point(barColumn().right(), yOf(pin.from));
    const QPointF head(box.left() + kPinRadius, box.center().y());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawPolyline(QPolygonF({point - QPointF(kMargin, 0), point, head}));
    painter.setBrush(pin.colour);
    painter.drawEllipse(head, kPinRadius, kPinRadius);
    const QRectF room = box.adjusted(2 * kPinRadius + kMargin, 0, 0, 0);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(pin.label, Qt::ElideRight, qRound(room.width())));
}

} // namespace workaday
