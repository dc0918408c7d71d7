// A small table of plain text.
#pragma once

#include <QTableWidget>

namespace workaday {

/// The first column takes the spare room, and the rest stand to the right. Ctrl+C copies the selected rows.
class TextTable : public QTableWidget {
    Q_OBJECT
public:
    TextTable(const char* name, const QString& accessibleName);

    /// It keeps its scroll position and its current row.
    void fill(const QStringList& headings, const QList<QStringList>& rows);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace workaday
