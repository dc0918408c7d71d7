// The controls that the pages of the Fit panel share.
#pragma once

#include <QAction>
#include <QBoxLayout>

class QTableView;

namespace workaday {

struct Command {
    const char* name;
    /// In the menu, and on the button.
    QString text;
    QString shortText;
    QString toolTip;
};

/// It is added to the owner's actions, and its button to the row.
QAction* addCommand(QWidget& owner, QBoxLayout& row, const Command& command,
                    const std::function<void()>& act);

/// Compact, like the other tables. Typing or Enter edits a cell, Space ticks it, and Tab leaves the table.
QTableView* makeEditableTable(const char* name, const QString& accessibleName);

} // namespace workaday
