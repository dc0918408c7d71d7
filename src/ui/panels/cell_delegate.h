// Paints the cells of the overseer and the log: a dot for an activity, a bar for a need.
#pragma once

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
};

} // namespace workaday
