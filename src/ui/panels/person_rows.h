// A table whose rows are about people. Picking a row follows that person, and several can be selected to
// copy.
#pragma once

#include "ui/document/selection.h"

#include <QTableView>

#include <functional>

class QInputEvent;

namespace workaday {

class Document;

/// Its context menu also offers the actions that are added to it.
class PersonRows : public QTableView {
    Q_OBJECT
public:
    /// The model must give kPersonRole. A row with no person can give kVehicleRole, to follow that vehicle,
    /// or kPlaceRole, to select that place.
    PersonRows(Document& document, QAbstractItemModel* model);

    /// What it says when it has no rows.
    void setEmptyText(const QString& text);

    /// Marks a row, or none, without picking it. Rows that the user has selected stay as they are instead,
    /// until someone else is picked.
    void markRow(const QModelIndex& index);

    /// Puts the selected rows on the clipboard as tab-separated text, in the order shown.
    void copy() const;
    void selectAll() override;

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void handOn(const QInputEvent* event, const std::function<void()>& handle);
    void follow(const QModelIndex& index);

    Document& document_;
    QString emptyText_;
    /// The document's selected person or vehicle.
    std::pair<PersonId, VehicleId> picked_;
    /// Whether the selected rows are the user's own choice, rather than a mark on that person.
    bool isHoldingRows_ = false;
    /// The click or key with Shift or Ctrl that is being handled. Newer versions of Qt ask again without it.
    const QEvent* extending_ = nullptr;
};

} // namespace workaday
