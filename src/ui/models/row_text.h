// Rows of a model as tab-separated text, for pasting into a spreadsheet.
#pragma once

#include <QList>
#include <QString>

class QAbstractItemModel;

namespace workaday {

struct RowChoice {
    QList<int> rows;
    QList<int> columns;
    bool hasHeadings = false;
};

/// Each row is one line, and no cell is a formula. Numbers have the locale's decimal mark, since a
/// spreadsheet reads what is pasted as if it were typed.
QString tabSeparated(const QAbstractItemModel& model, const RowChoice& choice);

} // namespace workaday
