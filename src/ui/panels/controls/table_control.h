// A table of the scenario: its first rows, and the buttons that load it from a CSV file.
#pragma once

#include "scenario/key.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace workaday {

class Document;

/// What it cannot load is refused by the document, under the key of the table's rows.
class TableControl : public QWidget {
    Q_OBJECT
public:
    TableControl(Document& document, Key key);

private:
    const RuleTable& table() const;
    /// Of its file; empty if it has none.
    QString path() const;
    void choose();
    void load(const QString& file);
    void follow();

    Document& document_;
    Key key_;
    QPlainTextEdit* rows_;
    QLabel* summary_;
    QToolButton* reload_;
    /// What the user last chose in the dialog.
    QString chosen_;
};

} // namespace workaday
