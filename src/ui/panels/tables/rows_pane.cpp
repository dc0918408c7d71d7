#include "ui/panels/tables/rows_pane.h"

#include "scenario/rule_vocabulary.h"
#include "ui/document/document.h"
#include "ui/models/roles.h"
#include "ui/models/rule_rows_model.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/narrow_header.h"
#include "ui/panels/person_rows.h"
#include "ui/panels/tables/grounds_tree.h"
#include "ui/panels/tables/pliant_splitter.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>

namespace workaday {
namespace {

/// Its columns share its width by their types, so that they stand still as the rows change.
class FittedRows final : public PersonRows {
public:
    FittedRows(Document& document, RuleRowsModel& rows) : PersonRows(document, &rows), rows_(rows) {
        rows.setParent(this);
        sortByNarrowHeader(*this);
        connect(&rows, &RuleRowsModel::modelReset, this, &FittedRows::fitColumns);
    }

private:
    void resizeEvent(QResizeEvent* event) override {
        PersonRows::resizeEvent(event);
        fitColumns();
    }

    int lettersIn(int column) const {
        const RuleListing& listing = *rows_.listing();
        const rules::TypeId type =
            listing.columnCount() > 0 ? listing.typeOf(static_cast<std::size_t>(column)) : rules::kText;
        return type == rules::kText ? 30 : type == kPlaceType ? 20 : type == kPersonType ? 17 : 11;
    }

    void fitColumns() {
        int letters = 0;
        for (int column = 0; column < rows_.columnCount(); ++column)
            letters += lettersIn(column);
        const double least = 0.7 * fontMetrics().averageCharWidth();
        const double letter =
            std::max(least, static_cast<double>(viewport()->width()) / std::max(1, letters));
        for (int column = 0; column < rows_.columnCount(); ++column)
            setColumnWidth(column, static_cast<int>(letter * lettersIn(column)));
    }

    const RuleRowsModel& rows_;
};

} // namespace

RowsPane::RowsPane(Document& document, const QString& exportTitle)
    : title_(makeHeading()), filter_(new QLineEdit), count_(makeHint()), model_(new RuleRowsModel),
      table_(new FittedRows(document, *model_)), grounds_(new GroundsTree(document)),
      export_(new QAction(exportTitle, this)) {
    title_->setObjectName("title");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the rows"));
    filter_->setClearButtonEnabled(true);
    filter_->setFixedWidth(5 * fontMetrics().height());
    count_->setObjectName("count");
    count_->setWordWrap(false);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->setAccessibleName(tr("Rows"));
    table_->addAction(export_);

    auto* rows = new QWidget;
    layOutUnderHeader(*rows, QBoxLayout::LeftToRight, {title_, count_, filter_}, table_);
    auto* splitter = new PliantSplitter;
    splitter->addWidget(rows);
    splitter->addWidget(grounds_);
    splitter->divide(48);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter);

    const auto arrangeAnew = [this] {
        lister_.cancel();
        arrange();
    };
    connect(filter_, &QLineEdit::textChanged, this, arrangeAnew);
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, arrangeAnew);
    connect(&lister_, &Errand::freed, this, &RowsPane::arrange);
    connect(&lister_, &Errand::failed, &document, &Document::warned);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!isAdopting_ && current.isValid())
                    explainRow(current.row());
            });
    forget();
}

void RowsPane::list(std::shared_ptr<const RuleView> view, rules::PredicateId predicate) {
    const rules::Predicate& table = view->program().predicates[predicate];
    if (view_ && (predicate != predicate_ || view_->program().predicates[predicate_].name != table.name ||
                  view_->program().predicates[predicate_].columns != table.columns))
        forget();
    view_ = std::move(view);
    predicate_ = predicate;
    arrange();
}

void RowsPane::forget() {
    lister_.cancel();
    view_.reset();
    picked_.reset();
    filter_->clear();
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    grounds_->forget();
    grounds_->hide();
    adopt(nullptr);
}

std::shared_ptr<const RuleListing> RowsPane::listing() const {
    return model_->listing();
}

void RowsPane::setTitle(const QString& title, const QString& tip) {
    title_->setText(title);
    title_->setToolTip(plainToolTip(tip.isEmpty() ? title : tip));
}

void RowsPane::setEmptyText(const QString& text) {
    emptyText_ = text;
    showCount();
}

void RowsPane::explainRow(int row) {
    const rules::Row cells = listing()->rows[static_cast<std::size_t>(row)];
    const rules::OwnRow& picked = picked_.emplace(cells.begin(), cells.end());
    grounds_->show();
    grounds_->explain({listing()->view, listing()->predicate, picked});
}

void RowsPane::arrange() {
    if (!view_ || lister_.postpone())
        return;
    const QHeaderView& header = *table_->horizontalHeader();
    lister_.start(
        [view = view_, predicate = predicate_,
         arrangement = RuleListing::Arrangement{filter_->text().trimmed(), header.sortIndicatorSection(),
                                                header.sortIndicatorOrder()}](const Progress& progress) {
            return std::make_shared<const RuleListing>(view, predicate, arrangement, progress);
        },
        [this](const std::shared_ptr<const RuleListing>& found) {
            adopt(found);
            emit listed();
        });
}

void RowsPane::adopt(const std::shared_ptr<const RuleListing>& listing) {
    isAdopting_ = true;
    model_->setListing(listing);
    table_->markRow(picked_ ? model_->indexOf(*picked_) : QModelIndex());
    isAdopting_ = false;
    export_->setEnabled(listing != nullptr);
    showCount();
}

void RowsPane::showCount() {
    const int all = listing() ? static_cast<int>(listing()->view->sizeOf(listing()->predicate)) : 0;
    const int shown = model_->rowCount();
    count_->setText(!listing()     ? QString()
                    : shown == all ? tr("%Ln row(s)", nullptr, all)
                                   : tr("%L1 of %L2").arg(shown).arg(all));
    // It only grows, so that a new count does not lay the whole window out again.
    count_->setFixedSize(std::max(listing() ? count_->minimumWidth() : 0, count_->sizeHint().width()),
                         fontMetrics().height());
    table_->setEmptyText(!listing() ? QString() : all > 0 ? tr("No row has those words.") : emptyText_);
}

} // namespace workaday
