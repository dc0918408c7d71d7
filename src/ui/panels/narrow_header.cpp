#include "ui/panels/narrow_header.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace workaday {
namespace {

/// Marks the sorted column above its name. The style's own arrow would cover the name of a narrow one.
class NarrowHeader final : public QHeaderView {
public:
    NarrowHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

private:
    /// Fusion ignores the header's elide mode.
    void initStyleOptionForIndex(QStyleOptionHeader* option, int column) const override {
        QHeaderView::initStyleOptionForIndex(option, column);
        option->text = fontMetrics().elidedText(option->text, Qt::ElideRight, sectionSize(column) - 2);
    }

    void paintSection(QPainter* painter, const QRect& rect, int column) const override {
        painter->save();
        QHeaderView::paintSection(painter, rect, column);
        painter->restore();
        if (column != sortIndicatorSection())
            return;
        const double middle = rect.center().x();
        const double tip = sortIndicatorOrder() == Qt::AscendingOrder ? 0 : 4;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(palette().text());
        painter->drawPolygon(QPolygonF({{middle - 4, 4 - tip}, {middle + 4, 4 - tip}, {middle, tip}}));
        painter->setRenderHint(QPainter::Antialiasing, false);
    }
};

} // namespace

void sortByNarrowHeader(QTableView& table) {
    table.setHorizontalHeader(new NarrowHeader);
    QHeaderView& header = *table.horizontalHeader();
    header.setFont(table.font());
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setMinimumSectionSize(kNarrowestColumn);
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    table.setSortingEnabled(true);
    header.setSortIndicatorShown(false);
    header.setFixedHeight(table.fontMetrics().height() + 8);
}

} // namespace workaday
