#include "ui/panels/score/scoreboard_panel.h"

#include "ui/models/roles.h"
#include "ui/panels/cell_delegate.h"
#include "ui/panels/person_rows.h"
#include "ui/panels/score/score_model.h"
#include "ui/panels/score/tally_panel.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace workaday {
namespace {

PersonRows* makeRows(Document& document, ScoreModel* model, const char* name, const QString& accessibleName) {
    auto* rows = new PersonRows(document, model);
    rows->setObjectName(name);
    rows->setAccessibleName(accessibleName);
    rows->horizontalHeader()->hide();
    rows->horizontalHeader()->setMinimumSectionSize(0);
    rows->horizontalHeader()->setSectionResizeMode(ScoreModel::NameColumn, QHeaderView::Stretch);
    rows->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return rows;
}

/// The names have what the other columns leave.
void fitColumns(PersonRows& rows) {
    const QAbstractItemModel& model = *rows.model();
    for (int column = ScoreModel::ScoreColumn; column < model.columnCount(); ++column) {
        QString longest;
        for (int row = 0; row < model.rowCount(); ++row)
            if (const QString text = model.index(row, column).data().toString(); text.size() > longest.size())
                longest = text;
        rows.setColumnWidth(
            column, std::min(rows.fontMetrics().horizontalAdvance(longest) + 2 * CellDelegate::kPadding,
                             2 * rows.width() / 5));
    }
}

} // namespace

ScoreboardPanel::ScoreboardPanel(Document& document)
    : Panel(document), totals_(new ScoreModel(ScoreModel::Kind::Totals, this)),
      rankings_(new ScoreModel(ScoreModel::Kind::Rankings, this)),
      totalRows_(makeRows(document, totals_, "totals", tr("The total of each tally"))),
      rankingRows_(makeRows(document, rankings_, "rankings", tr("Who has scored the most"))),
      chart_(new TallyPanel(document, "scores")), layout_(new QHBoxLayout(this)) {
    totalRows_->setEmptyText(
        tr("Nothing is counted in this run. Rules with “tally” fill the scoreboard, as in the "
           "example “egg-hunt”."));
    layout_->setContentsMargins({});
    layout_->setSpacing(2);
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    layout_->addWidget(totalRows_, 2);
    layout_->addWidget(rankingRows_, 3);
    layout_->addWidget(chart_, 5);
    rankingRows_->hide();
    chart_->hide();
    setMinimumSize(220, 120);

    connect(&document, &Document::selectionChanged, this, &ScoreboardPanel::refreshIfSeen);
}

void ScoreboardPanel::refresh() {
    totals_->show(document().moment(), *document().wording());
    rankings_->show(document().moment(), *document().wording());
    rankingRows_->setVisible(rankings_->rowCount() > 0);
    chart_->setVisible(totals_->rowCount() > 0);
    layout_->activate();
    fitColumns(*totalRows_);
    fitColumns(*rankingRows_);
    if (const PersonId selected = document().selection().person;
        personAt(rankingRows_->currentIndex()) != selected)
        rankingRows_->markRow(rankings_->indexOf(selected));
}

/// In a tall dock the chart stands under the tables.
void ScoreboardPanel::resizeEvent(QResizeEvent* /*event*/) {
    layout_->setDirection(width() > 1.5 * height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    refreshIfSeen();
}

} // namespace workaday
