#include "ui/panels/person_rows.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/models/roles.h"
#include "ui/panels/cell_delegate.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace workaday {

PersonRows::PersonRows(Document& document, QAbstractItemModel* model) : document_(document) {
    setFont(smallFont(font()));
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    setAutoScroll(false); // or the view would chase a row that sorting moves
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void PersonRows::setEmptyText(const QString& text) {
    if (std::exchange(emptyText_, text) != text)
        viewport()->update();
}

void PersonRows::markRow(const QModelIndex& index) {
    if (!index.isValid())
        selectionModel()->clear();
    else if (index.row() != currentIndex().row() || !selectionModel()->hasSelection())
        setCurrentIndex(index);
}

/// Only up and down: rows are picked whole.
void PersonRows::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int left = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(left);
}

// Only the user's own clicks and keys pick someone; the current row also changes as rows come and go.

void PersonRows::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        follow(indexAt(event->pos()));
}

void PersonRows::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != row || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        scrollTo(currentIndex());
        follow(currentIndex());
    }
}

void PersonRows::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
    if (model()->rowCount() > 0)
        return;
    painter.setPen(mutedText(palette()));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     emptyText_);
}

/// Scrolling moves pixels, and would carry the focus frame along.
void PersonRows::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update();
}

void PersonRows::follow(const QModelIndex& index) {
    if (const PersonId person = personAt(index))
        document_.select(Selection::following(person));
}

} // namespace workaday
