#include "ui/panels/fit/fit_panel.h"

#include "ui/document/fit_search.h"
#include "ui/document/fit_target.h"
#include "ui/panels/controls/number_field.h"
#include "ui/panels/fit/day_page.h"
#include "ui/panels/fit/fit_controls.h"
#include "ui/panels/fit/fit_words.h"
#include "ui/panels/fit/freedom_page.h"
#include "ui/panels/fit/result_page.h"
#include "ui/panels/fit/target_cells.h"
#include "ui/panels/labels.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QMimeData>
#include <QProgressBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

namespace workaday {
namespace {

constexpr int kBarSteps = 1000;

/// Empty unless it is one file of a table. Any other is the window's, to open as a scenario.
QString tableFileIn(const QMimeData& dropped) {
    const QString path = dropped.urls().size() == 1 ? dropped.urls().front().toLocalFile() : QString();
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix().toLower()) ? path : QString();
}

} // namespace

FitPanel::FitPanel(Document& document)
    : document_(document), target_(new FitTarget(document, this)), search_(new FitSearch(document, this)),
      day_(new DayPage(document, *target_, *search_)), freedoms_(new FreedomPage(document, *target_)),
      result_(new ResultPage(document, *search_)), tabs_(new QTabWidget), complaint_(makeWarningLabel()),
      bar_(new QProgressBar), progress_(makePlainLabel()) {
    setAcceptDrops(true);
    complaint_->setObjectName("fitComplaint");
    complaint_->setContentsMargins(8, 4, 8, 2);
    complaint_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    tabs_->setObjectName("fitTabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(freedoms_, tr("What is free"));
    tabs_->addTab(makeCellPage(), tr("Target's cells"));
    tabs_->addTab(result_, tr("Result"));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(day_);
    splitter->addWidget(tabs_);
    splitter->setSizes({5500, 4500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(splitter, 1);
    layout->addWidget(complaint_);
    layout->addLayout(makeSearchBar());

    for (const QList<QAction*>& group :
         {day_->actions(), freedoms_->actions(), actions() + result_->actions()}) {
        if (!menuActions_.isEmpty())
            menuActions_.emplace_back(new QAction(this))->setSeparator(true);
        menuActions_ += group;
    }

    connect(target_, &FitTarget::refused, this, &FitPanel::complain);
    connect(search_, &FitSearch::failed, this, &FitPanel::complain);
    connect(freedoms_, &FreedomPage::refused, this, &FitPanel::complain);
    connect(result_, &ResultPage::refused, this, &FitPanel::complain);
    connect(day_, &DayPage::attempted, this, [this] { complain({}); });
    connect(&document, &Document::scenarioChanged, this, [this] { complain({}); });
    connect(target_, &FitTarget::changed, this, &FitPanel::follow);
    connect(search_, &FitSearch::changed, this, &FitPanel::follow);
    connect(search_, &FitSearch::progressed, this, &FitPanel::showProgress);
    connect(search_, &FitSearch::finished, this, [this] { tabs_->setCurrentWidget(result_); });
    complain({});
    follow();
}

QList<QAction*> FitPanel::menuActions() const {
    return menuActions_;
}

QWidget* FitPanel::makeCellPage() {
    QTableView* cells = makeEditableTable("fitCells", tr("The target's shares, in percent"));
    cells->setModel(new TargetCells(*target_, cells));
    cells->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    cells->horizontalHeader()->setMinimumSectionSize(cells->fontMetrics().horizontalAdvance("0100.0 %0"));
    cells->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return cells;
}

QLayout* FitPanel::makeSearchBar() {
    const Key key{"fit", "rounds"};
    auto* rounds = new NumberField(parameterOf(key), [this, key](const Value& typed) {
        document_.edit({key, typed}); // which refuses it in words
    });
    rounds->setObjectName("fitRounds");
    rounds->setToolTip(localised(parameterOf(key).help));
    rounds->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(rounds, &QDoubleSpinBox::valueChanged, this,
            [this, key, rounds] { document_.edit({key, rounds->number()}); });
    const auto showRounds = [this, rounds] {
        const QSignalBlocker blocker(rounds);
        rounds->setValue(document_.scenario().fit.rounds);
    };
    connect(&document_, &Document::scenarioChanged, rounds, showRounds);
    showRounds();
    auto* label = new QLabel(tr("Rounds"));
    label->setBuddy(rounds);
    rounds->setAccessibleName(label->text());

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(4);
    row->addWidget(label);
    row->addWidget(rounds);
    start_ = addCommand(*this, *row,
                        {"startFit", tr("&Fit to the target"), tr("Fit"),
                         tr("Search for the values that bring the city's day closest to the target")},
                        [this, rounds] {
                            rounds->interpretText(); // a tool button takes no focus, so typing has not ended
                            start();
                        });
    finish_ = addCommand(
        *this, *row,
        {"finishFit", tr("Finish the fit &now"), tr("Finish now"), tr("Stop, and keep the best so far")},
        [this] { search_->finishNow(); });
    cancel_ = addCommand(*this, *row,
                         {"cancelFit", tr("&Cancel the fit"), tr("Cancel"), tr("Stop, and keep nothing")},
                         [this] { search_->cancel(); });
    bar_->setRange(0, kBarSteps);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress of the fit"));
    progress_->setObjectName("fitProgress");
    progress_->setWordWrap(false);
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addSpacing(4);
    row->addWidget(bar_, 2);
    row->addSpacing(4);
    row->addWidget(progress_, 3);
    return row;
}

void FitPanel::start() {
    complain({});
    search_->start(target_->table());
    tabs_->setCurrentWidget(result_);
}

void FitPanel::follow() {
    using enum FitSearch::Stage;
    const FitSearch::Stage stage = search_->stage();
    const bool hadFocus = isAncestorOf(focusWidget()) && focusWidget()->hasFocus();
    start_->setEnabled(stage == Idle && target_->isUsable());
    finish_->setEnabled(stage == Searching);
    cancel_->setEnabled(stage != Idle);
    // A button that is disabled would pass it on, to the view's controls.
    if (hadFocus && !isAncestorOf(QApplication::focusWidget()))
        setFocus();
    bar_->setVisible(stage != Idle);
    tabs_->setVisible(target_->isUsable() || search_->account());
    showProgress();
}

void FitPanel::showProgress() {
    bar_->setValue(qRound(search_->share() * kBarSteps));
    progress_->setText(FitWords::progressOf(*search_));
}

void FitPanel::complain(const QString& reason) {
    complaint_->setText(reason);
    complaint_->setVisible(!reason.isEmpty());
}

void FitPanel::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste))
        day_->paste();
    else
        QWidget::keyPressEvent(event);
}

void FitPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (!tableFileIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void FitPanel::dropEvent(QDropEvent* event) {
    day_->open(tableFileIn(*event->mimeData()));
}

} // namespace workaday
