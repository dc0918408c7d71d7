// Copies the rows that are selected in a table.
#pragma once

class QTableView;

namespace workaday {

/// As tab-separated text in the order shown, without hidden columns or hidden headings. With no row selected,
/// the clipboard stays as it is.
void copySelectedRows(const QTableView& table);

} // namespace workaday
