// The header of a sortable table whose columns can be narrow.
#pragma once

class QTableView;

namespace workaday {

/// In pixels.
inline constexpr int kNarrowestColumn = 26;

/// A click on a name sorts by that column, a second reverses it, and a third restores the first order.
void sortByNarrowHeader(QTableView& table);

} // namespace workaday
