// Paints a message of the chat: who spoke, to whom and when, over the words.
#pragma once

#include <QStyledItemDelegate>

namespace workaday {

class MessageDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Of its row, at that width. Words that need more than a few lines are cut off.
    static int heightOf(const QString& words, const QFontMetrics& metrics, int width);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace workaday
