#include "ui/panels/fit/result_page.h"

#include "base/error.h"
#include "ui/charts/fit_charts.h"
#include "ui/charts/plot.h"
#include "ui/document/document.h"
#include "ui/document/fit_search.h"
#include "ui/panels/fit/fit_controls.h"
#include "ui/panels/fit/fit_words.h"
#include "ui/panels/labels.h"
#include "ui/panels/text_table.h"

#include <QHeaderView>

namespace workaday {

ResultPage::ResultPage(Document& document, const FitSearch& search)
    : document_(document), search_(search), headline_(makeHeading()), detail_(makeHint()),
      changes_(new TextTable("fitChanges", tr("What the fit changes"))), errors_(new Plot),
      state_(makeHint()) {
    headline_->setObjectName("fitHeadline");
    detail_->setObjectName("fitDetail");
    state_->setObjectName("fitApplied");
    errors_->setObjectName("fitErrors");
    changes_->horizontalHeader()->setStretchLastSection(true);
    changes_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* row = new QHBoxLayout;
    apply_ = addCommand(*this, *row,
                        {"applyFit", tr("&Apply the fit"), tr("Apply"),
                         tr("Make these changes in the scenario, as one step that can be undone")},
                        [this] { apply(); });
    row->addWidget(state_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(headline_);
    layout->addWidget(detail_);
    layout->addWidget(errors_, 2);
    layout->addWidget(changes_, 5);
    layout->addStretch();
    layout->addLayout(row);

    connect(&search, &FitSearch::changed, this, &ResultPage::follow);
    connect(&search, &FitSearch::progressed, this, &ResultPage::drawErrors);
    connect(&document, &Document::scenarioChanged, this, &ResultPage::offerToApply);
    follow();
}

void ResultPage::follow() {
    const FitOutcome* outcome = search_.outcome();
    const bool hasChanges = outcome && !outcome->changes.empty();
    const auto points = [](double error) { return QStringLiteral("%L1").arg(error, 0, 'f', 2); };
    if (outcome) {
        const bool isBetter = outcome->errorAfter < outcome->errorBefore;
        const QString before = points(outcome->errorBefore);
        const QString after = points(outcome->errorAfter);
        headline_->setText(
            isBetter ? tr("The error falls from %1 to %2 points.").arg(before, after)
            : hasChanges
                ? tr("Nothing better was found. The error goes from %1 to %2 points.").arg(before, after)
                : tr("Nothing better was found. The error stays at %1 points.").arg(before));
        const QString meaning = tr("That is the mean gap to the target in percentage points, on %L1 seeds "
                                   "that the search never saw.")
                                    .arg(outcome->testSeeds.size());
        detail_->setText(isBetter
                             ? meaning
                             : meaning + ' ' + tr("Try more rounds, more free parameters or wider bounds."));
    } else if (search_.account()) {
        headline_->setText(tr("Searching…"));
        detail_->setText(tr("“Finish now” keeps the best so far. The scenario stays as it is until you apply "
                            "the result."));
    } else {
        headline_->setText(tr("No fit yet"));
        detail_->setText(tr("After a fit, this shows the error before and after, and what would change."));
    }
    changes_->fill({tr("What changes"), tr("Before"), tr("After")},
                   hasChanges ? FitWords::changesOf(*search_.account()) : QList<QStringList>());
    // In a narrow dock it scrolls, since names that are cut short all look alike.
    changes_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    changes_->setVisible(hasChanges);
    drawErrors();
    offerToApply();
}

void ResultPage::drawErrors() {
    const FitAccount* account = search_.account();
    errors_->setVisible(account != nullptr);
    if (!account)
        return errors_->setContent({});
    const int rounds = account->outcome ? account->progress.round : account->scenario.fit.rounds;
    errors_->setContent(FitCharts::errors(account->errors, rounds));
}

void ResultPage::offerToApply() {
    apply_->setEnabled(false);
    state_->clear();
    const FitOutcome* outcome = search_.outcome();
    if (!outcome || outcome->changes.empty())
        return;
    const Scenario& scenario = document_.scenario();
    try {
        Scenario applied = scenario;
        applyFit(applied, *outcome);
        apply_->setEnabled(applied != scenario);
        if (scenario.fit.target != search_.account()->scenario.fit.target)
            state_->setText(tr("This was fitted to an earlier target."));
        else if (impactOfChange(outcome->fitted, applied) != Applies::Drawing)
            state_->setText(tr("The scenario has been edited since, so its error may differ."));
        else if (applied == scenario)
            state_->setText(tr("Applied. Undo takes it back."));
        else if (document_.impactOf(applied) == Applies::Restart)
            state_->setText(tr("This restarts the run."));
    } catch (const InputError& error) {
        state_->setText(tr("It no longer fits the scenario: %1").arg(QString::fromUtf8(error.what())));
    }
}

void ResultPage::apply() {
    const auto change = [outcome = *search_.outcome()](Scenario& scenario) { applyFit(scenario, outcome); };
    if (const QString objection = document_.objectionTo(change); !objection.isEmpty())
        emit refused(objection);
    else
        document_.revise(tr("applying the fit"), change);
}

} // namespace workaday
