// Why a row holds, as a tree: the rule, its values, any choice, and the facts, each of which opens in turn.
#pragma once

#include "analysis/rules/grounds.h"
#include "ui/document/errand.h"

#include <QTreeWidget>

#include <deque>

namespace workaday {

class Document;

/// It stays with the row's own tick while the playhead moves on. A click on a fact or a rival selects the
/// person or the place that it names.
class GroundsTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit GroundsTree(Document& document);

    /// The row must be of the document's run.
    void explain(const TableRow& row);
    void forget();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Fact;

    void open(QTreeWidgetItem* item);
    void findNext();
    void fill(Fact& fact, const Grounds& grounds);
    void pick(const QTreeWidgetItem* item);

    Document& document_;
    /// Those that have been opened and not yet filled. The first is being worked on.
    std::deque<Fact*> waiting_;
    std::shared_ptr<RuleReader> reader_;
    Errand errand_{this};
};

} // namespace workaday
