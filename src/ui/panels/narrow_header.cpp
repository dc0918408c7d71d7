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
        const QFontMetrics metrics = fontMetrics();
        const int room = sectionSize(column) - 2;
        const bool isFolded =
            height() >= 2 * metrics.height() && metrics.horizontalAdvance(option->text) > room;
        QStringList lines = isFolded ? foldHeading(option->text) : QStringList{option->text};
        for (QString& line : lines)
            line = metrics.elidedText(line, Qt::ElideRight, room);
        option->text = lines.join('\n');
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
    setHeadingLines(table, 1);
}

QStringList foldHeading(const QString& heading) {
    constexpr qsizetype kShortestParted = 7;
    const qsizetype middle = (heading.size() + 1) / 2;
    for (qsizetype away = 0; away < middle; ++away)
        for (const qsizetype at : {middle - away, middle + away})
            if (at < heading.size() - 1 && (heading[at] == ' ' || heading[at] == '_'))
                return {heading.first(at), heading.sliced(at + 1)};
    if (heading.size() < kShortestParted || !heading[middle].isLetter())
        return {heading};
    return {heading.first(middle) + '-', heading.sliced(middle)};
}

void setHeadingLines(QTableView& table, int lines) {
    const int height = lines * table.fontMetrics().height() + (lines == 1 ? 8 : 4);
    if (table.horizontalHeader()->maximumHeight() != height)
        table.horizontalHeader()->setFixedHeight(height);
}

} // namespace workaday
