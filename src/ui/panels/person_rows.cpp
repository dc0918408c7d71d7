#include "ui/panels/person_rows.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/models/roles.h"
#include "ui/panels/cell_delegate.h"
#include "ui/panels/table_copy.h"

#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace workaday {
namespace {

constexpr int kMostRowsCopied = 100'000;

bool extendsSelection(const QInputEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

PersonRows::PersonRows(Document& document, QAbstractItemModel* model)
    : document_(document), picked_(document.selection().person, document.selection().passer) {
    setFont(smallFont(font()));
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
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

    connect(model, &QAbstractItemModel::modelReset, this, [this] { isHoldingRows_ = false; });
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::pair picked(document_.selection().person, document_.selection().passer);
        if (std::exchange(picked_, picked) != picked)
            isHoldingRows_ = false;
    });
}

void PersonRows::setEmptyText(const QString& text) {
    if (std::exchange(emptyText_, text) != text)
        viewport()->update();
}

void PersonRows::markRow(const QModelIndex& index) {
    if (isHoldingRows_)
        return;
    const QItemSelection marked = selectionModel()->selection();
    if (!index.isValid())
        selectionModel()->clear();
    else if (index.row() != currentIndex().row() || marked.size() != 1 || marked.front().height() != 1)
        setCurrentIndex(index);
}

void PersonRows::copy() const {
    int count = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        count += range.height();
    if (count > kMostRowsCopied) {
        emit document_.warned(
            tr("At most %L1 rows can be copied. File ▸ Export writes them all.").arg(kMostRowsCopied));
        return;
    }
    copySelectedRows(*this);
}

void PersonRows::selectAll() {
    isHoldingRows_ = true;
    QTableView::selectAll();
}

/// Only up and down: rows are picked whole.
void PersonRows::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int left = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(left);
}

// Only the user's own clicks and keys pick someone; the current row also changes as rows come and go.

void PersonRows::handOn(const QInputEvent* event, const std::function<void()>& handle) {
    const QScopedValueRollback<const QEvent*> inHand(extending_,
                                                     event && extendsSelection(*event) ? event : nullptr);
    handle();
}

void PersonRows::mousePressEvent(QMouseEvent* event) {
    handOn(event, [&] { QTableView::mousePressEvent(event); });
    isHoldingRows_ = event->button() != Qt::LeftButton || extendsSelection(*event);
    if (!isHoldingRows_)
        follow(indexAt(event->pos()));
}

/// Dragging selects nothing: rows move under the pointer in play, so a shaky click would take a range.
void PersonRows::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        QTableView::mouseMoveEvent(event);
}

void PersonRows::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
        return;
    }
    const int row = currentIndex().row();
    // With Shift, a letter is only a capital that searches the names.
    const bool isLetter = !event->text().trimmed().isEmpty();
    handOn(isLetter ? nullptr : event, [&] { QTableView::keyPressEvent(event); });
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (currentIndex().row() == row && !isReturn && event->key() != Qt::Key_Space)
        return;
    scrollTo(currentIndex());
    isHoldingRows_ = extendsSelection(*event) && !isLetter;
    if (!isHoldingRows_)
        follow(currentIndex());
}

void PersonRows::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &PersonRows::copy)
        ->setEnabled(selectionModel()->hasSelection());
    menu->addAction(tr("Select &all"), QKeySequence::SelectAll, this, &PersonRows::selectAll);
    if (!actions().isEmpty())
        menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

/// With no event Qt would go by the keys that happen to be held, though it is not the user who selects.
QItemSelectionModel::SelectionFlags PersonRows::selectionCommand(const QModelIndex& index,
                                                                 const QEvent* event) const {
    event = event ? event : extending_;
    return event ? QTableView::selectionCommand(index, event)
                 : QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows;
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
    else if (const QVariant vehicle = index.data(kVehicleRole); vehicle.isValid())
        document_.select({.isFollowing = true, .passer = VehicleId(vehicle.toUInt())});
    else if (const QVariant place = index.data(kPlaceRole); place.isValid())
        document_.select({.place = PlaceId(place.toUInt())});
}

} // namespace workaday
