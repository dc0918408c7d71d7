#include "ui/app/main_window.h"

#include "ui/app/build_menu.h"
#include "ui/app/covered_docks.h"
#include "ui/app/experiment_menu.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/files/run_files.h"
#include "ui/app/frame_meter.h"
#include "ui/app/help/help_menu.h"
#include "ui/app/help/tour_bar.h"
#include "ui/app/message.h"
#include "ui/app/rules_menu.h"
#include "ui/app/shortcut_guard.h"
#include "ui/app/status_bar.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/rival.h"
#include "ui/document/run_list.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/compare/view_pair.h"
#include "ui/panels/run_actions.h"
#include "ui/panels/scenario/scenario_panel.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/panels/transport_bar.h"
#include "ui/scene/city_view.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QShowEvent>
#include <QSplitter>

namespace workaday {

MainWindow::MainWindow(Document& document, const Setup& setup)
    : settings_(setup.settings), file_(document, setup.source), rival_(std::make_unique<Rival>(document)),
      builder_(new Builder(
          document,
          [this](const QString& question, const QString& detail) {
              return BuildMenu::isHarmAgreed(*this, question, detail);
          },
          this)),
      actions_(new RunActions(document, this)), views_(new ViewPair(document, *rival_)),
      cutAway_(new CutAway(document)), frameMeter_(new FrameMeter(document.playback(), this)),
      status_(new StatusBar(document, *frameMeter_)),
      exports_(new ExportDesk(file_, settings_, *status_, this)),
      fileMenu_(new FileMenu(file_, document.runs(), *new RunFiles(document, *exports_, *status_), settings_,
                             *this)),
      docks_(*this, document, *actions_, *rival_, *builder_), workspaces_(new WorkspaceBar(docks_)) {
    setAcceptDrops(true);
    fileMenu_->keepUnsavedWorkIn(setup.recoveryFolder);
    new ShortcutGuard(this);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* tour = new TourBar(document);
    column->addWidget(tour);
    column->addWidget(new TransportBar(document, *actions_));
    column->addWidget(makeViews(), 1);
    column->addWidget(makeTimelineBar(document, *actions_));
    setCentralWidget(centre);
    setStatusBar(status_);
    menuBar()->setCornerWidget(workspaces_);
    addFileMenu(document);
    addEditMenu(document);
    docks_.panels().scenario->fillMenu(*menuBar()->addMenu(tr("&Model")));
    addBuildMenu();
    menuBar()->addMenu(new RulesMenu(docks_, *workspaces_, file_, *status_, settings_, *this));
    addRunMenu(*actions_);
    auto* experiments = new ExperimentMenu(docks_, *workspaces_, *fileMenu_, *exports_, *status_);
    menuBar()->addMenu(experiments);
    addViewMenu(document, *actions_, setup.hasSmoothEdges);
    addWindowMenu();
    addHelpMenu(*this, *tour, *fileMenu_->actions().front());
    connect(tour, &TourBar::wantsWatch, this, [this] { workspaces_->enter(Workspace::Watch); });
    connect(tour, &TourBar::ended, this, [this] { view().setFocus(); });
    connect(&file_, &ScenarioFile::draftReplaced, tour, &TourBar::abandon);

    connect(&document.runs(), &RunList::cleared, this, [this] {
        if (docks_.workspace() == Workspace::Compare) // there is nothing left to compare
            workspaces_->enter(Workspace::Watch);
    });
    for (const auto trouble : {&Document::failed, &Document::warned})
        connect(&document, trouble, this,
                [this](const QString& reason) { makeMessage(*this, reason, {})->open(); });
    connect(&file_, &ScenarioFile::stateChanged, this, &MainWindow::showTitle);
    showTitle();

    if (!restoreGeometry(remembered("geometry", {}).toByteArray())) {
        resize(setup.size);
        setWindowState(setup.state);
    }
    docks_.restore(remembered("docks", {}).toByteArray());
    experiments->follow(file_, setup.sweepFolder);
    view().setFocus();
}

/// The panels refer to members, and hear of being hidden.
MainWindow::~MainWindow() {
    rival_->setWanted(false);
    qDeleteAll(docks_.docks());
    delete views_;
    delete cutAway_;
    delete builder_;
}

CityView& MainWindow::view() const {
    return views_->view();
}

QWidget* MainWindow::makeViews() {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(views_);
    splitter->addWidget(cutAway_);
    splitter->setSizes({5500, 4500}); // only their ratio counts
    return splitter;
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!event->spontaneous())
        QTimer::singleShot(0, this, [this] { docks_.raiseFloating(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!exports_->mayAbandon() || !fileMenu_->mayQuit()) {
        event->ignore();
        return;
    }
    remember("geometry", saveGeometry());
    remember("docks", docks_.stateToRemember());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().size() == 1 && event->mimeData()->urls().front().isLocalFile())
        event->acceptProposedAction();
}

bool MainWindow::focusNextPrevChild(bool isForward) {
    QWidget* stop = stopBeyondCoveredDocks(*this, isForward);
    if (!stop)
        return QMainWindow::focusNextPrevChild(isForward);
    stop->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { fileMenu_->open(path); });
}

void MainWindow::showTitle() {
    // [*] is where Qt marks unsaved changes, and is doubled to stand for itself.
    setWindowTitle(tr("%1[*] — Workaday").arg(QString(file_.name()).replace("[*]", "[*][*]")));
    setWindowModified(file_.hasUnsavedWork());
}

QVariant MainWindow::remembered(const char* key, const QVariant& fallback) const {
    return settings_ ? settings_->value(key, fallback) : fallback;
}

void MainWindow::remember(const char* key, const QVariant& value) {
    if (settings_)
        settings_->setValue(key, value);
}

} // namespace workaday
