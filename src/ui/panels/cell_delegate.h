// Paints the cells of the overseer and the log: a dot for an activity, a bar for a need.
#pragma once

#include <QHash>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace workaday {

/// It paints without the style's item layout, which would cost several times as much for each cell.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// The width that a cell needs besides its text.
    static constexpr int kPadding = 8;
    static constexpr int kDotWidth = 13;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const QStaticText& shaped(const QString& text, int width, const QStyleOptionViewItem& option) const;

    /// By text and width. Shaping is most of a cell's cost, and in play the same texts come again and again.
    mutable QHash<std::pair<QString, int>, QStaticText> shaped_;
    mutable QFont shapedIn_;
};

} // namespace workaday
