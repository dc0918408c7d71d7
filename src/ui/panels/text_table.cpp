#include "ui/panels/text_table.h"

#include "ui/document/look.h"
#include "ui/models/roles.h"
#include "ui/panels/table_copy.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyleOptionHeader>

namespace workaday {
namespace {

constexpr int kWidestColumnInLines = 9;

/// Shortens a long heading only as it is painted, so that a copy has all of it. Fusion ignores the header's
/// elide mode.
class ElidingHeader final : public QHeaderView {
public:
    ElidingHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

private:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int column) const override {
        QHeaderView::initStyleOptionForIndex(option, column);
        const QFontMetrics metrics = parentWidget()->fontMetrics();
        if (column > 0)
            option->text =
                metrics.elidedText(option->text, Qt::ElideRight, kWidestColumnInLines * metrics.height());
    }
};

} // namespace

TextTable::TextTable(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFont(smallFont(font()));
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    setHorizontalHeader(new ElidingHeader);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
}

void TextTable::fill(const QStringList& headings, const QList<QStringList>& rows) {
    const auto makeCell = [](const QString& text, int column) {
        auto* cell = new QTableWidgetItem(text);
        cell->setToolTip(plainToolTip(text));
        cell->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        return cell;
    };
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(rows.size()));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, makeCell(headings[column], column));
        int widest = fontMetrics().horizontalAdvance(headings[column]);
        for (int row = 0; row < rowCount(); ++row) {
            setItem(row, column, makeCell(rows[row][column], column));
            widest = std::max(widest, fontMetrics().horizontalAdvance(rows[row][column]));
        }
        setColumnWidth(column, std::min(widest, kWidestColumnInLines * fontMetrics().height()) + 18);
    }
    if (!headings.isEmpty())
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void TextTable::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy))
        return QTableWidget::keyPressEvent(event);
    copySelectedRows(*this);
}

} // namespace workaday
