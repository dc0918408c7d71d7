#include "ui/panels/score/scoreboard_panel.h"

#include "ui/models/roles.h"
#include "ui/panels/person_rows.h"
#include "ui/panels/score/score_model.h"
#include "ui/panels/score/tally_panel.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace workaday {
namespace {

/// In letters of average width.
constexpr int kScoreWidth = 11;

} // namespace

ScoreboardPanel::ScoreboardPanel(Document& document)
    : Panel(document), model_(new ScoreModel(this)), rows_(new PersonRows(document, model_)),
      chart_(new TallyPanel(document, "scores")), layout_(new QHBoxLayout(this)) {
    rows_->setAccessibleName(tr("Tallies, and who has scored"));
    rows_->setEmptyText(
        tr("Nothing is counted in this run. Rules with “tally” fill the scoreboard, as in the "
           "example “egg-hunt”."));
    rows_->horizontalHeader()->hide();
    rows_->horizontalHeader()->setSectionResizeMode(ScoreModel::NameColumn, QHeaderView::Stretch);
    rows_->setColumnWidth(ScoreModel::ScoreColumn, kScoreWidth * rows_->fontMetrics().averageCharWidth());
    rows_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    layout_->setContentsMargins({});
    layout_->setSpacing(2);
    layout_->setSizeConstraint(QLayout::SetNoConstraint);
    layout_->addWidget(rows_, 2);
    layout_->addWidget(chart_, 3);
    chart_->hide();
    setMinimumSize(220, 120);

    connect(&document, &Document::selectionChanged, this, &ScoreboardPanel::refreshIfSeen);
}

void ScoreboardPanel::refresh() {
    model_->show(document().moment(), *document().wording());
    chart_->setVisible(model_->rowCount() > 0);
    if (const PersonId selected = document().selection().person; personAt(rows_->currentIndex()) != selected)
        rows_->markRow(model_->indexOf(selected));
}

/// In a tall dock the chart stands under the table.
void ScoreboardPanel::resizeEvent(QResizeEvent* /*event*/) {
    layout_->setDirection(width() > 1.5 * height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace workaday
