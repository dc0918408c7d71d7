#include "ui/panels/experiment/results_table.h"

#include "ui/panels/experiment/results_model.h"
#include "ui/panels/table_copy.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <numeric>

namespace workaday {
namespace {

constexpr int kRowsMeasured = 30;
constexpr int kWidestColumnInLines = 16;

} // namespace

ResultsTable::ResultsTable() : results_(new ResultsModel(this)) {
    setObjectName("sweepTable");
    setAccessibleName(tr("Results"));
    setModel(results_);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setTextElideMode(Qt::ElideRight);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(results_, &ResultsModel::modelReset, this, [this, header] {
        header->setSortIndicator(-1, Qt::AscendingOrder);
        fitColumns();
    });
    connect(results_, &ResultsModel::dataChanged, this, &ResultsTable::fitColumns);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit runWanted(results_->runAt(index.row())); });
}

void ResultsTable::openCurrentRow() {
    if (currentIndex().isValid())
        emit runWanted(results_->runAt(currentIndex().row()));
}

/// By the headings and the first rows, and with any spare room shared out.
void ResultsTable::fitColumns() {
    const int line = fontMetrics().height();
    std::vector<int> widths;
    for (int column = 0; column < results_->columnCount(); ++column) {
        int widest = fontMetrics().horizontalAdvance(
                         results_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                     line / 2;
        for (int row = 0; row < std::min(kRowsMeasured, results_->rowCount()); ++row)
            widest = std::max(
                widest, fontMetrics().horizontalAdvance(results_->index(row, column).data().toString()));
        widths.push_back(std::min(widest + line, kWidestColumnInLines * line));
    }
    const int spare = std::max(0, viewport()->width() - std::reduce(widths.begin(), widths.end()));
    for (int column = 0; const int width : widths)
        setColumnWidth(column++, width + spare / results_->columnCount());
}

void ResultsTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void ResultsTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return openCurrentRow();
    if (!event->matches(QKeySequence::Copy))
        return QTableView::keyPressEvent(event);
    copySelectedRows(*this);
}

} // namespace workaday
