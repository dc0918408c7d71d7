#include "ui/panels/cell_delegate.h"

#include "ui/document/look.h"
#include "ui/models/roles.h"

#include <QPainter>

#include <utility>

namespace workaday {
namespace {

constexpr qsizetype kMostShaped = 2000;

/// Hollow for someone who is only on the way.
void paintDot(QPainter& painter, const QRect& cell, const QColor& colour, bool isHollow) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre(cell.left() + 4.5, cell.center().y() + 1);
    painter.setPen(isHollow ? QPen(colour, 2) : QPen(Qt::NoPen));
    painter.setBrush(isHollow ? QBrush() : QBrush(colour));
    painter.drawEllipse(centre, isHollow ? 3.5 : 4.5, isHollow ? 3.5 : 4.5);
    painter.restore();
}

void paintBar(QPainter& painter, const QRect& cell, const QPalette& palette, const QModelIndex& index) {
    const QRect track(cell.left(), cell.center().y() - 3, cell.width(), 8);
    const auto widthOf = [&](int role) { return qRound(index.data(role).toDouble() * track.width()); };
    painter.fillRect(track, ruleColour(palette));
    // A stub stands for nothing, or the bar would look as if it had no value.
    painter.fillRect(track.left(), track.top(), std::max(2, widthOf(kLevelRole)), track.height(),
                     index.data(kColourRole).value<QColor>());
    painter.fillRect(track.left() + widthOf(kThresholdRole), track.top() - 1, 1, track.height() + 2,
                     mutedText(palette));
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, selectionTint(option.palette));
    QRect cell = option.rect.adjusted(kPadding / 2, 0, -kPadding / 2, 0);
    if (index.data(kThresholdRole).isValid()) {
        paintBar(*painter, cell, option.palette, index);
        return;
    }
    if (const QVariant colour = index.data(kColourRole); colour.isValid()) {
        paintDot(*painter, cell, colour.value<QColor>(), index.data(kWalkingRole).toBool());
        cell.setLeft(cell.left() + kDotWidth);
    }
    const int baseline = cell.top() + (cell.height() + option.fontMetrics.capHeight()) / 2 + 1;
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawStaticText(cell.left(), baseline - option.fontMetrics.ascent(),
                            shaped(index.data().toString(), cell.width(), option));
}

const QStaticText& CellDelegate::shaped(const QString& text, int width,
                                        const QStyleOptionViewItem& option) const {
    if (std::exchange(shapedIn_, option.font) != option.font || shaped_.size() > kMostShaped)
        shaped_.clear();
    QStaticText& known = shaped_[{text, width}];
    if (known.text().isEmpty()) {
        known.setTextFormat(Qt::PlainText);
        known.setText(option.fontMetrics.elidedText(text.simplified(), Qt::ElideRight, width));
    }
    return known;
}

} // namespace workaday
