// A table whose rows are about people. Picking a row follows that person.
#pragma once

#include <QTableView>

namespace workaday {

class Document;

class PersonRows : public QTableView {
    Q_OBJECT
public:
    /// The model must give kPersonRole.
    PersonRows(Document& document, QAbstractItemModel* model);

    /// What it says when it has no rows.
    void setEmptyText(const QString& text);

    /// Marks a row, or none, without picking it.
    void markRow(const QModelIndex& index);

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void follow(const QModelIndex& index);

    Document& document_;
    QString emptyText_;
};

} // namespace workaday
