// One predicate's rows, with a filter, and beside them the grounds of the row that is picked.
#pragma once

#include "ui/document/errand.h"
#include "ui/models/rule_listing.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace workaday {

class Document;
class GroundsTree;
class PersonRows;
class RuleRowsModel;

class RowsPane : public QWidget {
    Q_OBJECT
public:
    /// The export is what File ▸ Export calls saving these rows.
    RowsPane(Document& document, const QString& exportTitle);

    /// The rows follow from a worker. The filter and the order last until another predicate is listed.
    void list(std::shared_ptr<const RuleView> view, rules::PredicateId predicate);
    /// Lets go of the rows and their grounds.
    void forget();
    /// Null until there are some.
    std::shared_ptr<const RuleListing> listing() const;

    void setTitle(const QString& title, const QString& tip = {});
    void setEmptyText(const QString& text);
    /// Shows the grounds of a row, without selecting whom it names.
    void explainRow(int row);
    QAction* exportAction() const { return export_; }

signals:
    void listed();

private:
    void arrange();
    void adopt(const std::shared_ptr<const RuleListing>& listing);
    void showCount();

    QLabel* title_;
    QLineEdit* filter_;
    QLabel* count_;
    RuleRowsModel* model_;
    PersonRows* table_;
    GroundsTree* grounds_;
    QAction* export_;
    QString emptyText_;
    std::shared_ptr<const RuleView> view_;
    rules::PredicateId predicate_;
    /// The row whose grounds are shown, to mark it wherever it moves.
    std::optional<rules::OwnRow> picked_;
    bool isAdopting_ = false;
    Errand lister_{this};
};

} // namespace workaday
