#include "ui/panels/experiment/experiment_panel.h"

#include "analysis/sweep/sweep_folder.h"
#include "ui/document/sweep_session.h"
#include "ui/document/sweep_words.h"
#include "ui/panels/experiment/design_form.h"
#include "ui/panels/experiment/results_pane.h"
#include "ui/panels/experiment/results_table.h"
#include "ui/panels/labels.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

namespace workaday {
namespace {

constexpr int kFormLines = 19;
constexpr int kProgressSteps = 1000;
/// Beyond this many, the notice does not list an opened run's values.
constexpr std::size_t kMostValuesTold = 3;

} // namespace

ExperimentPanel::ExperimentPanel(Document& document)
    : session_(new SweepSession(document, this)), results_(new ResultsPane(document, *session_)),
      pages_(new QStackedWidget), runs_(makePlainLabel()), progress_(new QProgressBar),
      runButton_(new QPushButton), notice_(new QWidget), noticeText_(makePlainLabel()),
      goBackButton_(new QPushButton), refreshing_(new QTimer(this)) {
    pick_ = makeAction("varyParameter", tr("&Vary a parameter…"), [this] {
        emit wantsAttention();
        form_->pickParameter();
    });
    run_ = makeAction("runSweep", tr("&Run sweep"), [this] { run(); });
    run_->setShortcut(Qt::Key_F9);
    cancel_ = makeAction("cancelSweep", tr("&Cancel sweep"), [this] { session_->cancel(); });
    addSeparator();
    openRun_ = makeAction("openSweepRun", tr("Open the selected run in the vie&w"),
                          [this] { results_->table().openCurrentRow(); });
    goBack_ = makeAction("backToExperiment", tr("&Back to the results' scenario"), [this] { goBack(); });
    discard_ = makeAction("discardResults", tr("&Discard results…"), [this] { discard(); });
    form_ = new DesignForm(document, session_->design(), pick_);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeDesignSide());
    splitter->addWidget(makeResultsSide());
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({kFormLines * fontMetrics().height(), 2 * kFormLines * fontMetrics().height()});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    refreshing_->setSingleShot(true);
    connect(refreshing_, &QTimer::timeout, this, &ExperimentPanel::refresh);
    connect(&session_->design(), &SweepDesign::changed, this, &ExperimentPanel::refreshSoon);
    connect(session_, &SweepSession::resultsChanged, this, &ExperimentPanel::refreshSoon);
    connect(session_, &SweepSession::progressed, this, &ExperimentPanel::refreshSoon);
    refreshSoon();
}

QAction* ExperimentPanel::makeAction(const char* name, const QString& text,
                                     const std::function<void()>& act) {
    QAction* action = addAction(text, this, act);
    action->setObjectName(name);
    return action;
}

void ExperimentPanel::addSeparator() {
    addAction(QString())->setSeparator(true);
}

QWidget* ExperimentPanel::makeDesignSide() {
    auto* scroller = new QScrollArea;
    scroller->setWidget(form_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    runs_->setObjectName("sweepRuns");
    progress_->setRange(0, kProgressSteps);
    progress_->setAccessibleName(tr("Progress of the sweep"));
    // It is never disabled, since a click on it may be what ends the typing that gives it something to run.
    runButton_->setObjectName("runSweepButton");
    connect(runButton_, &QPushButton::clicked, this,
            [this] { session_->isRunning() ? session_->cancel() : run(); });

    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(8, 0, 8, 6);
    for (QWidget* widget : QWidgetList{runs_, progress_, runButton_})
        foot->addWidget(widget);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(scroller, 1);
    column->addLayout(foot);
    return side;
}

QWidget* ExperimentPanel::makeResultsSide() {
    noticeText_->setObjectName("sweepNotice");
    notice_->setAutoFillBackground(true);
    notice_->setBackgroundRole(QPalette::AlternateBase);
    connect(goBackButton_, &QPushButton::clicked, this, &ExperimentPanel::goBack);
    auto* row = new QHBoxLayout(notice_);
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(noticeText_, 1);
    row->addWidget(goBackButton_);
    pages_->addWidget(makeEmptyState(tr(
        "One run is an anecdote. Choose what varies and run the sweep, and its results come in here as a chart "
        "and a table.\n\nThe Experiment menu has examples.")));
    pages_->addWidget(results_);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pages_, 1);
    column->addWidget(notice_); // below, so that its coming moves no row from under the pointer
    return side;
}

void ExperimentPanel::run() {
    // A field hands over what was typed in it when it loses the focus, which a shortcut does not take.
    if (QWidget* focused = QApplication::focusWidget(); form_->isAncestorOf(focused)) {
        focused->clearFocus();
        focused->setFocus();
    }
    emit wantsAttention();
    session_->run();
}

void ExperimentPanel::discard() {
    const QString question = tr("Discard the results? This cannot be undone. Runs that are done: %L1.")
                                 .arg(session_->results().doneCount());
    if (QMessageBox::question(this, tr("Discard results"), question,
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard)
        session_->discard();
}

void ExperimentPanel::goBack() {
    if (session_->isStale())
        session_->design().takeUp(*session_->shown());
    else
        session_->design().leaveVisit();
}

void ExperimentPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ExperimentPanel::refreshSoon() {
    // Only working the design out could tell more, and running it does that.
    run_->setEnabled(!session_->isRunning());
    cancel_->setEnabled(session_->isRunning());
    if (isVisible())
        refreshing_->start();
}

void ExperimentPanel::refreshActions() {
    const bool hasResults = session_->shown() != nullptr;
    openRun_->setEnabled(hasResults && isVisible() && results_->table().currentIndex().isValid());
    goBack_->setEnabled(session_->isStale() || session_->design().visit());
    discard_->setEnabled(hasResults && !session_->isRunning());
}

void ExperimentPanel::refresh() {
    session_->recall();
    form_->refresh();
    results_->refresh();
    refreshActions();
    pages_->setCurrentIndex(session_->shown() ? 1 : 0);

    const bool isRunning = session_->isRunning();

    runs_->setText(describeRuns());
    progress_->setVisible(isRunning);
    progress_->setValue(qRound(kProgressSteps * session_->progress().share));
    runButton_->setText(nameOfNextStep());

    noticeText_->setText(describeResults());
    notice_->setVisible(!noticeText_->text().isEmpty());
    goBackButton_->setText(session_->isStale() ? tr("Use its scenario") : tr("Put back"));
    goBackButton_->setToolTip(session_->isStale() ? tr("Make the scenario that of these results")
                                                  : tr("Give the scenario its own seed and values again"));
}

QString ExperimentPanel::nameOfNextStep() const {
    const Results& results = session_->results();
    if (session_->isRunning())
        return tr("Cancel");
    if (results.doneCount() == 0 || session_->isStale() || session_->isComplete())
        return tr("Run sweep");
    return results.doneCount() < results.runCount() ? tr("Go on with the sweep")
                                                    : tr("Try the failed runs again");
}

QString ExperimentPanel::describeRuns() const {
    if (const SweepProgress& progress = session_->progress(); session_->isRunning()) {
        const QString done = tr("%L1 of %L2 runs done").arg(progress.done).arg(progress.total);
        return progress.secondsLeft ? tr("%1,\n%2").arg(done, SweepWords::timeLeft(*progress.secondsLeft))
                                    : done;
    }
    const std::shared_ptr<const Experiment>& design = session_->design().experiment();
    if (!design)
        return tr("It cannot be run as it is.");
    QStringList lines{tr("Combinations: %L1").arg(design->combinationCount()),
                      tr("Runs: %L1").arg(design->runCount())};
    const ExperimentSettings& settings = design->settings();
    lines.append(settings.warmUp == 0 || settings.warmUp + 1 == settings.days
                     ? tr("Measured: day %L1").arg(settings.days)
                     : tr("Measured: days %L1 to %L2").arg(settings.warmUp + 1).arg(settings.days));
    if (const Results& results = session_->results(); session_->isComplete())
        lines.append(tr("All are done."));
    else if (session_->shown() && !session_->isStale())
        lines.append(results.failedCount() == 0 ? tr("Done: %L1").arg(results.doneCount())
                                                : tr("Done: %L1, failed: %L2")
                                                      .arg(results.doneCount() - results.failedCount())
                                                      .arg(results.failedCount()));
    return lines.join('\n');
}

QString ExperimentPanel::describeResults() const {
    SweepDesign& design = session_->design();
    if (session_->isStale())
        return design.experiment() ? tr("⚠ These results are of an earlier experiment: %1.")
                                         .arg(QString::fromStdString(
                                             describeDifference(*session_->shown(), *design.experiment())))
                                   : tr("⚠ These results are of an earlier experiment.");
    const std::optional<SweepDesign::Visit> visit = design.visit();
    if (!visit)
        return {};
    const Experiment& experiment = *visit->experiment;
    const std::size_t varied = experiment.variations().size();
    const QString seed = QString::number(experiment.seedOf(visit->run));
    return varied == 0 || varied > kMostValuesTold
               ? tr("The scenario has the values of the opened run, with seed %1. The experiment is as it was.")
                     .arg(seed)
               : tr("The scenario has the values of the opened run (%1; seed %2). The experiment is as it was.")
                     .arg(SweepWords::describeValues(experiment, experiment.combinationOf(visit->run)), seed);
}

} // namespace workaday
