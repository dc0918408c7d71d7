#include "ui/panels/table_copy.h"

#include "ui/models/row_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

#include <algorithm>

namespace workaday {

void copySelectedRows(const QTableView& table) {
    RowChoice choice{.hasHeadings = !table.horizontalHeader()->isHidden()};
    // Not selectedRows, whose cost grows with the square of a selection that sorting has scattered.
    for (const QItemSelectionRange& range : table.selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            choice.rows.append(row);
    if (choice.rows.isEmpty())
        return;
    std::ranges::sort(choice.rows);
    choice.rows.erase(std::unique(choice.rows.begin(), choice.rows.end()), choice.rows.end());
    for (int column = 0; column < table.model()->columnCount(); ++column)
        if (!table.isColumnHidden(column))
            choice.columns.append(column);
    QGuiApplication::clipboard()->setText(tabSeparated(*table.model(), choice));
}

} // namespace workaday
