#include "ui/panels/chat/message_delegate.h"

#include "ui/document/look.h"
#include "ui/models/chat_model.h"

#include <QPainter>

namespace workaday {
namespace {

constexpr QMargins kPadding(6, 2, 6, 3);
constexpr int kMostLines = 6;
constexpr int kGap = 8;

} // namespace

int MessageDelegate::heightOf(const QString& words, const QFontMetrics& metrics, int width) {
    const QRect room = QRect(0, 0, width, kMostLines * metrics.height()).marginsRemoved(kPadding);
    const int needed = metrics.boundingRect(room, Qt::TextWordWrap, words).height();
    return kPadding.top() + metrics.height() +
           std::clamp(needed, metrics.height(), kMostLines * metrics.height()) + kPadding.bottom();
}

void MessageDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, selectionTint(option.palette));
    const QFontMetrics& metrics = option.fontMetrics;
    const QRect cell = option.rect.marginsRemoved(kPadding);
    const QString time = index.data(ChatModel::TimeRole).toString();
    const int room = cell.width() - metrics.horizontalAdvance(time) - kGap;
    painter->setFont(option.font);
    painter->setPen(mutedText(option.palette));
    painter->drawText(cell, Qt::AlignRight | Qt::AlignTop, time);
    painter->drawText(cell, Qt::AlignLeft | Qt::AlignTop,
                      metrics.elidedText(index.data(ChatModel::PeopleRole).toString(), Qt::ElideRight, room));
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawText(cell.adjusted(0, metrics.height(), 0, 0), Qt::TextWordWrap,
                      index.data(ChatModel::WordsRole).toString());
}

} // namespace workaday
