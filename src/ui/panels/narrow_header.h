// The header of a sortable table whose columns can be narrow.
#pragma once

#include <QStringList>

class QTableView;

namespace workaday {

/// In pixels.
inline constexpr int kNarrowestColumn = 26;

/// A click on a name sorts by that column, a second reverses it, and a third restores the first order.
void sortByNarrowHeader(QTableView& table);

/// A heading on two lines: parted at the space nearest its middle, or with a hyphen if it is one long word.
QStringList foldHeading(const QString& heading);
/// With two, a heading that is too wide for its column is folded.
void setHeadingLines(QTableView& table, int lines);

} // namespace workaday
